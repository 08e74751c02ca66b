"""Tools, and the ways in which they are read and written."""

from toolsift.catalog.catalog import Catalog
from toolsift.catalog.providers import Definitions
from toolsift.catalog.tool import Effect, Tool

__all__ = ["Catalog", "Definitions", "Effect", "Tool"]
