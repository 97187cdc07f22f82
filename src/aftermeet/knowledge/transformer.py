"""Runs a BERT or XLM-RoBERTa model on onnxruntime, straight from its publisher's safetensors file."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from aftermeet.knowledge.embedding import Vectors
from aftermeet.knowledge.graphs import RUNTIME, Graph, Weights


class Transformer:
    """Each text is run alone: int8 scales are set a batch, so a result would depend on its neighbours."""

    def __init__(self, config: Path, tokenizer: Path, weights: Path) -> None:
        settings = json.loads(config.read_text("utf-8"))
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._weights = Weights(weights)
        # Most of a multilingual model is its vocabulary, so only the rows in use are read from the disk.
        self._words = self._weights.rows("embeddings.word_embeddings.weight")
        self._is_roberta = settings["model_type"] != "bert"
        self._positions = self._weights["embeddings.position_embeddings.weight"][2 if self._is_roberta else 0 :]
        self._segments = self._weights["embeddings.token_type_embeddings.weight"]
        self._session = Encoder(self._weights, settings).session()

    def mean(self, text: str, most_tokens: int) -> Vectors:
        ids = self._ids(text, most_tokens)
        return np.asarray(self._states(ids, len(ids)).mean(axis=0))

    def classify(self, first: str, second: str, most_tokens: int) -> float:
        """A cross-encoder's logit for a pair of texts. The first may take up to half of the tokens."""
        opening = self._ids(first, most_tokens // 2)
        joint = opening[-1:] if self._is_roberta else []
        ids = [*opening, *joint, *self._ids(second, most_tokens - len(opening))[1:]]
        state = self._states(ids, len(ids) if self._is_roberta else len(opening))[0]
        dense, out = ("classifier.dense", "classifier.out_proj") if self._is_roberta else ("pooler.dense", "classifier")
        return float(self._linear(out, np.tanh(self._linear(dense, state)))[0])

    def _linear(self, name: str, state: Vectors) -> Vectors:
        return np.asarray(np.vecdot(self._weights[f"{name}.weight"], state) + self._weights[f"{name}.bias"])

    def _ids(self, text: str, most_tokens: int) -> list[int]:
        return list(
            self._tokenizer.encode(text[: 20 * most_tokens], padding=None, truncation=Truncation(most_tokens)).ids
        )

    def _states(self, ids: list[int], first_segment: int) -> Vectors:
        segments = self._segments[(np.arange(len(ids)) >= first_segment).astype(np.intp)]
        embedded = np.concatenate([self._words[at : at + 1] for at in ids]) + self._positions[: len(ids)] + segments
        return np.asarray(self._session.run(None, {"embedded": embedded[None]})[0][0])


class Encoder(Graph):
    def session(self) -> onnxruntime.InferenceSession:
        return self._session(["embedded"], self._encoded(), [1, "tokens", self._settings["hidden_size"]])

    def _encoded(self) -> str:
        state = self._normalised("embeddings", "embedded")
        for number in range(self._settings["num_hidden_layers"]):
            state = self._layer(f"encoder.layer.{number}", state)
        return state

    def _layer(self, name: str, state: str) -> str:
        parts = [self._linear(f"{name}.attention.self.{part}", state) for part in ("query", "key", "value")]
        attended = self._step("MultiHeadAttention", parts, RUNTIME, num_heads=self._settings["num_attention_heads"])
        state = self._joined(f"{name}.attention.output", attended, state)
        widened = self._step("Gelu", [self._linear(f"{name}.intermediate.dense", state)], RUNTIME)
        return self._joined(f"{name}.output", widened, state)

    def _joined(self, name: str, change: str, state: str) -> str:
        return self._normalised(name, self._step("Add", [self._linear(f"{name}.dense", change), state]))

    def _normalised(self, name: str, state: str) -> str:
        scale, bias = (self._constant(self._weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return self._step("LayerNormalization", [state, scale, bias], epsilon=self._settings["layer_norm_eps"])
