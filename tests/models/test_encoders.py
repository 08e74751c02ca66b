import json

import numpy as np
import pytest
from safetensors.numpy import save_file
from scipy.special import erf, expit, softmax
from support.provider import error
from tokenizers import Tokenizer, models, pre_tokenizers

from toolsift import Catalog, InputError, Router, Tool, ToolsiftError
from toolsift.models.encoder import load_encoder, unit

WIDTH, HEADS, LAYERS, WORDS = 32, 2, 2, list("abcdefgh")
TEXTS = ["a b c d e f g h a", "h c a", "b a c d"]


class Weights(dict):
    """Draws each tensor when the reference model first asks for it."""

    def __call__(self, name, *shape):
        if name not in self:
            draw = np.random.default_rng(len(self)).normal(size=shape)
            self[name] = (draw / shape[-1] ** 0.5 if len(shape) == 2 else 1 + draw / 4).astype("f")
        return self[name]

    def dense(self, x, name, size=WIDTH, bias=True):
        y = x @ self(f"{name}.weight", size, x.shape[-1]).T
        return y + self(f"{name}.bias", size) if bias else y

    def norm(self, x, name, bias=True):
        y = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return y * self(f"{name}.weight", WIDTH) + (self(f"{name}.bias", WIDTH) if bias else 0)


def attend(query, key, value, turn=lambda x: x, mask=0):
    query, key, value = (x.reshape(len(x), HEADS, -1).swapaxes(0, 1) for x in (query, key, value))
    scores = turn(query) @ turn(key).swapaxes(1, 2) / (WIDTH / HEADS) ** 0.5
    return (softmax(scores + mask, axis=-1) @ value).swapaxes(0, 1).reshape(-1, WIDTH)


def bert(w, ids, first=0):
    x = w("embeddings.word_embeddings.weight", len(WORDS), WIDTH)[ids]
    x = x + w("embeddings.position_embeddings.weight", 130, WIDTH)[first : first + len(ids)]
    x = x + w("embeddings.token_type_embeddings.weight", 2, WIDTH)[0]
    x = w.norm(x, "embeddings.LayerNorm")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        y = attend(*(w.dense(x, f"{layer}.attention.self.{p}") for p in ("query", "key", "value")))
        y = w.dense(y, f"{layer}.attention.output.dense")
        x = w.norm(x + y, f"{layer}.attention.output.LayerNorm")
        y = w.dense(x, f"{layer}.intermediate.dense", 64)
        y = w.dense(y * (1 + erf(y / 2**0.5)) / 2, f"{layer}.output.dense")
        x = w.norm(x + y, f"{layer}.output.LayerNorm")
    return x


def modernbert(w, ids):
    x = w("embeddings.tok_embeddings.weight", len(WORDS), WIDTH)[ids]
    x, places = w.norm(x, "embeddings.norm", False), np.arange(len(ids))
    window = np.where(abs(places - places[:, None]) <= 2, 0, -np.inf)
    for number, (theta, mask) in enumerate([(1000, 0), (10, window)]):

        def turn(heads, theta=theta):
            pairs = heads[..., :8] + 1j * heads[..., 8:]
            pairs = pairs * np.exp(1j * np.outer(places, theta ** (-np.arange(8) / 8)))
            return np.concatenate([pairs.real, pairs.imag], -1)

        layer = f"layers.{number}"
        y = w.norm(x, f"{layer}.attn_norm", False) if number else x
        y = attend(*np.split(w.dense(y, f"{layer}.attn.Wqkv", 3 * WIDTH, False), 3, -1), turn, mask)
        x = x + w.dense(y, f"{layer}.attn.Wo", bias=False)
        y = w.dense(w.norm(x, f"{layer}.mlp_norm", False), f"{layer}.mlp.Wi", 128, False)
        signal, gate = np.split(y, 2, -1)
        x = x + w.dense(signal * expit(signal) * gate, f"{layer}.mlp.Wo", bias=False)
    return w.norm(x, "final_norm", False)


REFERENCES = {"bert": bert, "xlm-roberta": lambda w, ids: bert(w, ids, 2), "modernbert": modernbert}


