"""What has happened so far in an episode, without any free text from a tool."""

from dataclasses import dataclass


@dataclass(frozen=True)
class State:
    """The routes called, in order; each (name, JSON type) seen; the last call's error class."""

    called: tuple[str, ...] = ()
    fields: tuple[tuple[str, str], ...] = ()
    error: str | None = None
