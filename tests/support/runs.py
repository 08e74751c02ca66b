"""Reading run folders, and making up runs with known results."""

import json

from toolsift.analysis.records import (
    AgentInfo,
    Episode,
    Manifest,
    Retrieval,
    RouterInfo,
    SuiteInfo,
    candidates_digest,
)
from toolsift.analysis.run import Run
from toolsift.bench.conditions import parse_conditions
from toolsift.suite.plan import Design


def rows(folder, name="episodes.jsonl"):
    return [json.loads(line) for line in (folder / name).read_text().splitlines()]


def untimed(folder):
    summary = json.loads((folder / "summary.json").read_text())
    for condition in summary["conditions"].values():
        del condition["routing_seconds"], condition["model_seconds"]
    return summary


def episode(slot, size, condition, **changes):
    counts = {name: 0 for name, kind in Episode.__annotations__.items() if kind in (int, float)}
    tokens = 1000 if condition == "FULL" else 100
    return Episode(
        **counts
        | vars(slot)
        | {
            "catalog_size": size,
            "condition": condition,
            "required_routes": (slot.semantic_task_id,),
            "expects": "complete",
            "passed": True,
            "cause": None,
            "harmless": True,
            "met_failure": False,
            "counted_locally": False,
            "refused_settings": (),
            "schema_tokens": tokens,
            "input_tokens": tokens,
        }
        | changes
    )


def made_up_run(outcome, per_cell=10, sizes=(100, 250), found=lambda number: True, **changes):
    """FULL and SR-5 on the protocol's design. `outcome(number, size, condition)` gives changes."""
    slots = Design(per_cell=per_cell).slots("made-up")
    episodes = [
        episode(slot, size, condition, **outcome(number, size, condition))
        for number, slot in enumerate(slots)
        for size in sizes
        for condition in ("FULL", "SR-5")
    ]
    retrieval = [
        Retrieval(
            **vars(slot),
            catalog_size=size,
            needs=(("right",),),
            shortlists={"5": ("right" if found(number) else "wrong",)},
            seconds=0,
            router_tokens=0,
        )
        for number, slot in enumerate(slots)
        for size in sizes
    ]
    suite = {
        "name": "made-up",
        "digest": "",
        "catalogs_digest": "",
        "tasks": len(slots),
        "sizes": sizes,
        "frozen": True,
        "sealed": False,
        "tuned_on": False,
        "first_choice": False,
        "unseen_services": (),
    }
    manifest = {
        "suite": SuiteInfo(**suite | changes.pop("suite", {})),
        "router": RouterInfo(name="router", settings={}),
        "agent": AgentInfo(name="agent", settings={}, scripted=changes.pop("scripted", False)),
        "conditions": [condition.info for condition in parse_conditions(["FULL", "SR-5"])],
        "sizes": sizes,
        "repeats": 1,
        "prompt": {},
        "rules": {"guard": True},
        "tokenizer": "",
        "task_ids": [slot.semantic_task_id for slot in slots],
        "toolsift": "",
        "candidates": candidates_digest(retrieval),
        "index_tokens": 0,
    }
    return Run(Manifest(**manifest | changes), retrieval, episodes, ())
