"""Each adapter in its real framework. They are imported in the tests, to keep collection quick."""

import json

import pytest

pytestmark = pytest.mark.anyio


def refund_order(order_id: str) -> str:
    """Refund a customer's order."""
    return f"refunded {order_id}"


def get_weather(city: str) -> str:
    """Get the weather forecast."""
    return "sunny"


def send_mail(to: str) -> str:
    """Send an email."""
    return "sent"


FUNCTIONS = [get_weather, refund_order, send_mail]


async def test_a_pydantic_ai_agent_finds_and_calls_a_deferred_tool():
    from pydantic_ai import Agent, Tool
    from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    from toolsift.serve.pydantic_ai import tool_search

    results = []

    def model(messages, info):
        results.append(messages[-1].parts[-1].content)
        steps = [
            ToolCallPart("search_tools", {"queries": ["refunding orders", "", "weather"]}),
            ToolCallPart("refund_order", {"order_id": "A1"}),
            TextPart("done"),
        ]
        return ModelResponse([steps[len(results) - 1]])

    tools = [Tool(function, defer_loading=True) for function in FUNCTIONS]
    search = tool_search(k=2, encoder=None)
    run = await Agent(FunctionModel(model), tools=tools, capabilities=[search]).run("refund A1")
    returns = {
        part.tool_name: part.content
        for message in run.all_messages()
        for part in message.parts
        if part.part_kind == "tool-return"
    }
    found = [tool["name"] for tool in returns["search_tools"]["discovered_tools"]]
    assert found == ["refund_order", "get_weather"]
    assert returns["refund_order"] == "refunded A1"


async def test_the_langchain_retriever_gives_documents_and_runnable_tools():
    from langchain_core.tools import tool

    from toolsift.serve.langchain import ToolRetriever

    retriever = ToolRetriever.from_tools(map(tool, FUNCTIONS), k=1, encoder=None)
    (document,) = await retriever.ainvoke("weather tomorrow")
    assert (document.id, document.page_content) == ("get_weather", "Get the weather forecast.")
    (chosen,) = retriever.select("refund my order")
    assert chosen.invoke({"order_id": "A1"}) == "refunded A1"


async def test_the_fastmcp_transform_searches_the_tools_that_the_server_has_now():
    from fastmcp import Client, FastMCP

    from toolsift.serve.fastmcp import RouterTransform

    server = FastMCP("shop", tools=FUNCTIONS[:2], transforms=[RouterTransform(k=1, encoder=None)])
    async with Client(server) as client:

        async def search(query):
            result = await client.call_tool("search_tools", {"query": query})
            return [tool["name"] for tool in json.loads(result.content[0].text)]

        assert [tool.name for tool in await client.list_tools()] == ["search_tools", "call_tool"]
        assert await search("refund my order") == ["refund_order"]
        call = {"name": "refund_order", "arguments": {"order_id": "A1"}}
        assert (await client.call_tool("call_tool", call)).content[0].text == "refunded A1"
        server.add_tool(send_mail)
        assert await search("send an email") == ["send_mail"]
