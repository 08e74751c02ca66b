"""What a run would cost, worked out without calling its agent."""

from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from toolsift.analysis.metrics import Prices, grouped
from toolsift.analysis.records import Episode
from toolsift.bench.ceiling import CEILING
from toolsift.bench.options import Options
from toolsift.bench.runner import run_bench
from toolsift.suite.world import MAX_TURNS


@dataclass(frozen=True)
class Estimate:
    """For an agent that makes no mistake, with nothing cached. `at_most` uses every turn."""

    episodes: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    calls_at_most: int


def estimate(options: Options, prices: Prices | None) -> dict[str, Estimate]:
    """By condition, then in total. The scripted agent stands in, and no assistant is called."""
    options.check_agent()
    router = "default" if options.router == "assisted" else options.router
    stand_in = replace(options, agent=CEILING, router=router, assistant=None)
    with TemporaryDirectory() as folder:
        run = run_bench(stand_in, Path(folder)).run

    def add_up(episodes: list[Episode]) -> Estimate:
        return Estimate(
            episodes=len(episodes),
            calls=sum(episode.turns for episode in episodes),
            input_tokens=sum(episode.input_tokens for episode in episodes),
            output_tokens=sum(episode.output_tokens for episode in episodes),
            cost=sum(map(prices.cost, episodes)) if prices else None,
            calls_at_most=len(episodes) * MAX_TURNS,
        )

    return {**grouped(run.episodes, "condition", add_up), "total": add_up(run.episodes)}
