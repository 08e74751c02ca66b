"""The options that `route` and `eval` share, and the router that they describe."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from toolsift.catalog import Catalog
    from toolsift.routing.router import Router

Sources = Annotated[
    list[str],
    typer.Option(
        "--tools",
        metavar="SOURCE",
        help="A tool list, an OpenAPI document or an MCP config. Repeat it for several.",
    ),
]
Size = Annotated[int, typer.Option("-k", "--k", min=1, help="How many tools a shortlist holds.")]
EncoderName = Annotated[
    str | None,
    typer.Option(
        "--encoder",
        metavar="NAME",
        help="A Hugging Face model, a folder, openai:MODEL, or none to route by words alone.",
    ),
]
AssistantName = Annotated[
    str | None,
    typer.Option(
        "--assistant",
        metavar="MODEL",
        help="A chat model that restates each request: local, openai:MODEL or anthropic:MODEL.",
    ),
]


def make_router(
    catalog: "Catalog", encoder: str | None, assistant: str | None, base_url: str | None
) -> "Router":
    from toolsift.models.encoder import DEFAULT, load_encoder
    from toolsift.models.load import load_model
    from toolsift.routing.router import Router

    model = load_model(assistant, base_url) if assistant else None
    if encoder == "none":
        return Router(catalog, None, model)
    return Router(catalog, load_encoder(encoder, base_url) if encoder else DEFAULT, model)
