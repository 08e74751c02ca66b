"""The encoder with its adapter, and a differentiable copy of the router's scoring."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import log1p

import numpy as np
import torch
from batches import Batch
from peft import LoraConfig, get_peft_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoModel, AutoTokenizer

from toolsift.models.adapter import REVISION
from toolsift.models.encoder import DEFAULT, MAX_TOKENS
from toolsift.routing.vectors import TOOL_TOKENS

RANK, WIDTH = 32, 128
LAYERS = ["query", "key", "value", "attention.output.dense", "intermediate.dense", "output.dense"]
# Texts of a like length run together, so that little of the work is padding.
CHUNK = 24
SHARPNESS = 25.0
LOOK_UP = 0.3


class Adapted(nn.Module):
    def __init__(self, tool_texts: Sequence[str]) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(DEFAULT, revision=REVISION)
        base = AutoModel.from_pretrained(
            DEFAULT,
            revision=REVISION,
            add_pooling_layer=False,
            dtype=torch.float32,
            hidden_dropout_prob=0,
            attention_probs_dropout_prob=0,
        )
        lora = LoraConfig(r=RANK, lora_alpha=RANK, target_modules=LAYERS)
        self.encoder = get_peft_model(base, lora)
        spelt = [self._ids(text) for text in tool_texts]
        counts = Counter(token for ids in spelt for token in set(ids))
        self.rarity = lambda token: log1p(len(spelt) / counts.get(token, 1))
        with torch.no_grad():
            _, states = self._read(spelt[:: len(spelt) // 400 + 1])
            axes = torch.linalg.svd(torch.cat([s - s.mean(0) for s in states]), False).Vh
        self.projection = nn.Parameter(axes[:WIDTH].clone())
        # A step's odds of being the wish, which serve training alone; and those of a look-up.
        self.signals = nn.Linear(base.config.hidden_size, 2)
        nn.init.zeros_(self.signals.weight)
        # Logs of: words, sentence, text tokens, name tokens, context, strong part.
        self.logs = nn.Parameter(torch.tensor([0.5, SHARPNESS, 6, 5, 0.5, 0.3]).log())

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        words, sentence, text_tokens, name_tokens, context, strong = self.logs.exp()
        tools = [self._ids(text) for text in batch.tools]
        pieces = [[self._ids(piece) for piece in request.pieces] for request in batch.requests]
        firsts, states = self._read(tools + [[t for ids in each for t in ids] for each in pieces])
        count = len(tools)

        rows, vectors, means, wholes, offset = [], [], [], [], 0
        for request, each, first, found in zip(
            batch.requests, pieces, firsts[count:], states[count:], strict=True
        ):
            starts, whole = [0, *accumulate(map(len, each))], len(rows)
            for step in request.steps:
                start = min(starts[step.span.start], len(found) - 1)
                stop = max(min(starts[step.span.stop], len(found)), start + 1)
                means.append(found[start:stop].mean(0))
                vectors.append(means[-1] if len(rows) > whole else first)
                rows.append(slice(offset + start, offset + stop))
                wholes.append(whole)
            offset += len(found)
        whole_of = torch.tensor(wholes)
        tops, owner = whole_of.unique(return_inverse=True)

        cosines = F.normalize(torch.stack(vectors)) @ F.normalize(torch.stack(firsts[:count])).T
        dots = self._directions(states[count:]) @ self._directions(states[:count], TOOL_TOKENS).T
        nearest = torch.stack([dots.detach()[span].max(0).indices + span.start for span in rows])
        text, name = dots.gather(0, nearest) @ self._shares(tools)
        cover = text_tokens * text + name_tokens * name
        rough = words * torch.tensor(np.concatenate([r.words for r in batch.requests]))
        rough = rough + sentence * cosines
        is_part = (whole_of != torch.arange(len(rows)))[:, None]
        fine = rough + cover + context * rough[whole_of] * is_part

        wish, indirect = self.signals(torch.stack(means)).T
        strength = (rough + cover).logsumexp(1)
        prior = torch.tensor([step.odds for request in batch.requests for step in request.steps])
        share = torch.sigmoid(prior + wish + strong * (strength - strength[whole_of]))
        wanted, look_ups = (torch.zeros(len(tops), count, dtype=torch.bool) for _ in range(2))
        for row, request in enumerate(batch.requests):
            wanted[row, request.wanted], look_ups[row, request.look_ups] = True, True
        missed = torch.log1p(-0.999 * share[:, None] * fine.softmax(1))
        missed = torch.zeros(len(tops), count).index_add(0, owner, missed)
        chances = -torch.expm1(missed)
        steps = -(chances[wanted] + 1e-6).log().sum() - missed[~(wanted | look_ups)].sum()
        return {
            "steps": 0.5 * steps / wanted.sum(),
            "meaning": _choice((sentence * cosines + cover)[tops], wanted, look_ups),
            "sentence": 0.5 * _choice(SHARPNESS * cosines[tops], wanted, look_ups),
            "indirect": 0.5
            * F.binary_cross_entropy_with_logits(indirect[tops], look_ups.any(1).float()),
        }

    def export(self, keep: float) -> dict[str, np.ndarray]:
        """What `toolsift.models.adapter` reads, with this share of the change to each layer."""
        arrays = {
            "projection": self.projection,
            "indirect.weight": self.signals.weight[1:],
            "indirect.bias": self.signals.bias[1:],
        }
        for name, layer in self.encoder.base_model.model.named_modules():
            if isinstance(layer, LoraLayer):
                arrays[f"{name}.down"] = layer.lora_A["default"].weight
                arrays[f"{name}.up"] = keep * layer.lora_B["default"].weight
        return {name: value.detach().half().contiguous().numpy() for name, value in arrays.items()}

    def _ids(self, text: str) -> list[int]:
        ids = self.tokenizer.backend_tokenizer.encode(text.strip(), add_special_tokens=False).ids
        return ids[: MAX_TOKENS - 2]

    def _read(self, texts: list[list[int]]) -> tuple[list[Tensor], list[Tensor]]:
        """Each text's first state, and the states of its own tokens."""
        marks = self.tokenizer
        rows = [[marks.cls_token_id, *ids[: MAX_TOKENS - 2], marks.sep_token_id] for ids in texts]
        order = sorted(range(len(rows)), key=lambda at: len(rows[at]))
        found = {}
        for start in range(0, len(order), CHUNK):
            chunk = order[start : start + CHUNK]
            ids = nn.utils.rnn.pad_sequence(
                [torch.tensor(rows[at]) for at in chunk], True, marks.pad_token_id
            )
            with torch.autocast("cpu", torch.bfloat16):
                states = self.encoder(ids, ids != marks.pad_token_id).last_hidden_state
            found.update(zip(chunk, states.float().unbind(), strict=True))
        firsts = [found[at][0] for at in range(len(rows))]
        return firsts, [found[at][1 : len(row) - 1] for at, row in enumerate(rows)]

    def _directions(self, states: list[Tensor], limit: int | None = None) -> Tensor:
        centred = torch.cat([(each - each.mean(0))[:limit] for each in states])
        return F.normalize(centred @ self.projection.T)

    def _shares(self, tools: list[list[int]]) -> Tensor:
        """Each token's share of its tool's text, and of its name: [2, tokens, tools]."""
        blocks: tuple[list[Tensor], list[Tensor]] = ([], [])
        for ids in (ids[:TOOL_TOKENS] for ids in tools):
            tokens = self.tokenizer.convert_ids_to_tokens(ids)
            end = next((at for at, token in enumerate(tokens) if ":" in token), len(ids))
            rarity = torch.tensor([self.rarity(token) for token in ids])
            for block, weights in zip(
                blocks, (rarity, rarity * (torch.arange(len(ids)) < end)), strict=True
            ):
                block.append((weights / (weights.sum() + 1e-9))[:, None])
        return torch.stack([torch.block_diag(*block) for block in blocks])


def _choice(scores: Tensor, wanted: Tensor, look_ups: Tensor) -> Tensor:
    """Each needed tool against those that are not needed."""
    others = scores.masked_fill(wanted | look_ups, -1e4).logsumexp(1, keepdim=True)
    weights = wanted + LOOK_UP * look_ups
    return (F.softplus(others - scores) * weights).sum() / weights.sum()
