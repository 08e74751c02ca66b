"""Everything needed to play a run's episodes, in this process or on a cluster's worker."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from toolsift.analysis.records import Key, Retrieval
from toolsift.bench.ceiling import CEILING, Ceiling
from toolsift.bench.conditions import parse_conditions
from toolsift.bench.display import Display
from toolsift.bench.episode import Agent, Played, play
from toolsift.bench.meter import Meter, MeteredModel
from toolsift.bench.options import Options
from toolsift.bench.referee import Referee
from toolsift.bench.routers import Routers
from toolsift.errors import InputError
from toolsift.models.chat import ChatModel, TransportError
from toolsift.models.load import PROVIDERS, load_model, parse_spec
from toolsift.models.replies import CachedModel, ReplyStore
from toolsift.models.tokens import TokenCounter
from toolsift.routing.guard import Guard
from toolsift.suite.suite import Suite
from toolsift.suite.task import Task


@dataclass(frozen=True)
class Pending:
    """An episode that a transport failure cut short. It is never scored."""

    key: Key
    reason: str


class Player:
    """`model` is None for the scripted agent."""

    def __init__(self, options: Options, suite: Suite) -> None:
        self.options, self.suite = options, suite
        self.conditions = {found.name: found for found in parse_conditions(options.conditions)}
        self._loaded: list[ChatModel] = []
        self.model = None if options.agent == CEILING else self._load(options.agent)
        self._agents = [
            self._cached(self.model, options.agent, repeat)
            for repeat in range(options.repeats)
            if self.model
        ]
        self.counter = TokenCounter(options.tokenizer)
        meter = Meter()
        self.routers = Routers(options.router, suite.catalogs, meter, self._assistant(meter))
        self._tasks = {task.semantic_task_id: task for task in suite.tasks}
        self._displays = {size: Display(catalog) for size, catalog in suite.catalogs.items()}
        self._guard = Guard()
        self._candidates: dict[tuple[str, int], Retrieval] = {}

    @property
    def concurrency(self) -> int:
        return self.model.concurrency if self.model else 1

    def use_candidates(self, rows: Sequence[Retrieval]) -> None:
        self._candidates = {(row.semantic_task_id, row.catalog_size): row for row in rows}

    def play(self, key: Key) -> Played | Pending:
        task, display = self._tasks[key.semantic_task_id], self._displays[key.catalog_size]
        condition = self.conditions[key.condition]
        row = self._candidates[key.semantic_task_id, key.catalog_size]
        router = partial(self.routers.timed, key.catalog_size)
        exposure = condition.exposure(task, display.catalog, row, router)
        referee = Referee(
            task, display, exposure, self._guard, self.options.guard, self.suite.first_choice
        )
        try:
            with self.routers.meter.spending() as spend:
                played = play(key, referee, self._agent(task, display, key.repeat), self.counter)
        except TransportError as error:
            return Pending(key, str(error))
        if condition.depths:
            # An assistant is asked once a request. Only a router built since then, as in a resumed
            # run, asks again during the episode, and that is not a cost of the condition.
            spend.tokens = max(spend.tokens, row.router_tokens)
            spend.seconds += row.seconds
        episode = replace(played.episode, router_tokens=spend.tokens, routing_seconds=spend.seconds)
        return Played(episode, played.paid_tokens + spend.paid_tokens)

    def close(self) -> None:
        """A local model holds gigabytes, and a study's next stage loads its own."""
        for model in self._loaded:
            if hasattr(model, "close"):
                model.close()

    def _agent(self, task: Task, display: Display, repeat: int) -> Agent:
        if self.model is None:
            return Ceiling(task, display).complete
        return self._agents[repeat].complete

    def _assistant(self, meter: Meter) -> ChatModel | None:
        options = self.options
        if options.router != "assisted":
            if options.assistant:
                raise InputError("--assistant goes with --router assisted")
            return None
        spec = options.assistant or (options.agent if self.model else "local")
        model = self.model if self.model and spec == options.agent else self._load(spec)
        return MeteredModel(self._cached(model, spec, 0), self.counter, meter)

    def _load(self, spec: str) -> ChatModel:
        options = self.options
        model = load_model(spec, options.base_url, options.concurrency, options.reply_tokens)
        self._loaded.append(model)
        return model

    def _cached(self, model: ChatModel, spec: str, repeat: int) -> ChatModel:
        # A user's function can change through anything that it imports or reads, unseen by us.
        reuses = self.options.cache and parse_spec(spec)[0] in PROVIDERS
        return CachedModel(model, self._store, repeat) if reuses else model

    @cached_property
    def _store(self) -> ReplyStore:
        return ReplyStore()
