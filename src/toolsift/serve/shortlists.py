"""What the framework adapters share: a router for tools that arrive with each search."""

from collections.abc import Iterable
from typing import Any

from toolsift.catalog import Catalog, Tool
from toolsift.routing.router import Router


class Shortlists:
    """Indexes again only when the tools change. `options` go to `Router`."""

    def __init__(self, k: int, options: dict[str, Any]) -> None:
        self._k = k
        self._options = options
        self._router: Router | None = None

    def names(self, tools: Iterable[Tool], request: str) -> list[str]:
        current, router = list(tools), self._router
        if not current or not request.strip():
            return []
        if router is None or list(router.catalog) != current:
            router = self._router = Router(Catalog(current), **self._options)
        return [tool.name for tool in router.route(request, self._k)]
