import json
from email import message_from_bytes
from urllib.parse import unquote

import pytest

pytestmark = pytest.mark.anyio
TEXT, LIST = {"type": "string"}, {"type": "array", "items": {}}


def parameter(name, place, schema=TEXT, **more):
    return {"name": name, "in": place, "schema": schema, **more}


def posting(name, media_type, schema, **more):
    body = {"required": True, "content": {media_type: {"schema": schema, **more}}}
    return {"post": {"operationId": name, "requestBody": body}}


PATHS = {
    "/orders/{id}": {
        "parameters": [parameter("id", "path")],
        "get": {
            "operationId": "getOrder",
            "summary": "Look up an order",
            "parameters": [
                parameter("tag", "query", LIST),
                parameter("fields", "query", LIST, explode=False),
                parameter("created", "query", {"type": "object"}, style="deepObject"),
                parameter("paid", "query", {"type": "boolean"}),
                parameter("X-Trace", "header"),
                parameter("x-api-key", "header", required=True),
                parameter("theme", "cookie"),
            ],
        },
        **posting("editOrder", "application/json", {"properties": {"id": TEXT, "note": {}}}),
    },
    "/charges": posting(
        "charge",
        "application/x-www-form-urlencoded",
        {"properties": {"amount": {}, "items": LIST}},
        encoding={"items": {"style": "deepObject", "explode": True}},
    ),
    "/files": posting(
        "upload",
        "multipart/form-data",
        {"properties": {"purpose": TEXT, "file": {"type": "string", "format": "binary"}}},
    ),
    "/batch": posting("batch", "application/json", LIST),
    "/notes": posting("note", "text/plain", TEXT),
}


@pytest.fixture
def shop(gateway, config, service, tmp_path, monkeypatch):
    def start(document=None, **settings):
        servers = [{"url": service.url + "/{v}", "variables": {"v": {"default": "v1"}}}]
        document = document or {"openapi": "3.1.0", "servers": servers, "paths": PATHS}
        (tmp_path / "shop.json").write_text(json.dumps(document))
        monkeypatch.setenv("SHOP_KEY", "s3cret")
        headers = {"Authorization": "Bearer ${SHOP_KEY}", "X-Api-Key": "${env:SHOP_KEY}"}
        return gateway(config(apis={"shop": {"spec": "shop.json", "headers": headers, **settings}}))

    return start


async def test_an_operation_runs_with_its_auth_header_from_the_environment(shop, service):
    async with shop() as agent:
        found = await agent.search("look up an order")
        reply = await agent.text(
            "read",
            "getOrder",
            id="A 1/ü",
            tag=["a", "b"],
            fields=["x", "y"],
            created={"gt": 5},
            paid=True,
            theme="a;b",
            **{"X-Trace": "t1"},
        )
        assert "Invalid" in await agent.text("read", "getOrder", id="1", **{"x-api-key": "mine"})
    (request,) = service.seen
    assert reply == '{"id":7}'
    path, query = request.line.split("?")
    assert path == "GET /v1/orders/A%201%2F%C3%BC"
    assert unquote(query) == "tag=a&tag=b&fields=x,y&created[gt]=5&paid=true"
    sent = [request.headers[name] for name in ("Authorization", "X-Api-Key", "X-Trace", "Cookie")]
    assert sent == ["Bearer s3cret", "s3cret", "t1", "theme=a%3Bb"]
    assert "getOrder" in json.dumps(found)
    assert "s3cret" not in json.dumps(found) and "x-api-key" not in json.dumps(found)


