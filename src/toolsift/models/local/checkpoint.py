"""A model's published files: fetched from the hub or found in a folder, then checked."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolsift.errors import InputError
from toolsift.models.chat import ModelError
from toolsift.storage import digest, read_json, read_text

# The graph is right only for these values; the first is what an absent key means.
SUPPORTED: dict[str, tuple[Any, ...]] = {
    "model_type": ("llama", "smollm3"),
    "hidden_act": ("silu",),
    "attention_bias": (False,),
    "mlp_bias": (False,),
    "use_sliding_window": (False,),
    "quantization_config": (None,),
    "rope_type": ("default",),
}


@dataclass(frozen=True)
class Checkpoint:
    """`rotary` says, for each layer, whether it applies rotary position embeddings."""

    folder: Path
    heads: int
    kv_heads: int
    head_size: int
    rotary: tuple[bool, ...]
    rope_theta: float
    norm_epsilon: float
    context: int
    end_tokens: frozenset[int]
    template: str


def fetch(model: str) -> Path:
    if Path(model).is_dir():
        return Path(model)

    from httpx2 import HTTPError
    from huggingface_hub import snapshot_download

    try:
        patterns = ["config.json", "tokenizer*.json", "chat_template.jinja", "model*.safetensors"]
        return Path(snapshot_download(model, allow_patterns=patterns))
    except (OSError, ValueError, HTTPError) as error:
        raise ModelError(
            f"{model!r} is not a folder, and could not be downloaded from Hugging Face; check the "
            "name and the network. To go on without it, give a folder as local:FOLDER, a model "
            "server as openai:MODEL with --base-url, or, for `bench`, --agent ceiling."
        ) from error


def weight_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("model*.safetensors"))


def fingerprint(folder: Path) -> str:
    """Changes when a model's file does, without reading gigabytes."""
    files = [*weight_files(folder), *sorted(folder.glob("*.json")), *folder.glob("*.jinja")]
    return digest([(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files])


def read_checkpoint(folder: Path) -> Checkpoint:
    path = folder / "config.json"
    config = read_json(path)
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    config = {**config, **rope, "rope_type": rope.get("rope_type", rope.get("type", "default"))}
    for key, values in SUPPORTED.items():
        if config.get(key, values[0]) not in values:
            raise InputError(
                f"{path}: the local engine does not support {key}={config[key]!r}; "
                "serve this model yourself and use `openai:MODEL` with its address"
            )
    if not weight_files(folder):
        raise InputError(f"{folder}: no model*.safetensors file; save the weights in that format")
    try:
        heads, end = config["num_attention_heads"], config["eos_token_id"]
        rotary = config.get("no_rope_layers") or [1] * config["num_hidden_layers"]
        return Checkpoint(
            folder=folder,
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_size=config.get("head_dim") or config["hidden_size"] // heads,
            # Despite that key's name, 1 marks a layer that does rotate.
            rotary=tuple(map(bool, rotary)),
            rope_theta=config["rope_theta"],
            norm_epsilon=config["rms_norm_eps"],
            context=config["max_position_embeddings"],
            end_tokens=frozenset(end if isinstance(end, list) else [end]),
            template=_template(folder),
        )
    except KeyError as error:
        raise InputError(f"{path}: the key {error} is missing") from None


def _template(folder: Path) -> str:
    if (path := folder / "chat_template.jinja").exists():
        return read_text(path)
    template = read_json(folder / "tokenizer_config.json").get("chat_template")
    if not isinstance(template, str):
        raise InputError(f"{folder}: no chat template; choose an instruction-tuned model")
    return template
