import pytest

from toolsift.catalog import Catalog, Tool
from toolsift.errors import InputError
from toolsift.suite.labelled import Labelled, read_labelled

CATALOG = Catalog([Tool("get_order"), Tool("refund")])
EXPECTED = [
    Labelled("환불해 줘, 빨리", ("get_order", "refund")),
    Labelled("tell me a joke", ()),
]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "q.jsonl",
            '{"query": "환불해 줘, 빨리", "required": ["get_order", "refund"]}\n\n'
            '{"query": "tell me a joke", "required": []}',
        ),
        ("q.csv", 'query,required\n"환불해 줘, 빨리",get_order; refund\ntell me a joke,\n'),
        (
            "q.csv",
            """,query,required\n0,"환불해 줘, 빨리","['get_order', 'refund']"\n"""
            "1,tell me a joke,[]",
        ),
        (
            "q.CSV",
            '\ufeffRequest;Tools\r\n환불해 줘, 빨리;"get_order,refund"\r\ntell me a joke;\r\n;\r\n',
        ),
        (
            "q.tsv",
            "My labels\n\ntool\tquery\nget_order|refund\t환불해 줘, 빨리\n\ttell me a joke\n",
        ),
    ],
)
def test_json_lines_and_spreadsheets_give_the_same_requests(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_labelled(tmp_path / name, CATALOG) == EXPECTED


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("q.csv", b"query,required\nhi,refund\nyo,refnud\n", r":3: .*did you mean 'refund'"),
        ("q.csv", b"query,required\nhi, you,refund\n", ":2: more cells"),
        ("q.csv", b"query,required\nhi,refund\ncut sho", ":3: fewer cells"),
        ("q.csv", b"```\nquery,required\nhi,refund\n```", ":4: .*Markdown fence"),
        ("q.csv", b"query,tool,tool\nhi,refund,get_order", "two columns are named tool"),
        ("q.csv", b'tool,query\nrefund,"hi\nrefund,yo\n', ":2: .*quote is never closed"),
        ("q.xlsx", b"PK\x03\x04\xff", "save the sheet as CSV"),
        ("q.json", b'[\n{"query": "hi", "required": []}\n]', ":1: .*each object on one line"),
        ("q.csv", b'query,required\n"hi,refund\nyo,refund\n', ":2: .*quote is never closed"),
        ("q.csv", b"a,b\n1,2\n", "needs a header row"),
        ("q.csv", "query,required\nnö,refund".encode("cp1252"), "save it as UTF-8"),
        ("q.jsonl", b'{"query": "hi"}\n', ":1: needs exactly one of required"),
        ("q.jsonl", b'{"query": " ", "required": []}\n', ":1: the request is empty"),
        ("q.jsonl", b"", "holds no requests"),
    ],
)
def test_a_faulty_file_gets_a_message_that_names_the_cause(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_labelled(tmp_path / name, CATALOG)
