"""One thing that an audit objects to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """It names tasks by id and quotes none of their text, so a sealed suite stays unread."""

    check: str
    tasks: tuple[str, ...]
    detail: str
