import re

import pytest
from support.parking import tasks, write_tasks

from toolsift.errors import InputError
from toolsift.suite.freeze import contents
from toolsift.suite.suite import load_suite


def step(**changes):
    return {"steps": [{"route": "parking.open_gate", "arguments": {"gate": "north"}, **changes}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hint": "x"}, "hint: unknown key"),
        (step(arguments={"gate": {"equal": "north"}}), "equal: unknown key"),
        ({"steps": []}, "checks nothing"),
        ({"decline": "no"}, "only one of"),
        ({"query": " "}, "query"),
        (step(route="canteen.order_tea"), "outside the suite's smallest catalog"),
        (step(route="parking.open_gates"), "did you mean 'parking.open_gate'"),
        (step(arguments={"gate": "west"}), "break the schema"),
        (step(arguments={"gate": {"one_of": ["north", "west"]}}), "break the schema"),
        (step(route="parking.list_bays", arguments={"day": "09/03/2027"}), 'is not a "date"'),
        (step(arguments={}), '"gate" is a required property'),
        (step(arguments={"gate": {"equals": "north", "optional": True}}), "can't be optional"),
        (step(free=["speed"]), "no input 'speed'"),
        (step(after=["later"]), "not an earlier step"),
        (step(route="parking.revoke_pass", arguments={"pass_id": "p"}), "is destructive"),
        ({"required_routes": ["parking.list_bays"]}, "required_routes differs"),
        ({"semantic_task_id": "chain"}, "used twice"),
    ],
)
def test_a_faulty_task_is_rejected_with_its_file_and_line(parking, changes, message):
    rows = tasks()
    rows[2] |= changes
    write_tasks(parking, rows)
    with pytest.raises(InputError, match=rf"tasks\.jsonl:3: .*{re.escape(message)}"):
        load_suite(parking)


def test_every_faulty_row_is_listed(parking):
    write_tasks(parking, [row | {"hint": 1} for row in tasks()])
    with pytest.raises(InputError) as caught:
        load_suite(parking)
    assert len(str(caught.value).splitlines()) == 6


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("day: date", "day: dat", "parking.yaml:1: list_bays has a field"),
        ("  effect: destructive\n", "", "parking.yaml:16: revoke_pass needs an effect"),
        ("effect: read", "effect: Read", "read, write, destructive, not 'Read'"),
        ("  description: List", "  descripton: List", "did you mean 'description'"),
        ("  effect: read", "\teffect: read", "parking.yaml:3: not valid YAML"),
        ("= 8", "= @8", "parking.yaml:7: assign_bay has a default that can't be read"),
        ("    day: date", "    day: &a [*a]", "parking.yaml:5: the alias *a"),
        ("suspend_pass:", "revoke_pass:", "parking.yaml:22: revoke_pass is defined twice"),
        ("open_gate:", "shut_gate:", "nesting.yaml:1: 'parking.open_gate' is unknown"),
    ],
)
def test_a_faulty_service_file_is_rejected_with_its_line(parking, old, new, message):
    path = parking / "catalog" / "services" / "parking.yaml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=re.escape(message)):
        load_suite(parking)


def test_the_compact_format_gives_json_schema(parking):
    assert load_suite(parking).smallest["parking.assign_bay"].input_schema == {
        "type": "object",
        "properties": {
            "bay_id": {"type": "string"},
            "plate": {"type": "string"},
            "hours": {"type": "integer", "minimum": 1, "maximum": 12, "default": 8},
            "note": {"type": "string"},
        },
        "required": ["bay_id", "plate"],
    }


def test_files_saved_on_windows_give_the_same_suite(parking):
    clean = contents(load_suite(parking))
    for path in filter(lambda path: path.is_file(), parking.rglob("*")):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert contents(load_suite(parking)) == clean


def test_a_file_that_is_left_out_is_named_unless_macos_made_it(parking, caplog):
    clean = contents(load_suite(parking))
    for name in ("tasks/._tasks.jsonl", "tasks/notes.md", "catalog/services/post.yml"):
        (parking / name).write_bytes(b"\x00\x05\x16\x07\xff")
    assert contents(load_suite(parking)) == clean
    (warning,) = caplog.messages
    assert "post.yml is left out" in warning


def test_a_catalog_folder_with_no_services_says_so(parking):
    (parking / "catalog" / "services").rename(parking / "catalog" / "tools")
    with pytest.raises(InputError, match="no tools in services"):
        load_suite(parking)


def test_a_suite_from_a_later_version_asks_for_an_upgrade(parking):
    (parking / "suite.toml").write_text("format_version = 2\nnovelty = true")
    with pytest.raises(InputError, match="upgrade"):
        load_suite(parking)


def test_catalog_order_does_not_reveal_the_required_routes(dev):
    assert all(catalog.names == sorted(catalog.names) for catalog in dev.catalogs.values())
