"""The errors that toolsift reports to its user as a message, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class ToolsiftError(Exception):
    """The work could not be finished. The message gives the cause and, if there is one, the fix."""


class InputError(ToolsiftError, ValueError):
    """A file, option or argument is wrong."""


def abridged(problems: list[str], most: int = 20) -> list[str]:
    """The first lines of a long list of problems, and how many more there are."""
    left_out = len(problems) - most
    return [*problems[:most], f"and {left_out} more"] if left_out > 0 else problems


def nearest(name: str, known: Iterable[str]) -> str:
    """A hint to append to a message about an unknown name; empty when nothing is close."""
    close = get_close_matches(name[:200], list(known), n=1)
    return f" (did you mean {close[0]!r}?)" if close else ""
