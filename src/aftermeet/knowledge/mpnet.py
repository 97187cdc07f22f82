"""Runs an MPNet model as far as a vector for each token."""

import json
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer, Truncation

from aftermeet.knowledge.embedding import Vectors
from aftermeet.knowledge.graphs import RUNTIME, Weights, distance_biases
from aftermeet.knowledge.transformer import Encoder

FIRST_POSITION, FARTHEST = 2, 128


class MPNet:
    def __init__(self, config: Path, tokenizer: Path, weights: Path) -> None:
        stored = Weights(weights)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._words = stored["embeddings.word_embeddings.weight"]
        self._positions = stored["embeddings.position_embeddings.weight"][FIRST_POSITION:]
        self._biases = stored["encoder.relative_attention_bias.weight"]
        self._session = _Encoder(stored, json.loads(config.read_text("utf-8"))).session()

    def ids(self, text: str, most_tokens: int) -> list[int]:
        """The first and the last mark the text's ends."""
        return list(self._tokenizer.encode(text, padding=None, truncation=Truncation(most_tokens)).ids)

    def states(self, ids: list[int]) -> Vectors:
        embedded = self._words[ids] + self._positions[: len(ids)]
        bias = distance_biases(self._biases, len(ids), FARTHEST)
        states: Vectors = self._session.run(None, {"embedded": embedded[None], "bias": bias[None]})[0][0]
        return states


class _Encoder(Encoder):
    def session(self) -> onnxruntime.InferenceSession:
        return self._session(["embedded", "bias"], self._encoded(), None)

    def _layer(self, name: str, state: str) -> str:
        parts = [*(self._linear(f"{name}.attention.attn.{part}", state) for part in "qkv"), "", "", "bias"]
        attended = self._step("MultiHeadAttention", parts, RUNTIME, num_heads=self._settings["num_attention_heads"])
        state = self._step("Add", [self._linear(f"{name}.attention.attn.o", attended), state])
        state = self._normalised(f"{name}.attention", state)
        widened = self._step("Gelu", [self._linear(f"{name}.intermediate.dense", state)], RUNTIME)
        bias = self._constant(self._weights[f"{name}.output.dense.bias"])
        change = self._step("Add", [self._in_blocks(f"{name}.output.dense", widened), bias])
        return self._normalised(f"{name}.output", self._step("Add", [change, state]))
