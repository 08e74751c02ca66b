"""`toolsift bench`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from toolsift.cli.options import (
    BaseUrlOption,
    ClusterOption,
    ConcurrencyOption,
    MaxTokensOption,
    PricesOption,
    RequireGateFlag,
    UnsealFlag,
    numbers,
    split,
)
from toolsift.cli.output import JsonFlag, print_json, print_table, say, warn
from toolsift.errors import InputError

if TYPE_CHECKING:
    from toolsift.analysis.metrics import Prices
    from toolsift.bench.options import Options


def bench(
    suite: Annotated[
        str | None, Option(help="dev (default), heldout, controlled or a folder.")
    ] = None,
    tools: Annotated[
        list[str] | None, Option(metavar="SOURCE", help="Your own tools, with --queries.")
    ] = None,
    queries: Annotated[
        Path | None, Option(help="Requests labelled with the right tool: JSON Lines or CSV.")
    ] = None,
    router: Annotated[
        str, Option(help="default, assisted, lexical, bm25 or module:callable.")
    ] = "default",
    assistant: Annotated[
        str | None, Option(help="The assisted router's chat model. Default: the agent, or local.")
    ] = None,
    agent: Annotated[
        str,
        Option(help="ceiling, local[:MODEL], openai:MODEL, anthropic:MODEL or module:callable."),
    ] = "ceiling",
    base_url: BaseUrlOption = None,
    sizes: Annotated[str | None, Option(metavar="100,250", help="Catalog sizes.")] = None,
    conditions: Annotated[
        str | None, Option(metavar="FULL,SR-5", help="Default: the protocol's five.")
    ] = None,
    strata: Annotated[str | None, Option(metavar="A,B", help="Only these strata.")] = None,
    sample: Annotated[
        int | None, Option(min=1, help="This many tasks, spread over strata and languages.")
    ] = None,
    repeats: Annotated[int, Option(min=1, help="Play each episode this many times.")] = 1,
    out: Annotated[Path | None, Option(help="The run folder. The same folder resumes.")] = None,
    shard: Annotated[str, Option(metavar="I/N", help="Play one of N shares of the tasks.")] = "1/1",
    cluster: ClusterOption = None,
    concurrency: ConcurrencyOption = None,
    reply_tokens: Annotated[
        int | None, Option(min=1, help="The longest reply. Default: 4,096, or 256 for local.")
    ] = None,
    max_tokens: MaxTokensOption = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only estimate calls and cost.")] = False,
    cache: Annotated[bool, Option(help="Reuse stored replies to identical requests.")] = True,
    guard: Annotated[bool, Option(help="Block unapproved destructive calls.")] = True,
    tokenizer: Annotated[
        str | None, Option(help="A hub model, tokenizer.json or estimate, to count schema tokens.")
    ] = None,
    prices: PricesOption = None,
    unseal: UnsealFlag = False,
    require_gate: RequireGateFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Judge a router: does an agent do as well with its shortlist as with every tool?"""
    from toolsift.analysis.metrics import Prices
    from toolsift.analysis.report import write_report
    from toolsift.bench.controls import Allowance, Budget
    from toolsift.bench.options import Options
    from toolsift.bench.runner import run_bench
    from toolsift.cli.progress import resume_hint, watching
    from toolsift.cli.results import exit_for, show_summary

    options = Options(
        suite=suite,
        tools=tuple(tools or ()),
        queries=queries,
        router=router,
        assistant=assistant,
        agent=agent,
        base_url=base_url,
        sizes=numbers("--sizes", split(sizes)),
        conditions=split(conditions) or Options.conditions,
        strata=split(strata),
        sample=sample,
        repeats=repeats,
        tokenizer=tokenizer or Options.tokenizer,
        guard=guard,
        shard=_parse_shard(shard),
        cache=cache,
        concurrency=concurrency,
        reply_tokens=reply_tokens,
    )
    price_list = Prices.parse(prices) if prices else None
    if dry_run:
        _show_estimate(options, price_list, as_json)
        return
    with watching() as bar:
        outcome = run_bench(options, out, bar, Allowance(Budget(max_tokens), cluster))
        folder = outcome.run.folders[0]
        summary = write_report(outcome.run, folder, price_list, unseal)
    show_summary(summary, folder, as_json)
    if outcome.stopped:
        warn(f"Stopped: {outcome.stopped}\n{resume_hint(folder)}")
    exit_for(summary, require_gate)


def _parse_shard(text: str) -> tuple[int, int]:
    number, count = numbers("--shard I/N", text.partition("/")[::2])
    if not 1 <= number <= count:
        raise InputError(f"--shard is {text}, but shards are numbered from 1/{count}")
    return number, count


def _show_estimate(options: "Options", prices: "Prices | None", as_json: bool) -> None:
    from toolsift.analysis.figures import number
    from toolsift.bench.estimate import estimate

    estimates = estimate(options, prices)
    if as_json:
        print_json(estimates)
        return
    print_table(
        ["Condition", "Episodes", "Calls", "At most", "Input tokens", "Output tokens", "Cost"],
        [
            [
                name,
                *map(
                    number, (e.episodes, e.calls, e.calls_at_most, e.input_tokens, e.output_tokens)
                ),
                number(e.cost, 2),
            ]
            for name, e in estimates.items()
        ],
    )
    say("\nFor an agent that makes no mistake, with nothing cached. No model was called.")
