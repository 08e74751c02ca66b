"""Turn a Llama or SmolLM3 checkpoint into an OpenVINO graph with 8-bit weights.

The graph is only ever run after GenAI has rewritten it for paged attention. That rewrite finds
attention by pattern (state, Gather, Concat, repeated heads, SDPA) and supplies the causal mask.
"""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from toolsift.errors import InputError
from toolsift.models.local.checkpoint import Checkpoint, fingerprint, weight_files
from toolsift.models.local.runtime import ops, ov
from toolsift.storage import cache_dir, digest, replacing

# Raise this when the graph changes, so that cached ones are built again.
GRAPH_VERSION = 1
EMBEDDINGS = "model.embed_tokens"

Node = Any


def converted(checkpoint: Checkpoint) -> Path:
    """The folder that holds this checkpoint's graph, built on first use."""
    home = cache_dir("local", digest([GRAPH_VERSION, fingerprint(checkpoint.folder)])[:16])
    folder = home / "graph"
    with FileLock(home / "lock"):
        if not folder.exists():
            for abandoned in home.glob(".partial-*"):
                shutil.rmtree(abandoned)
            try:
                model = _Builder(checkpoint).model()
            except (KeyError, SafetensorError) as error:
                raise InputError(
                    f"{checkpoint.folder}: missing or damaged weights ({error}); fetch them again"
                ) from None
            with replacing(folder) as scratch:
                scratch.mkdir()
                ov.save_model(model, scratch / "openvino_model.xml", compress_to_fp16=False)
    return folder


