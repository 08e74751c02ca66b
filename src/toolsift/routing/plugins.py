"""Any router behind one interface: ours by name, or anyone's as `module:callable`."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from itertools import islice
from typing import Any

import orjson

from toolsift.catalog import Catalog, Tool
from toolsift.errors import InputError, ToolsiftError, nearest
from toolsift.imports import load_callable, source_digest
from toolsift.models.chat import ChatModel
from toolsift.routing.state import State

BUILT_IN = ("default", "assisted", "lexical", "bm25")


class RouterError(ToolsiftError):
    """A router raised, or returned something that is not a shortlist."""


@dataclass(frozen=True)
class CheckedRouter:
    """A router whose every shortlist is checked: at most k distinct tools, all in the catalog.

    If it is `nested`, each shortlist begins every longer one, so the longest gives them all.
    """

    name: str
    catalog: Catalog
    settings: dict[str, Any]
    function: Callable[..., Any]
    nested: bool = False

    @property
    def takes_state(self) -> bool:
        return "state" in signature(self.function).parameters

    def route(self, request: str, k: int = 5, state: State | None = None) -> list[Tool]:
        options = {"state": state} if state else {}
        found = _guarded(
            self.name, lambda: list(islice(self.function(request, k, **options), k + 1))
        )
        names = [getattr(item, "name", item) for item in found]
        for name in names:
            if not isinstance(name, str) or name not in self.catalog:
                raise RouterError(f"the router {self.name} returned {name!r:.80}, not a known tool")
        if len(names) > k:
            raise RouterError(f"the router {self.name} returned more than the {k} tools asked for")
        if len(set(names)) < len(names):
            raise RouterError(f"the router {self.name} returned the same tool twice")
        return [self.catalog[name] for name in names]


def build_router(spec: str, catalog: Catalog, assistant: ChatModel | None = None) -> CheckedRouter:
    """`callable(catalog)` returns an object with `route(request, k)`, or such a function."""
    router: Any
    settings: dict[str, Any] = {}
    if ":" in spec:
        factory = load_callable(spec)
        settings["source"] = source_digest(spec)
        router = _guarded(spec, lambda: factory(catalog))
    else:
        router = _built_in(spec, catalog, assistant)
    function = getattr(router, "route", router)
    if not callable(function):
        raise InputError(f"{spec}(catalog) must return a function or an object with `route`")
    try:
        own = orjson.loads(orjson.dumps({**(getattr(router, "settings", None) or {})}))
    except TypeError as error:
        raise InputError(f"the settings of {spec} must be a dict of JSON values: {error}") from None
    return CheckedRouter(spec, catalog, own | settings, function, nested=spec in BUILT_IN)


def _built_in(name: str, catalog: Catalog, assistant: ChatModel | None) -> Any:
    from toolsift.routing.lexical import BM25
    from toolsift.routing.router import Router

    if name not in BUILT_IN:
        raise InputError(
            f"no router {name!r}{nearest(name, BUILT_IN)}: "
            f"give {', '.join(BUILT_IN)} or module:callable"
        )
    if name == "bm25":
        return BM25(catalog)
    if name == "lexical":
        return Router(catalog, encoder=None)
    return Router(catalog, assistant=assistant if name == "assisted" else None)


def _guarded(name: str, action: Callable[[], Any]) -> Any:
    try:
        return action()
    except ToolsiftError:
        raise
    except (Exception, SystemExit) as error:
        raise RouterError(f"the router {name} raised {type(error).__name__}: {error}") from error
