"""The `${...}` variables that a config's values may hold."""

import os
import re
from pathlib import Path

from toolsift.errors import InputError

_VARIABLE = re.compile(r"\$\{(?:env:)?([^}]+?)(?::-([^}]*))?\}")


def expand(text: str, origin: Path) -> str:
    """Fill in `${VAR}`, `${env:VAR}`, `${VAR:-default}` and the editors' own variables."""
    folder = origin.resolve().parent
    workspace = folder.parent if folder.name in (".vscode", ".cursor") else folder
    editor = {
        "workspaceFolder": str(workspace),
        "workspaceFolderBasename": workspace.name,
        "userHome": str(Path.home()),
        "pathSeparator": os.sep,
        "/": os.sep,
    }

    def value(match: re.Match[str]) -> str:
        name, default = match.groups()
        if name.startswith("input:"):
            raise InputError(f"only VS Code can prompt for ${{{name}}}; use ${{env:NAME}} instead")
        found = editor.get(name, os.environ.get(name))
        if found is None and default is None:
            raise InputError(f"the environment variable {name} is not set")
        return found or default or ""

    return _VARIABLE.sub(value, text)


def expand_values(values: dict[str, str], origin: Path) -> dict[str, str]:
    return {name: expand(value, origin) for name, value in values.items()}
