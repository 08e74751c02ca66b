"""The router as a LangChain retriever of tools. Needs `toolsift[langchain]`."""

from collections.abc import Iterable
from typing import Any

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toolsift.catalog import Catalog
from toolsift.routing.router import Router


class ToolRetriever(BaseRetriever):
    """Each document stands for a tool: its ID is the tool's name, its text the description."""

    router: Router
    tools: dict[str, BaseTool]
    k: int = 5

    @classmethod
    def from_tools(
        cls, tools: Iterable[BaseTool], k: int = 5, **router_options: Any
    ) -> "ToolRetriever":
        given = list(tools)
        catalog = Catalog.load([convert_to_openai_tool(tool) for tool in given])
        by_name = dict(zip(catalog.names, given, strict=True))
        return cls(router=Router(catalog, **router_options), tools=by_name, k=k)

    def select(self, request: str) -> list[BaseTool]:
        """The shortlist, ready for `bind_tools`."""
        return [self.tools[document.metadata["name"]] for document in self.invoke(request)]

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun
    ) -> list[Document]:
        return [
            Document(tool.description, id=tool.name, metadata={"name": tool.name})
            for tool in self.router.route(query, self.k)
        ]