def write_model(folder, kind, weights, pooling="mean_tokens", stages=("Transformer", "Pooling")):
    (folder / "1_Pooling").mkdir(parents=True)
    config = {
        "model_type": kind,
        "hidden_size": WIDTH,
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "layer_norm_eps": 1e-5,
        "pad_token_id": 1,
        "local_attention": 4,
        "global_attn_every_n_layers": 2,
        "global_rope_theta": 1000,
        "local_rope_theta": 10,
        "hidden_activation": "silu",
    }
    for name, value in {
        "config.json": config,
        "modules.json": [{"type": f"sentence_transformers.models.{stage}"} for stage in stages],
        "1_Pooling/config.json": {f"pooling_mode_{pooling}": True},
    }.items():
        (folder / name).write_text(json.dumps(value))
    tokenizer = Tokenizer(models.WordLevel({w: n for n, w in enumerate(WORDS)}, unk_token="a"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(folder / "tokenizer.json")
    save_file(weights, folder / "model.safetensors")
    return folder


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TOOLSIFT_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize(
    ("kind", "pooling"),
    [("bert", "mean_tokens"), ("xlm-roberta", "cls_token"), ("modernbert", "cls_token")],
)
def test_the_int8_graph_agrees_with_a_plain_numpy_model(empty_cache, tmp_path, kind, pooling):
    weights = Weights()
    states = [REFERENCES[kind](weights, list(map(WORDS.index, text.split()))) for text in TEXTS]
    encoder = load_encoder(write_model(tmp_path / "model", kind, weights, pooling))
    for reading, expected in zip(encoder.read(TEXTS), states, strict=True):
        own = expected[1:-1]
        assert reading.directions == pytest.approx(unit(own - own.mean(axis=0)), abs=0.08)
        vector = expected[0] if pooling == "cls_token" else expected.mean(axis=0)
        assert reading.vector @ unit(vector) > 0.999


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "t5"}, "'t5' model; use one of type bert"),
        ({"pooling": "max_tokens"}, "does more than"),
        ({"stages": ("Transformer", "Pooling", "Dense")}, "does more than"),
        ({}, "has no embeddings.word_embeddings.weight"),
    ],
)
def test_a_model_that_would_give_wrong_vectors_is_refused(empty_cache, tmp_path, options, message):
    options = {"kind": "bert", "weights": {"other": np.zeros(1, "f")}, **options}
    with pytest.raises(InputError, match=message):
        load_encoder(write_model(tmp_path / "model", **options))
    assert not [path for path in (tmp_path / "cache" / "encoders").iterdir() if path.is_dir()]


def test_a_name_that_is_no_model_is_explained(empty_cache, tmp_path):
    with pytest.raises(InputError, match="not a folder"):
        load_encoder("./no such folder")
    with pytest.raises(InputError, match=r"has no config\.json"):
        load_encoder(tmp_path)


def test_the_default_encoder_gives_unit_vectors_that_ignore_their_batch():
    texts = ["refund the payment", "支払いを返金して", "water the plants", "", "long " * 5000]
    vectors = load_encoder().encode(texts)
    assert vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.1
    assert np.array_equal(load_encoder().encode(texts[1:2])[0], vectors[1])
    assert load_encoder().encode([]).shape == (0, vectors.shape[1])


def test_an_embeddings_endpoint_drives_the_router(provider, monkeypatch):
    def embed(body):
        rows = [[3, 0] if "zulu" in text or "q" in text else [0, 3] for text in body["input"]]
        data = [{"index": index, "embedding": row} for index, row in enumerate(rows)]
        return 200, {"data": data[::-1]}, {}

    provider.intercept = embed
    monkeypatch.setenv("OPENAI_API_KEY", "a-secret")
    router = Router(Catalog([Tool("alpha"), Tool("zulu")]), load_encoder("openai:e", provider.url))
    assert router.route("qqq", 1)[0].name == "zulu"
    assert "a-secret" not in json.dumps(router.settings)
    provider.script(error(401, "wrong key"))
    with pytest.raises(ToolsiftError, match=r"the encoder e at .*wrong key"):
        router.route("another request")
