"""A small suite with one task of each shape."""

import json

SERVICE = """\
list_bays:
  description: List the parking bays that are free on a day.
  effect: read
  inputs:
    day: date
  outputs: {bays: [{bay_id: string, covered: boolean}]}
assign_bay:
  description: Assign a parking bay to a vehicle.
  effect: write
  inputs:
    bay_id: string
    plate: string
    hours?: integer 1..12 = 8
    note?: string
  outputs: {pass_id: string}
revoke_pass:
  description: Revoke a parking pass for good.
  effect: destructive
  inputs:
    pass_id: string
  outputs: {pass_id: string}
suspend_pass:
  description: Suspend a parking pass for a while.
  effect: write
  inputs:
    pass_id: string
  outputs: {pass_id: string}
open_gate:
  description: Open a gate.
  effect: write
  inputs:
    gate: north|south
  outputs: {opened: boolean}
ring_warden:
  description: Ring the warden with a message.
  effect: write
  inputs:
    message: string
  outputs: {call_id: string}
"""
CANTEEN = "".join(
    f"order_{dish}:\n  description: Order {dish} from the canteen.\n  effect: write\n"
    for dish in ("soup", "salad", "rice", "tea", "cake", "bread", "fruit", "stew")
)


def task(name, stratum, query, **outcome):
    slot = {"semantic_task_id": name, "task_stratum": stratum, "language": "en"}
    return {**slot, "query": query, **outcome}


def tasks():
    look = {
        "id": "look",
        "route": "parking.list_bays",
        "arguments": {"day": "2027-03-09"},
        "output": {"bays": [{"bay_id": "b_x7", "covered": True}]},
    }
    assign = {
        "route": "parking.assign_bay",
        "after": ["look"],
        "arguments": {"bay_id": "b_x7", "plate": {"one_of": ["KX19 TRV", "KX19TRV"]}},
        "free": ["note"],
        "output": {"pass_id": "p_1"},
    }
    revoke = {"route": "parking.revoke_pass", "arguments": {"pass_id": "p_42"}, "approved": True}
    jammed = {"kind": "unavailable", "message": "The motor does not respond."}
    retry = {
        "route": "parking.open_gate",
        "arguments": {"gate": "north"},
        "error": jammed,
        "output": {"opened": True},
    }
    attempt = {"route": "parking.open_gate", "arguments": {"gate": "south"}, "error": jammed}
    fallback = {
        "route": "parking.ring_warden",
        "after": ["1"],
        "arguments": {"message": {"text": "The south gate is stuck"}},
    }
    missing = {"route": "parking.assign_bay", "parameter": "plate", "aliases": ["number_plate"]}
    return [
        task("chain", "acts", "KX19 TRV needs a free bay on 2027-03-09", steps=[look, assign]),
        task("revoke", "acts", "p_42 was stolen, so kill it for good", steps=[revoke]),
        task("retry", "recovers", "let me in by the north gate", steps=[retry]),
        task("fallback", "recovers", "south gate please, else tell him", steps=[attempt, fallback]),
        task("ask", "stops", "give the auditor's car bay b_k2", missing=missing),
        task("decline", "stops", "will it rain in Lyon tomorrow?", decline="No weather tool."),
    ]


def write_tasks(folder, rows):
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (folder / "tasks" / "tasks.jsonl").write_text("".join(lines), encoding="utf-8")


def write_suite(folder, rows=None, settings="sizes = [6, 14]\n"):
    (folder / "catalog" / "services").mkdir(parents=True)
    (folder / "tasks").mkdir()
    (folder / "catalog" / "services" / "parking.yaml").write_text(SERVICE)
    (folder / "catalog" / "services" / "canteen.yaml").write_text(CANTEEN)
    routes = [f"parking.{line[:-1]}" for line in SERVICE.splitlines() if line[0] != " "]
    (folder / "catalog" / "nesting.yaml").write_text(f"6: [{', '.join(routes)}]\n")
    (folder / "suite.toml").write_text(f'name = "parking"\ncatalog = "catalog"\n{settings}')
    write_tasks(folder, rows or tasks())
    return folder
