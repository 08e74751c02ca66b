"""The labelled sets that the router scripts share."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from toolsift import Catalog
from toolsift.analysis.retrieval import retrieval_metrics
from toolsift.storage import read_json_lines
from toolsift.suite.suite import load_suite

SETS = ("everyday", "restbench", "toole", "seal_tools", "ha_intents", "bfcl", "dev")
HALVES = ("tuning", "other")


@dataclass(frozen=True)
class Case:
    """`kind` says why a request that requires no tool has none."""

    query: str
    required: tuple[str, ...]
    language: str
    half: str
    kind: str


def read_set(folder: Path, name: str, size: int = 500) -> tuple[Catalog, list[Case]]:
    """The cases come in a fixed, shuffled order, so the first n of them are a sample."""
    if name == "dev":
        suite = load_suite("dev")
        catalog = suite.catalogs[size]
        rows = [task.to_row() for task in suite.tasks]
        cases = {
            row["semantic_task_id"]: Case(
                row["query"],
                tuple(row["required_routes"]),
                row["language"],
                "tuning",
                row["task_stratum"],
            )
            for row in rows
        }
    else:
        catalog = Catalog.load(folder / name / "tools.json")
        cases = {
            row["id"]: Case(
                row["query"],
                tuple(row["required"]),
                row["language"],
                HALVES[_hash(row["id"])[0] % 2],
                row.get("kind", ""),
            )
            for _, row in read_json_lines(folder / name / "queries.jsonl")
        }
    return catalog, [cases[key] for key in sorted(cases, key=lambda key: _hash(key)[1:])]


def supported(cases: list[Case], half: str | None = None) -> list[Case]:
    return [case for case in cases if case.required and half in (None, case.half)]


def recall(cases: list[Case], shortlists: list[list[str]]) -> str:
    """In percent, pooled over required tools."""
    needs = ([(name,) for name in case.required] for case in cases)
    metrics = retrieval_metrics(zip(needs, shortlists, strict=True))
    return f"{100 * metrics.recall:.1f}" if metrics else "–"


def print_header(*cells: object) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def _hash(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()