async def test_each_kind_of_body_is_sent_as_the_document_says(shop, service):
    async with shop(query={"key": "${SHOP_KEY}"}) as agent:
        await agent.call("write", "editOrder", id="1", body_id="2", note=None)
        await agent.call("write", "charge", amount=5, items=[{"price": "p1"}])
        await agent.call("write", "batch", body=[1, 2])
        await agent.call("write", "note", body="Grüße")
        await agent.call("write", "upload", purpose="tax", file="a,b")
    edit, charge, batch, note, upload = service.seen
    assert (edit.line, edit.body) == ("POST /v1/orders/1?key=s3cret", b'{"id":"2","note":null}')
    assert unquote(charge.body) == "amount=5&items[0][price]=p1"
    assert charge.headers["Content-Type"] == "application/x-www-form-urlencoded"
    assert (batch.body, note.body.decode()) == (b"[1,2]", "Grüße")
    head = f"Content-Type: {upload.headers['Content-Type']}\r\n\r\n".encode()
    parts = message_from_bytes(head + upload.body).get_payload()
    assert [(p.get_filename(), p.get_payload()) for p in parts] == [(None, "tax"), ("file", "a,b")]


async def test_a_swagger_2_operation_runs(shop, service):
    parameters = [
        {"name": "ids", "in": "query", "type": "array", "collectionFormat": "pipes"},
        {"name": "text", "in": "formData", "type": "string"},
    ]
    document = {
        "swagger": "2.0",
        "host": service.url.removeprefix("http://"),
        "basePath": "/api",
        "schemes": ["http"],
        "paths": {"/say": {"post": {"parameters": parameters}}},
    }
    async with shop(document) as agent:
        await agent.call("write", "post_say", ids=[1, 2], text="a b")
    (request,) = service.seen
    assert (unquote(request.line), request.body) == ("POST /api/say?ids=1|2", b"text=a+b")


async def test_an_argument_cannot_leave_its_place_in_the_request(shop, service):
    async with shop() as agent:
        for arguments in ({"id": ".."}, {"id": ""}, {"id": "1", "X-Trace": "a\r\nb: c"}):
            assert "Invalid arguments" in await agent.text("read", "getOrder", **arguments)
        await agent.call("read", "getOrder", id="../files?x#y")
    assert [request.line for request in service.seen] == ["GET /v1/orders/..%2Ffiles%3Fx%23y"]


async def test_errors_images_and_bytes_pass_through(shop, service):
    async with shop() as agent:

        async def reply(status, media_type, body):
            service.reply = status, {"Content-Type": media_type}, body
            result = await agent.call("read", "getOrder", id="1")
            return result.is_error, result.content

        failed, (status, body) = await reply(404, "application/json", b'{"error":"gone"}')
        assert (failed, status.text, body.text) == (True, "HTTP 404 Not Found", '{"error":"gone"}')
        assert (await reply(200, "image/png", b"\x89PNG"))[1][0].data == "iVBORw=="
        assert (await reply(200, "application/pdf", b"\xff\xfe"))[1][0].resource.blob == "//4="
        assert (await reply(200, "text/plain; charset=latin-1", b"\xfc"))[1][0].text == "ü"
        assert (await reply(204, "", b""))[1][0].text == "HTTP 204 No Content"


async def test_no_redirect_is_followed_no_cookie_kept_and_no_write_retried(shop, service):
    async with shop() as agent:
        service.reply = 307, {"Location": "/elsewhere", "Set-Cookie": "session=1"}, b""
        assert "HTTP 307" in await agent.text("read", "getOrder", id="1")
        service.reply = None
        assert "was not retried" in await agent.text("write", "charge", amount=5)
    assert [request.line for request in service.seen] == ["GET /v1/orders/1", "POST /v1/charges"]
    assert "Cookie" not in service.seen[1].headers


async def test_a_service_without_an_address_says_how_to_give_one(shop):
    async with shop({"openapi": "3.0.0", "paths": PATHS}) as agent:
        assert "set its url" in (await agent.search("order"))["unavailable"]["shop"]
        assert "was not called" in await agent.text("read", "getOrder", id="1")


async def test_no_remote_reference_is_fetched(shop, service, caplog):
    remote = {"properties": {"x": {"$ref": f"{service.url}/x.json"}}}
    document = {"openapi": "3.0.0", "paths": {"/a": posting("a", "application/json", remote)}}
    async with shop(document, url=service.url) as agent:
        await agent.call("write", "a", x=1)
    assert [request.line for request in service.seen] == ["POST /a"]
    assert "x.json" in caplog.text
