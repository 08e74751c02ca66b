"""What a router is given and asked, and the checks on both."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolsift.catalog import Catalog
from toolsift.errors import InputError
from toolsift.models.chat import Message

Request = str | Sequence[str | Message | Mapping[str, Any]]
MAX_CHARACTERS = 100_000
_RECENT = 4


def recent_texts(request: Request) -> list[str]:
    """The last few things that the user and the assistant said, oldest first.

    Tool results and system prompts are left out: what they say is not what the user wants.
    """
    if not isinstance(request, Sequence):
        raise InputError(f"a request is a string or a list of messages, not {request!r:.60}")
    messages = [request] if isinstance(request, str) else request
    texts = [text for message in messages if (text := _text(message).strip())][-_RECENT:]
    if not texts:
        raise InputError("the request is empty; say what you want done")
    if (length := max(map(len, texts))) > MAX_CHARACTERS:
        raise InputError(f"the request has {length:,} characters; the limit is {MAX_CHARACTERS:,}")
    # Half a surrogate pair, as from a cut emoji, can't be encoded.
    return [text.encode(errors="replace").decode() for text in texts]


def check_tools(catalog: Catalog) -> None:
    if not isinstance(catalog, Catalog):
        raise InputError(f"a router takes a Catalog, not {catalog!r:.60}; use Catalog.load")
    if not catalog:
        raise InputError("the catalog has no tools; a router needs at least one")


def check_k(k: int) -> None:
    if not isinstance(k, int) or k < 1:
        raise InputError(f"k must be a whole number, 1 or more, not {k!r}")


def _text(message: object) -> str:
    match message:
        case str():
            return message
        case Message(role, content) | {"role": role, "content": content}:
            return _content(content) if role in ("user", "assistant") else ""
        case Mapping():
            return ""
    raise InputError(f"a message is a string or has a role and content, not {message!r:.60}")


def _content(content: object) -> str:
    """A string, or a provider's list of parts, of which only the text counts."""
    match content:
        case str(text) | {"text": str(text)}:
            return text
        case list():
            return " ".join(map(_content, content))
    return ""
