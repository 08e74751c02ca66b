"""The invented tools and requests that the router's adapter learns from."""

import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from toolsift import Tool
from toolsift.storage import read_text
from toolsift.suite.services import read_service

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Example:
    """`wanted` are the tools that do what is asked; `look_ups` only find values for them."""

    text: str
    language: str
    wanted: tuple[str, ...]
    look_ups: tuple[str, ...]


@dataclass(frozen=True)
class Group:
    """One pair of files: a service, or a set of unrelated tools."""

    name: str
    is_service: bool
    tools: tuple[Tool, ...]
    examples: tuple[Example, ...]

    @property
    def held_back(self) -> bool:
        """About one group in twelve is never trained on, so that it can measure and calibrate."""
        return zlib.crc32(self.name.encode()) % 12 == 0


def read_groups(folder: Path = DATA) -> list[Group]:
    return [_group(path) for path in sorted(folder.glob("*/*.txt"))]


def bare(tool: Tool) -> Tool:
    """Without its service's prefix."""
    return replace(tool, name=tool.name.partition(".")[2])


def _group(path: Path) -> Group:
    tools = read_service(path.with_suffix(".yaml"))
    names = {bare(tool).name: tool.name for tool in tools}
    examples = []
    for line in read_text(path).splitlines():
        language, labels, text = (cell.strip() for cell in line.split("|", 2))
        calls = [label for label in dict.fromkeys(labels.split()) if label != "-"]
        wanted = tuple(names[call] for call in calls if call[0] != "+")
        look_ups = tuple(names[call[1:]] for call in calls if call[0] == "+")
        examples.append(Example(text, language, wanted, look_ups))
    return Group(path.stem, path.parent.name == "services", tuple(tools), tuple(examples))
