"""Turn a BERT, XLM-RoBERTa or ModernBERT checkpoint into an int8 ONNX graph.

The graph maps one text's token embeddings, [1, tokens, width], to its token states. Taking one
text at a time needs no padding, and makes a vector independent of what it was encoded with.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from toolsift.models.encoder import MAX_TOKENS, Floats

_CONTRIB = "com.microsoft"
# With larger weights, int8 sums overflow on x86 processors that lack VNNI.
_WEIGHT_PEAK = 64


class _Graph:
    def __init__(self, weights: Mapping[str, Floats], config: Mapping[str, Any]) -> None:
        self.weights = weights
        self.heads = config["num_attention_heads"]
        self.epsilon = config["layer_norm_eps"]
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self._quantized: dict[str, tuple[str, str]] = {}

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [name if isinstance(name, str) else self._constant(name) for name in inputs]
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(value, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def linear(self, x: str, weight: Floats, bias: Floats | None = None) -> str:
        """Each token is scaled apart: one scale for all lets an outlier blur the others."""
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        if x not in self._quantized:
            peak = self.op("ReduceMax", self.op("Abs", x), np.array([-1]))
            self._quantized[x] = (
                self.op("QuantizeLinear", self.op("Div", x, peak), step, zero),
                peak,
            )
        tokens, peak = self._quantized[x]
        values, scales = quantize(weight, _WEIGHT_PEAK)
        y = self.op("MatMulIntegerToFloat", tokens, values.T, step, scales, zero, domain=_CONTRIB)
        y = self.op("Mul", y, peak)
        return y if bias is None else self.op("Add", y, bias)

    def dense(self, x: str, name: str) -> str:
        return self.linear(x, self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias"))

    def norm(self, x: str, name: str) -> str:
        terms = [
            self.weights[key] for key in (f"{name}.weight", f"{name}.bias") if key in self.weights
        ]
        return self.op("LayerNormalization", x, *terms, epsilon=self.epsilon)

    def attend(self, query: str, key: str, value: str, bias: str = "") -> str:
        inputs = (query, key, value, "", "", bias)
        return self.op("MultiHeadAttention", *inputs, num_heads=self.heads, domain=_CONTRIB)


def quantize(values: Floats, peak: int = 127) -> tuple[NDArray[np.int8], Floats]:
    """Int8 values and the scale of each run along the last axis."""
    scales = np.maximum(np.abs(values).max(axis=-1), 1e-12) / np.float32(peak)
    return np.rint(values / scales[..., None]).astype(np.int8), scales


def _bert(graph: _Graph, config: Mapping[str, Any]) -> str:
    # RoBERTa numbers its positions from just after the padding token's id.
    first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    places = graph.weights["embeddings.position_embeddings.weight"][first:]
    places = places + graph.weights["embeddings.token_type_embeddings.weight"][0]
    x = graph.op("Add", "embeddings", graph.op("Gather", places, "positions"))
    x = graph.norm(x, "embeddings.LayerNorm")
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        parts = (graph.dense(x, f"{layer}.attention.self.{p}") for p in ("query", "key", "value"))
        y = graph.dense(graph.attend(*parts), f"{layer}.attention.output.dense")
        x = graph.norm(graph.op("Add", x, y), f"{layer}.attention.output.LayerNorm")
        y = graph.op("Gelu", graph.dense(x, f"{layer}.intermediate.dense"))
        y = graph.dense(y, f"{layer}.output.dense")
        x = graph.norm(graph.op("Add", x, y), f"{layer}.output.LayerNorm")
    return x


def _modernbert(graph: _Graph, config: Mapping[str, Any]) -> str:
    size = config["hidden_size"] // graph.heads
    gaps = graph.op("Sub", "positions", graph.op("Transpose", "positions"))
    near = graph.op("LessOrEqual", graph.op("Abs", gaps), np.array(config["local_attention"] // 2))
    window = graph.op("Where", near, np.zeros((1, 1, 1, 1), "f"), np.full((1, 1, 1, 1), -1e9, "f"))
    x = graph.norm("embeddings", "embeddings.norm")
    for number in range(config["num_hidden_layers"]):
        layer = f"layers.{number}"
        local = number % config["global_attn_every_n_layers"] != 0
        theta = config["local_rope_theta" if local else "global_rope_theta"]
        angles = np.outer(np.arange(MAX_TOKENS), theta ** (-np.arange(0, size, 2) / size))
        turn = ("positions", np.cos(angles).astype("f"), np.sin(angles).astype("f"))
        y = graph.norm(x, f"{layer}.attn_norm") if number else x
        query, key, value = (
            graph.linear(y, part)
            for part in np.split(graph.weights[f"{layer}.attn.Wqkv.weight"], 3)
        )
        query, key = (graph.op("RotaryEmbedding", z, *turn, domain=_CONTRIB) for z in (query, key))
        y = graph.attend(query, key, value, window if local else "")
        x = graph.op("Add", x, graph.dense(y, f"{layer}.attn.Wo"))
        y = graph.norm(x, f"{layer}.mlp_norm")
        signal, gate = (
            graph.linear(y, part) for part in np.split(graph.weights[f"{layer}.mlp.Wi.weight"], 2)
        )
        if config["hidden_activation"] == "silu":
            signal = graph.op("QuickGelu", signal, alpha=1.0, domain=_CONTRIB)
        else:
            signal = graph.op("Gelu", signal)
        x = graph.op("Add", x, graph.dense(graph.op("Mul", signal, gate), f"{layer}.mlp.Wo"))
    return graph.norm(x, "final_norm")


# For each `model_type`: its layers, and the name of its table of token embeddings.
ARCHITECTURES = {
    "bert": (_bert, "embeddings.word_embeddings.weight"),
    "xlm-roberta": (_bert, "embeddings.word_embeddings.weight"),
    "modernbert": (_modernbert, "embeddings.tok_embeddings.weight"),
}


def build_graph(
    weights: Mapping[str, Floats], config: Mapping[str, Any], head: tuple[Floats, Floats] | None
) -> ModelProto:
    """A `head` is the weight and bias of a second output, made from the states."""
    graph = _Graph(weights, config)
    layers, _ = ARCHITECTURES[config["model_type"]]
    states = layers(graph, config)
    shape: list[int | str] = [1, "tokens", config["hidden_size"]]
    inputs = [
        helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, shape),
        helper.make_tensor_value_info("positions", TensorProto.INT64, shape[:2]),
    ]
    outputs = [helper.make_tensor_value_info(states, TensorProto.FLOAT, shape)]
    if head:
        weight, bias = head
        found = graph.op("Add", graph.op("MatMul", states, weight.T), bias)
        outputs.append(helper.make_tensor_value_info(found, TensorProto.FLOAT, None))
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)],
        ir_version=10,
    )
