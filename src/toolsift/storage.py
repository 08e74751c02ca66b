"""Reading, writing and hashing, done one way everywhere."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import orjson
from platformdirs import user_cache_path

from toolsift.errors import InputError, nearest
from toolsift.limits import MAX_FILE_BYTES, check_limits, too_large
from toolsift.syntax import parse_json, parse_json_lines, parse_toml

if TYPE_CHECKING:
    from pydantic import BaseModel
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound="BaseModel")


def cache_dir(*parts: str) -> Path:
    """A folder under `$TOOLSIFT_CACHE`, or else under the user's cache folder."""
    folder = Path(os.environ.get("TOOLSIFT_CACHE") or user_cache_path("toolsift"), *parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(value: Any) -> str:
    """The SHA-256 of a JSON value, whatever its key order and the platform."""
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise too_large(path)
        with path.open(encoding="utf-8-sig") as file:
            # A pipe has no size to check beforehand.
            text = file.read() if path.is_file() else file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    if len(text) > MAX_FILE_BYTES:
        raise too_large(path)
    return text


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)


def read_json_lines(path: Path) -> Iterator[tuple[str, Any]]:
    """Each non-blank line's value, with its place as `file:line`."""
    return parse_json_lines(read_text(path), path)


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse(model: type[Model], value: Any, place: object) -> Model:
    """A value as a pydantic model, or an error that says where and what is wrong."""
    from pydantic import ValidationError

    check_limits(value, place)
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise InputError(f"{place}: {_problem(error.errors())}") from None


def _problem(errors: "list[ErrorDetails]") -> str:
    first = errors[0]
    if (first["loc"], first["type"]) == (("format_version",), "less_than_equal"):
        return "written by a later toolsift; upgrade to open it"
    message = first["msg"].removeprefix("Value error, ")
    # A misspelt key shows as one that is missing, and then as one that is unknown.
    if unknown := next((e for e in errors if e["type"] == "extra_forbidden"), None):
        missing = [str(error["loc"][-1]) for error in errors if error["type"] == "missing"]
        first, message = unknown, "unknown key" + nearest(str(unknown["loc"][-1]), missing)
    elif first["type"] in ("enum", "literal_error", "string_pattern_mismatch"):
        # No other value is quoted, as it may be a secret.
        message += f", not {first['input']!r:.60}"
    return f"{'.'.join(map(str, first['loc']))}: {message}".removeprefix(": ")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` on success, so no reader sees half a file."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".partial-") as folder:
        scratch = Path(folder, path.name)
        yield scratch
        scratch.replace(path)


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_json(path: Path, value: Any) -> None:
    write_bytes(path, orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


def write_json_lines(path: Path, rows: list[Any]) -> None:
    write_bytes(path, b"".join(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows))
