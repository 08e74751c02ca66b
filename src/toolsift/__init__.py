"""Show an agent five tools instead of five hundred, and measure whether that helped or hurt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from toolsift.catalog import Catalog, Definitions, Effect, Tool
    from toolsift.errors import InputError, ToolsiftError
    from toolsift.routing.guard import Guard
    from toolsift.routing.router import Router

__all__ = [
    "Catalog",
    "Definitions",
    "Effect",
    "Guard",
    "InputError",
    "Router",
    "Tool",
    "ToolsiftError",
]

# Loaded on first use, so that the command line starts without numpy.
_HOMES = {
    "Catalog": "catalog",
    "Definitions": "catalog",
    "Effect": "catalog",
    "Guard": "routing.guard",
    "InputError": "errors",
    "Router": "routing.router",
    "Tool": "catalog",
    "ToolsiftError": "errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'toolsift' has no attribute {name!r}")
    return getattr(import_module(f"toolsift.{_HOMES[name]}"), name)
