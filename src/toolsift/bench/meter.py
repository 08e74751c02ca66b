"""What a router spends, in time and on a chat model."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from toolsift.models.chat import NO_TOOLS, ChatModel, Message, Relay, Reply, ToolSet
from toolsift.models.tokens import TokenCounter


@dataclass
class Spend:
    """`paid_tokens` leaves out replies that came from the store."""

    seconds: float = 0
    tokens: int = 0
    paid_tokens: int = 0


class Meter:
    """Charges the whole run, and whatever is being measured in the calling thread."""

    def __init__(self) -> None:
        self.total = Spend()
        self._thread = threading.local()
        self._lock = threading.Lock()

    @contextmanager
    def spending(self) -> Iterator[Spend]:
        """What is charged in this thread meanwhile."""
        self._thread.spend = Spend()
        try:
            yield self._thread.spend
        finally:
            del self._thread.spend

    def charge(self, seconds: float, tokens: int = 0, paid_tokens: int = 0) -> None:
        with self._lock:
            for spend in self.total, getattr(self._thread, "spend", Spend()):
                spend.seconds += seconds
                spend.tokens += tokens
                spend.paid_tokens += paid_tokens


@dataclass(frozen=True)
class MeteredModel(Relay):
    """Stands between a router and its chat model."""

    model: ChatModel
    counter: TokenCounter
    meter: Meter

    def complete(self, messages: Sequence[Message], tools: ToolSet = NO_TOOLS) -> Reply:
        reply = self.model.complete(messages, tools)
        tokens = self.counter.usage(messages, tools, reply).total
        if reply.reused:
            # The clock around the router sees none of the time that the first call took.
            self.meter.charge(reply.seconds, tokens)
        else:
            self.meter.charge(0, tokens, paid_tokens=tokens)
        return reply
