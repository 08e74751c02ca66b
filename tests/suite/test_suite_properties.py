"""Labelled requests and suites are read back as they were written, or refused with a message."""

import csv
import json

import yaml
from hypothesis import given
from hypothesis import strategies as st
from support.parking import SERVICE, tasks
from support.seeded import damaged, seeded

from toolsift import Catalog, InputError, Tool
from toolsift.catalog.schema import compile_schema
from toolsift.suite.labelled import Labelled, read_labelled
from toolsift.suite.services import read_service
from toolsift.suite.suite import load_suite, parse_tasks

CATALOG = Catalog(map(Tool, ["get", "refund", "환불"]))
requests = st.builds(
    Labelled,
    st.text('a한 ,;\t"\\\n\u2028', min_size=1, max_size=8).map(str.strip).filter(bool),
    st.lists(st.sampled_from(CATALOG.names), unique=True).map(tuple),
)


@seeded
@given(
    requests=st.lists(requests, min_size=1, max_size=4),
    columns=st.permutations(["Query", "Required", "Note"]),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_requests_survive_any_spreadsheet_and_json_lines(
    tmp_path, requests, columns, delimiter, quoting, encoding
):
    with (tmp_path / "q.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, columns, delimiter=delimiter, quoting=quoting)
        writer.writeheader()
        writer.writerows({"Query": r.query, "Required": ", ".join(r.required)} for r in requests)
    lines = (json.dumps(vars(request), ensure_ascii=False) for request in requests)
    (tmp_path / "q.jsonl").write_text("\n".join(lines), encoding=encoding)
    assert read_labelled(tmp_path / "q.csv", CATALOG) == requests
    assert read_labelled(tmp_path / "q.jsonl", CATALOG) == requests


def test_a_damaged_task_is_refused_by_its_place_or_survives_export(parking):
    catalog = load_suite(parking).smallest

    @seeded
    @given(st.one_of(map(damaged, tasks())))
    def check(row):
        try:
            (task,) = parse_tasks([("tasks:1", row)], catalog)
        except InputError as error:
            assert str(error).startswith("tasks:1: ")
        else:
            assert parse_tasks([("", task.to_row())], catalog) == (task,)

    check()


@seeded
@given(service=damaged(yaml.safe_load(SERVICE)))
def test_a_damaged_service_is_refused_by_its_file_or_gives_valid_schemas(tmp_path, service):
    path = tmp_path / "parking.yaml"
    path.write_text(json.dumps(service, ensure_ascii=False), encoding="utf-8")
    try:
        tools = read_service(path)
    except InputError as error:
        assert str(error).startswith(str(path))
    else:
        assert [tool.name for tool in tools] == [f"parking.{name}" for name in service]
        for tool in tools:
            compile_schema(tool.input_schema, tool.name)
