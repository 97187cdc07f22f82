"""Runs mDeBERTa on a pair of texts, with the small changes to its weights that `evals.tuning` has learnt."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto
from tokenizers import Tokenizer

from aftermeet.knowledge.embedding import Vectors
from aftermeet.knowledge.graphs import RUNTIME, Weights
from aftermeet.knowledge.transformer import Encoder

MOST_TOKENS = 192
BUCKETS, FARTHEST = 256, 512
POSITIONS = "encoder.rel_embeddings.weight"


class Pairing:
    def __init__(self, tokenizer: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()

    def ids(self, first: str, second: str) -> list[int]:
        """Each may have half of the tokens, and what the other leaves."""
        (start, *one, end), (_, *other, _) = (
            self._tokenizer.encode(text[: 20 * MOST_TOKENS], padding=None, truncation=None).ids
            for text in (first, second)
        )
        room = MOST_TOKENS - 3
        one = one[: max(room // 2, room - len(other))]
        return [start, *one, end, *other[: room - len(one)], end]


def position_rows(length: int) -> NDArray[np.intp]:
    """The row of the positions' table for each distance from 1 - `length` to `length` - 1. Far ones share a row."""
    distances, near = np.arange(1 - length, length), BUCKETS // 2
    far = np.ceil(np.log(np.maximum(np.abs(distances), 1) / near) / np.log((FARTHEST - 1) / near) * (near - 1)) + near
    return np.where(np.abs(distances) <= near, distances, np.sign(distances) * far).astype(np.intp) + BUCKETS


class Tuned(Weights):
    def __init__(self, file: Path, changes: Path) -> None:
        super().__init__(file)
        with np.load(changes) as stored:
            self._changes: dict[str, Vectors] = {name: stored[name].astype(np.float32) for name in stored.files}

    def __getitem__(self, name: str) -> Vectors:
        if name in self._changes:
            return self._changes[name]
        matrix, published = name.removesuffix(".weight"), self.published(name)
        if f"{matrix}.up" not in self._changes:
            return published
        return published + self._changes[f"{matrix}.up"] @ self._changes[f"{matrix}.down"]

    def published(self, name: str) -> Vectors:
        return super().__getitem__(name)


class Deberta:
    def __init__(self, config: Path, tokenizer: Path, weights: Path, changes: Path) -> None:
        tuned = Tuned(weights, changes)
        self._pairing = Pairing(tokenizer)
        self._words = tuned.rows("embeddings.word_embeddings.weight")
        self._session = _Encoder(tuned, json.loads(config.read_text("utf-8"))).session()

    def log_odds(self, first: str, second: str) -> float:
        ids = self._pairing.ids(first, second)
        places = np.arange(len(ids))
        given = {
            "embedded": np.concatenate([self._words[at : at + 1] for at in ids])[None],
            "rows": position_rows(len(ids)),
            "apart": places[:, None] - places + len(ids) - 1,
        }
        return float(self._session.run(None, {name: each.astype(np.float32) for name, each in given.items()})[0].item())


class _Encoder(Encoder):
    def __init__(self, weights: Tuned, settings: dict[str, Any]) -> None:
        super().__init__(weights, settings)
        self._heads = settings["num_attention_heads"]
        self._scale = (3 * settings["hidden_size"] / self._heads) ** -0.5
        self._published, table = weights.published, weights[POSITIONS]
        table = (table - table.mean(axis=1, keepdims=True)) / table.std(axis=1, keepdims=True)
        self._table = table * weights["encoder.LayerNorm.weight"] + weights["encoder.LayerNorm.bias"]
        self._rows, apart = (self._step("Cast", [name], to=TensorProto.INT64) for name in ("rows", "apart"))
        for_each_head = self._constant(np.array([1, self._heads, 1, 1]))
        both_ways = (apart, self._step("Transpose", [apart]))
        self._apart, self._back = (self._step("Expand", [each, for_each_head]) for each in both_ways)

    def session(self) -> onnxruntime.InferenceSession:
        pooled = self._step("Gelu", [self._linear("pooler.dense", self._encoded())], RUNTIME)
        verdict = [self._constant(self._weights[f"verdict.{part}"]) for part in ("weight", "bias")]
        return self._session(["embedded", "rows", "apart"], self._step("Gemm", [pooled, *verdict], transB=1), None)

    def _layer(self, name: str, state: str) -> str:
        query, key, value = (f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value"))
        queries, keys, values = (self._linear(each, state) for each in (query, key, value))
        back = self._step("Transpose", [self._by_distance(keys, query, self._back)], perm=[0, 1, 3, 2])
        bias = self._step("Add", [self._by_distance(queries, key, self._apart), back])
        parts = [queries, keys, values, "", "", bias]
        attended = self._step("MultiHeadAttention", parts, RUNTIME, num_heads=self._heads, scale=self._scale)
        if name == f"encoder.layer.{self._settings['num_hidden_layers'] - 1}":
            # The verdict is read off the first token.
            attended, state = (
                self._step("Gather", [x, self._constant(np.array(0))], axis=1) for x in (attended, state)
            )
        state = self._joined(f"{name}.attention.output", attended, state)
        widened = self._step("Gelu", [self._linear(f"{name}.intermediate.dense", state)], RUNTIME)
        return self._joined(f"{name}.output", widened, state)

    def _linear(self, name: str, state: str, *, biased: bool = True) -> str:
        """Each token is scaled by itself, since a few have values that would flatten all the others in int8."""
        largest = self._step("ReduceMax", [self._step("Abs", [state])], axes=[-1])
        product = super()._linear(name, self._step("Div", [state, largest]), biased=False)
        made = self._step("Mul", [product, largest])
        return self._step("Add", [made, self._constant(self._weights[f"{name}.bias"])]) if biased else made

    def _by_distance(self, tokens: str, matrix: str, distances: str) -> str:
        """How well each token suits its distance from each other. Positions were not tuned."""
        positions = self._table @ self._published(f"{matrix}.weight").T + self._published(f"{matrix}.bias")
        table = self._scale * positions.reshape(len(positions), self._heads, -1).transpose(1, 0, 2)
        near = self._step("Gather", [self._constant(table.astype(np.float32)), self._rows], axis=1)
        split = self._step("Reshape", [tokens, self._constant(np.array([0, 0, self._heads, -1]))])
        heads = self._step("Transpose", [split], perm=[0, 2, 1, 3])
        return self._step(
            "GatherElements", [self._step("FusedMatMul", [heads, near], RUNTIME, transB=1), distances], axis=3
        )
