"""A chat model from its name on the command line."""

from toolsift.errors import InputError
from toolsift.models.chat import ChatModel

PROVIDERS = ("local", "openai", "anthropic")


def parse_spec(spec: str) -> tuple[str, str]:
    """A provider and its model, or else a module and its callable."""
    kind, _, name = spec.partition(":")
    if kind != "local" and not (kind and name):
        raise InputError(
            f"{spec!r} is not local[:MODEL], openai:MODEL, anthropic:MODEL or module:callable"
        )
    return kind, name


def load_model(
    spec: str,
    base_url: str | None = None,
    concurrency: int | None = None,
    max_tokens: int | None = None,
) -> ChatModel:
    """`spec` is `local[:MODEL]`, `openai:MODEL`, `anthropic:MODEL` or `module:callable`."""
    kind, name = parse_spec(spec)
    given = {"concurrency": concurrency, "max_tokens": max_tokens}
    limit = {name: value for name, value in given.items() if value}
    if kind == "local":
        from toolsift.models.local.model import DEFAULT_MODEL, LocalModel

        return LocalModel(name or DEFAULT_MODEL, **limit)
    if kind == "openai":
        from toolsift.models.openai_chat import OpenAIModel

        return OpenAIModel(name, base_url, **limit)
    if kind == "anthropic":
        from toolsift.models.anthropic_chat import AnthropicModel

        return AnthropicModel(name, base_url, **limit)
    from toolsift.models.function import FunctionModel

    if max_tokens:
        raise InputError(f"{spec} is a function, so it sets its own limit on a reply's tokens")
    return FunctionModel(spec, **limit)
