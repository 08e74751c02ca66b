"""The protocol's identity check, and no more. It lists every violation and repairs nothing."""

from dataclasses import dataclass
from pathlib import Path

from toolsift.storage import digest
from toolsift.suite.config import read_config, read_rows
from toolsift.suite.rules import fold

_SLOT_KEYS = ("semantic_task_id", "task_stratum", "language")


@dataclass(frozen=True)
class Identity:
    """The digests don't depend on row order, file names, line ends or the platform."""

    tasks: int
    identity_sha256: str
    query_content_sha256: str
    violations: list[str]


def validate(folder: Path) -> Identity:
    config = read_config(folder)
    slots = config.design.slots(config.name) if config.design else []
    plan = {slot.semantic_task_id: slot for slot in slots}
    violations = []
    id_places: dict[str, str] = {}
    query_places: dict[str, str] = {}
    identities, contents = [], []
    for place, row in read_rows(folder):
        if not isinstance(row, dict) or not all(isinstance(row.get(k), str) for k in _SLOT_KEYS):
            violations.append(f"{place}: a row needs {', '.join(_SLOT_KEYS)}")
            continue
        name = row["semantic_task_id"]
        if (first := id_places.setdefault(name, place)) != place:
            violations.append(f"{place}: {name} also fills its slot at {first}")
        if plan and name not in plan:
            violations.append(f"{place}: {name} is not in the plan")
        for key in _SLOT_KEYS[1:] if name in plan else ():
            if row[key] != (planned := getattr(plan[name], key)):
                violations.append(f"{place}: {key} is {row[key]}, but was planned as {planned}")
        query = fold(row["query"]) if isinstance(row.get("query"), str) else ""
        if not query:
            violations.append(f"{place}: the request is empty")
        elif (first := query_places.setdefault(query, place)) != place:
            violations.append(f"{place}: the request repeats the one at {first}")
        identities.append([row[key] for key in _SLOT_KEYS])
        contents.append([name, query])
    violations += [f"{folder}: no row fills {name}" for name in plan if name not in id_places]
    if not (identities or violations):
        violations.append(f"{folder}: no tasks in tasks/*.jsonl")
    digests = digest(sorted(identities)), digest(sorted(contents))
    return Identity(len(identities), *digests, violations)
