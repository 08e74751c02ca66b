"""The adapter that fits the default encoder to matching requests with tools.

It holds a low-rank change to each layer, and a head that reads token states. `training/` makes it.
"""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from toolsift.models.encoder import Encoder, Floats

FILE = Path(__file__).with_name("adapter.safetensors")
# The only checkpoint that it suits: its commit on the hub, and its SHA-256.
REVISION = "d6cffd338414d6a1c1f5decfad5fec62eebc90d5"
BASE = "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283"


@cache
def fingerprint() -> str:
    return hashlib.sha256(FILE.read_bytes()).hexdigest()


def is_adapted(encoder: Encoder | None) -> bool:
    return encoder is not None and encoder.settings.get("adapter") == fingerprint()


def adapt(weights: Mapping[str, Floats]) -> tuple[dict[str, Floats], tuple[Floats, Floats]]:
    """The changed weights; and the head's weight and bias, which give a token's direction and then
    its log-odds that the text needs a look-up."""
    from safetensors.numpy import load_file

    parts = {name: value.astype(np.float32) for name, value in load_file(FILE).items()}
    changed = dict(weights)
    for layer in (name.removesuffix(".up") for name in parts if name.endswith(".up")):
        change = parts[f"{layer}.up"] @ parts[f"{layer}.down"]
        changed[f"{layer}.weight"] = weights[f"{layer}.weight"] + change
    weight = np.concatenate([parts["projection"], parts["indirect.weight"]])
    return changed, (weight, np.pad(parts["indirect.bias"], (len(parts["projection"]), 0)))
