"""Fetch a sentence-transformers model and write the files that `OnnxEncoder` runs."""

import hashlib
import re
import shutil
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from toolsift.errors import InputError
from toolsift.models import adapter
from toolsift.models.encoder import DEFAULT
from toolsift.models.encoder_graph import ARCHITECTURES, build_graph, quantize
from toolsift.models.hub import download
from toolsift.storage import read_json, write_json

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_POOLINGS = {"pooling_mode_cls_token": "cls", "pooling_mode_mean_tokens": "mean"}
_WITHOUT = (
    "To go on without an encoder, route by words alone: Router(catalog, encoder=None) in Python, "
    "--encoder none for `route`, `eval` and `serve`, or --router lexical for `bench`."
)


def convert(name: str, folder: Path, version: int, adapted: bool) -> None:
    config = read_json(_fetch(name, "config.json"))
    if config.get("model_type") not in ARCHITECTURES:
        raise InputError(
            f"the encoder {name} is a {config.get('model_type')!r} model; use one of type "
            f"{', '.join(ARCHITECTURES)}, or serve it and name it as openai:MODEL"
        )
    pooling = _pooling(name)
    checkpoint = _fetch(name, "model.safetensors")
    # safetensors reads bfloat16 because onnx has taught numpy that type.
    weights = {key: value.astype(np.float32) for key, value in load_file(checkpoint).items()}
    _, table_name = ARCHITECTURES[config["model_type"]]
    if table_name not in weights:
        raise InputError(f"the encoder {name} has no {table_name}; use a sentence-embedding model")
    with checkpoint.open("rb") as file:
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    settings = {"model": name, "weights": sha256, "pooling": pooling, "format": version}
    head = None
    if adapted and sha256 == adapter.BASE:
        weights, head = adapter.adapt(weights)
        settings["adapter"] = adapter.fingerprint()
    table, scales = quantize(weights[table_name])
    folder.mkdir()
    np.save(folder / "table.npy", table)
    np.save(folder / "scales.npy", scales)
    (folder / "model.onnx").write_bytes(build_graph(weights, config, head).SerializeToString())
    shutil.copyfile(_fetch(name, "tokenizer.json"), folder / "tokenizer.json")
    write_json(folder / "settings.json", settings)


def _pooling(name: str) -> str:
    stages = {module["type"].rsplit(".")[-1] for module in read_json(_fetch(name, "modules.json"))}
    config = read_json(_fetch(name, "1_Pooling/config.json"))
    modes = [mode for key, mode in _POOLINGS.items() if config.get(key)]
    modes = modes or [config.get("pooling_mode")]
    if stages - {"Transformer", "Pooling", "Normalize"} or modes not in (["cls"], ["mean"]):
        raise InputError(
            f"the encoder {name} does more than take its first token or the mean of its tokens; "
            "serve it and name it as openai:MODEL"
        )
    return modes[0]


def _fetch(name: str, file: str) -> Path:
    if Path(name).is_dir():
        if not Path(name, file).is_file():
            raise InputError(f"the encoder folder {name} has no {file}")
        return Path(name, file)
    if not _HUB_NAME.fullmatch(name):
        raise InputError(
            f"the encoder {name!r} is not a folder, an OWNER/MODEL name or openai:MODEL"
        )
    return download(name, file, _WITHOUT, adapter.REVISION if name == DEFAULT else None)
