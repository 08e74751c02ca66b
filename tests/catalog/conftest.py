import json

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes text as it is, and anything else as JSON."""

    def file(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        return path

    return file
