"""A JSON, YAML or TOML file as plain JSON values, within the limits on size and nesting."""

from pathlib import Path
from typing import Any

from toolsift.limits import check_limits
from toolsift.storage import read_text
from toolsift.syntax import parse_json, parse_toml


def read_document(path: Path) -> Any:
    text, suffix = read_text(path), path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        from toolsift.catalog.yaml_values import parse_yaml

        document = parse_yaml(text, path)
    elif suffix == ".toml":
        document = parse_toml(text, path)
    else:
        document = parse_json(text, path, relaxed=True)
    check_limits(document, path)
    return document
