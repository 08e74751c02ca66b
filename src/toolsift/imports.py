"""Loading a user's own code from `module:callable`."""

import hashlib
import inspect
import sys
from collections.abc import Callable
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from toolsift.errors import InputError


def load_callable(spec: str) -> Callable[..., Any]:
    """The module is looked for in the working folder too, as with `python -m`."""
    module, _, name = spec.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found: Callable[..., Any] = attrgetter(name)(import_module(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"can't load {spec!r}: {type(error).__name__}: {error}") from error
    if not callable(found):
        raise InputError(f"{spec!r} is not callable")
    return found


def source_digest(spec: str) -> str | None:
    """Of the module's file, so that a run notices when the code in it has been edited."""
    load_callable(spec)
    module = sys.modules[spec.partition(":")[0]]
    if not getattr(module, "__file__", None):
        return None
    return hashlib.sha256(Path(inspect.getfile(module)).read_bytes()).hexdigest()