def quantise(matrix: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Bytes, with a zero point and a scale for each row: `(bytes - zero) * scale`."""
    low = matrix.min(axis=1, keepdims=True).clip(max=0)
    high = matrix.max(axis=1, keepdims=True).clip(min=0)
    scale = np.maximum((high - low) / 255, np.float32(1e-12))
    zero = np.rint(-low / scale)
    levels = matrix / scale
    levels += zero
    np.rint(levels, out=levels).clip(0, 255, out=levels)
    return levels.astype(np.uint8), zero.astype(np.uint8), scale


def _ints(value: int | list[int]) -> Node:
    return ops.constant(np.array(value, np.int64))


def _float(value: float) -> Node:
    return ops.constant(np.full((1, 1, 1), value, np.float32))


def _input(name: str, shape: list[int], dtype: type) -> Node:
    node = ops.parameter(shape, dtype, name=name)
    node.output(0).set_names({name})
    return node


class _Builder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.shape = checkpoint
        files: list[Any] = [safe_open(path, "numpy") for path in weight_files(checkpoint.folder)]
        self.files = {name: file for file in files for name in file.keys()}  # noqa: SIM118
        self.ids = _input("input_ids", [-1, -1], np.int64)
        self.mask = _input("attention_mask", [-1, -1], np.int64)
        self.positions = _input("position_ids", [-1, -1], np.int64)
        self.beams = _input("beam_idx", [-1], np.int32)
        self.cos, self.sin = self.angles()
        self.sinks: list[Node] = []

    def model(self) -> Any:
        embeddings = self.matrix(EMBEDDINGS)
        x = ops.gather(embeddings, self.ids, _ints(0))
        for index, rotary in enumerate(self.shape.rotary):
            layer = f"model.layers.{index}"
            normed = self.norm(x, f"{layer}.input_layernorm")
            x = ops.add(x, self.attention(normed, f"{layer}.self_attn", rotary))
            normed = self.norm(x, f"{layer}.post_attention_layernorm")
            x = ops.add(x, self.feed_forward(normed, f"{layer}.mlp"))
        head = "lm_head" if "lm_head.weight" in self.files else EMBEDDINGS
        logits = self.linear(self.norm(x, "model.norm"), head)
        logits.output(0).set_names({"logits"})
        inputs = [self.ids, self.mask, self.positions, self.beams]
        return ov.Model([ops.result(logits)], self.sinks, inputs)

    def weight(self, name: str) -> Any:
        key = f"{name}.weight"
        return self.files[key].get_tensor(key).astype(np.float32)

    def matrix(self, name: str) -> Node:
        levels, zero, scale = map(ops.constant, quantise(self.weight(name)))
        centred = ops.subtract(ops.convert(levels, np.float32), ops.convert(zero, np.float32))
        return ops.multiply(centred, scale)

    def linear(self, x: Node, name: str) -> Node:
        return ops.matmul(x, self.matrix(name), False, True)

    def norm(self, x: Node, name: str) -> Node:
        variance = ops.reduce_mean(ops.power(x, _float(2)), _ints([-1]), True)
        root = ops.sqrt(ops.add(variance, _float(self.shape.norm_epsilon)))
        unit = ops.multiply(x, ops.power(root, _float(-1)))
        return ops.multiply(ops.constant(self.weight(name).reshape(1, 1, -1)), unit)

    def feed_forward(self, x: Node, name: str) -> Node:
        gate = ops.swish(self.linear(x, f"{name}.gate_proj"))
        gated = ops.multiply(gate, self.linear(x, f"{name}.up_proj"))
        return self.linear(gated, f"{name}.down_proj")

    def attention(self, x: Node, name: str, rotary: bool) -> Node:
        query = self.heads(self.linear(x, f"{name}.q_proj"), self.shape.heads)
        key = self.heads(self.linear(x, f"{name}.k_proj"), self.shape.kv_heads)
        value = self.heads(self.linear(x, f"{name}.v_proj"), self.shape.kv_heads)
        if rotary:
            query, key = self.rotate(query), self.rotate(key)
        keys, values = self.remember(key, f"{name}.key"), self.remember(value, f"{name}.value")
        mask = ops.unsqueeze(ops.convert(self.mask, np.float32), _ints([1, 2]))
        mixed = ops.scaled_dot_product_attention(query, keys, values, mask)
        merged = ops.reshape(ops.transpose(mixed, _ints([0, 2, 1, 3])), _ints([0, 0, -1]), True)
        return self.linear(merged, f"{name}.o_proj")

    def heads(self, x: Node, count: int) -> Node:
        split = ops.reshape(x, _ints([0, 0, count, self.shape.head_size]), True)
        return ops.transpose(split, _ints([0, 2, 1, 3]))

    def angles(self) -> list[Node]:
        size = self.shape.head_size
        rates = self.shape.rope_theta ** (-np.arange(0, size, 2) / size)
        angles = np.outer(np.arange(self.shape.context), np.tile(rates, 2))
        tables = [ops.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
        return [ops.unsqueeze(ops.gather(t, self.positions, _ints(0)), _ints(1)) for t in tables]

    def rotate(self, x: Node) -> Node:
        first, second = ops.split(x, _ints(-1), 2).outputs()
        turned = ops.concat([ops.multiply(second, np.float32(-1)), first], -1)
        return ops.add(ops.multiply(x, self.cos), ops.multiply(turned, self.sin))

    def remember(self, new: Node, name: str) -> Node:
        """Append to the layer's past keys or values, and repeat them for each query head."""
        heads, kv_heads, size = self.shape.heads, self.shape.kv_heads, self.shape.head_size
        info = ov.op.util.VariableInfo()
        info.data_shape = ov.PartialShape([-1, kv_heads, -1, size])
        info.data_type = ov.Type.f32
        info.variable_id = name
        state = ov.op.util.Variable(info)
        batch = ops.gather(ops.shape_of(self.ids), _ints([0]), _ints(0))
        empty = ops.broadcast(np.float32(0), ops.concat([batch, _ints([kv_heads, 0, size])], 0))
        past = ops.gather(ops.read_value(empty, state), self.beams, _ints(0))
        whole = ops.concat([past, new], 2)
        self.sinks.append(ops.assign(whole, state))
        if heads == kv_heads:
            return whole
        copies = _ints([1, 1, heads // kv_heads, 1, 1])
        repeated = ops.broadcast(ops.unsqueeze(whole, _ints(2)), copies, None, "BIDIRECTIONAL")
        return ops.reshape(repeated, _ints([0, heads, -1, size]), True)
