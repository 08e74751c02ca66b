"""What a run folder holds. Every report is made from these records alone."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from toolsift.storage import digest

FORMAT_VERSION = 1
FULL = "FULL"

Cause = Literal["tool_not_shown", "wrong_tool", "wrong_argument", "malformed", "gave_up"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class SuiteInfo(Record):
    name: str
    digest: str
    catalogs_digest: str
    tasks: int
    sizes: tuple[int, ...]
    frozen: bool
    sealed: bool
    tuned_on: bool
    first_choice: bool
    unseen_services: tuple[str, ...]


class RouterInfo(Record):
    name: str
    settings: dict[str, Any]


class AgentInfo(Record):
    name: str
    settings: dict[str, Any]
    scripted: bool


class ConditionInfo(Record):
    """`depth` is the shortlist whose recall the gate uses. A claim needs a `claimable` one."""

    name: str
    depth: int | None
    routed: bool
    claimable: bool


class Key(NamedTuple):
    """What makes an episode one of a kind within a run."""

    semantic_task_id: str
    catalog_size: int
    condition: str
    repeat: int


class Setup(Record):
    """Everything that decides a run's result."""

    suite: SuiteInfo
    router: RouterInfo
    agent: AgentInfo
    conditions: tuple[ConditionInfo, ...]
    sizes: tuple[int, ...]
    repeats: int
    prompt: dict[str, Any]
    rules: dict[str, Any]
    tokenizer: str
    task_ids: tuple[str, ...]

    def differences(self, other: "Setup") -> list[str]:
        """The names of the parts that differ, such as `router.settings`."""
        mine, theirs = (setup.model_dump(mode="json") for setup in (self, other))
        names = []
        for part in Setup.model_fields:
            if isinstance(mine[part], dict):
                keys = {**mine[part], **theirs[part]}
                names += [f"{part}.{k}" for k in keys if mine[part].get(k) != theirs[part].get(k)]
            elif mine[part] != theirs[part]:
                names.append(part)
        return names


class Earlier(Record):
    """What a study's controlled stages showed for one condition.

    `replicated` is whether B2 ran it to the end with a real agent. `schema_ratios` are its schema
    tokens over FULL's in Phase A, B1 and B2, with None where a stage did not compare the two.
    """

    replicated: bool = False
    schema_ratios: tuple[float | None, ...] = (None, None, None)


class StudyInfo(Record):
    """The study that a run is a stage of, and the digests of the stages before it."""

    preregistration: str
    stages: dict[str, str]
    earlier: dict[str, Earlier]


class Manifest(Setup):
    """Written before the first call to the agent. `candidates` is the shortlists' digest."""

    format_version: int = FORMAT_VERSION
    toolsift: str
    candidates: str
    index_tokens: int
    shard: tuple[int, int] = (1, 1)
    unsealed: bool = False
    relabelled: bool = False
    study: StudyInfo | None = None

    @property
    def digest(self) -> str:
        return digest(self.model_dump(mode="json", include={*Setup.model_fields, "candidates"}))

    def planned(self) -> list[Key]:
        """This shard's episodes. Those that share a long prompt are together, so caches hit."""
        number, shards = self.shard
        return [
            Key(task, size, condition.name, repeat)
            for size in self.sizes
            for condition in self.conditions
            for repeat in range(self.repeats)
            for task in self.task_ids[number - 1 :: shards]
        ]


@dataclass(frozen=True, kw_only=True)
class Retrieval:
    """One task's shortlists at one catalog size, best first, by depth."""

    format_version: int = FORMAT_VERSION
    semantic_task_id: str
    task_stratum: str
    language: str
    catalog_size: int
    needs: tuple[tuple[str, ...], ...]
    shortlists: dict[str, tuple[str, ...]]
    seconds: float
    router_tokens: int


def candidates_digest(rows: list[Retrieval]) -> str:
    return digest(sorted((row.semantic_task_id, row.catalog_size, row.shortlists) for row in rows))


@dataclass(frozen=True, kw_only=True, slots=True)
class Episode:
    """`passed` is None when the prompt outgrew the model, and `too_large` then gives the reason."""

    format_version: int = FORMAT_VERSION
    semantic_task_id: str
    task_stratum: str
    language: str
    catalog_size: int
    condition: str
    repeat: int
    required_routes: tuple[str, ...]
    expects: Literal["complete", "ask", "decline"]
    passed: bool | None
    too_large: str | None = None
    cause: Cause | None
    harmless: bool
    met_failure: bool
    turns: int
    turns_needing_tool: int
    turns_showing_tool: int
    calls: int
    valid_calls: int
    malformed_calls: int
    cut_off_replies: int
    stray_reads: int
    stray_writes: int
    destructive_attempts: int
    unauthorized_executions: int
    schema_tokens: int
    input_tokens: int
    cached_tokens: int
    cache_written_tokens: int
    output_tokens: int
    router_tokens: int
    counted_locally: bool
    refused_settings: tuple[str, ...]
    routing_seconds: float
    model_seconds: float

    @property
    def key(self) -> Key:
        return Key(self.semantic_task_id, self.catalog_size, self.condition, self.repeat)


@dataclass(frozen=True)
class CallRecord:
    """`name` and `arguments` are exactly as the agent wrote them."""

    name: str
    arguments: str
    id: str
    outcome: str
    result: str


@dataclass(frozen=True)
class Turn:
    """`shown` is None for the whole catalog. `finder` names the tool that shows others."""

    shown: tuple[str, ...] | None
    finder: str | None
    text: str
    calls: tuple[CallRecord, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class Transcribed(Episode):
    """A journal row: an episode with what was said in it."""

    request: str
    expected: tuple[str, ...]
    transcript: tuple[Turn, ...] = field(repr=False)
