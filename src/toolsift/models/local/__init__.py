"""A chat model that runs on this machine's CPU."""

from toolsift.models.local.model import DEFAULT_MODEL, LocalModel

__all__ = ["DEFAULT_MODEL", "LocalModel"]
