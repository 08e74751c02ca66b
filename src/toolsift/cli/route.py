"""`toolsift route`."""

from typing import Annotated

import typer

from toolsift.cli.options import BaseUrlOption
from toolsift.cli.output import JsonFlag, print_json, print_table, warn
from toolsift.cli.router_options import AssistantName, EncoderName, Size, Sources, make_router


def route(
    request: Annotated[str, typer.Argument(help="What you want done, in any language.")],
    tools: Sources,
    k: Size = 5,
    encoder: EncoderName = None,
    assistant: AssistantName = None,
    base_url: BaseUrlOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the shortlist for a request, and why each tool is on it."""
    from toolsift.catalog import Catalog
    from toolsift.routing.request import recent_texts

    # An empty request should fail before any model is downloaded.
    recent_texts(request)
    shortlist = make_router(Catalog.load(*tools), encoder, assistant, base_url).explain(request, k)
    if as_json:
        matches = [
            {"name": m.tool.name, "effect": m.tool.effect, "score": m.score, "reasons": m.reasons}
            for m in shortlist.matches
        ]
        doubt = shortlist.probably_nothing_fits
        print_json({"tools": matches, "fit": shortlist.fit, "probably_nothing_fits": doubt})
        return
    print_table(
        ["Tool", "Effect", "Score", "Why"],
        [
            (m.tool.name, m.tool.effect.value, f"{m.score:.2f}", "; ".join(m.reasons))
            for m in shortlist.matches
        ],
    )
    if shortlist.probably_nothing_fits:
        warn(f"Probably nothing fits: the chance that a tool serves this is {shortlist.fit:.0%}.")
