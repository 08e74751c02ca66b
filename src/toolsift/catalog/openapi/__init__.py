"""OpenAPI 3.0, 3.1 and Swagger 2 documents as tools."""

from toolsift.catalog.openapi.arguments import Argument
from toolsift.catalog.openapi.operations import Operation, read_operations, server_url

__all__ = ["Argument", "Operation", "read_operations", "server_url"]
