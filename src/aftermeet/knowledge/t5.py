"""Runs a FLAN-T5 model as far as the first token of its reply."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from aftermeet.knowledge.graphs import RUNTIME, Graph, Weights, distance_biases


class T5:
    def __init__(self, config: Path, tokenizer: Path, weights: Path) -> None:
        settings, stored = json.loads(config.read_text("utf-8")), Weights(weights)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._words = stored.rows("shared.weight")
        self._biases = stored["encoder.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        self._farthest: int = settings["relative_attention_max_distance"]
        self._session = _FirstStep(stored, settings).session()

    def log_odds(self, prompt: str, reply: str, most_tokens: int) -> float:
        """Of the model's reply opening as this one does."""
        ids = self._ids(prompt, most_tokens)
        embedded = np.concatenate([self._words[at : at + 1] for at in ids])
        bias = distance_biases(self._biases, len(ids), self._farthest)
        logits = self._session.run(None, {"embedded": embedded[None], "bias": bias[None]})[0][0, 0]
        opening = self._ids(reply, most_tokens)[0]
        return float(logits[opening] - np.logaddexp.reduce(np.delete(logits, opening)))

    def _ids(self, text: str, most_tokens: int) -> list[int]:
        return list(self._tokenizer.encode(text, padding=None, truncation=Truncation(most_tokens)).ids)


class _FirstStep(Graph):
    def session(self) -> onnxruntime.InferenceSession:
        read = "embedded"
        for number in range(self._settings["num_layers"]):
            read = self._encoding(f"encoder.block.{number}.layer", read)
        read = self._normalised("encoder.final_layer_norm", read)
        start = self._settings["decoder_start_token_id"]
        state = self._constant(self._weights.rows("shared.weight")[start : start + 1][None])
        for number in range(self._settings["num_decoder_layers"]):
            state = self._decoding(f"decoder.block.{number}.layer", state, read)
        state = self._normalised("decoder.final_layer_norm", state)
        logits = self._step("MatMul", [state, self._constant(self._weights["lm_head.weight"].T)])
        return self._session(["embedded", "bias"], logits, None)

    def _encoding(self, name: str, state: str) -> str:
        normal = self._normalised(f"{name}.0.layer_norm", state)
        attended = self._attended(f"{name}.0.SelfAttention", normal, normal, ["", "", "bias"])
        return self._fed_forward(f"{name}.1", self._step("Add", [state, attended]))

    def _decoding(self, name: str, state: str, read: str) -> str:
        # The first token has only itself to attend to.
        value = self._plain(f"{name}.0.SelfAttention.v", self._normalised(f"{name}.0.layer_norm", state))
        state = self._step("Add", [state, self._plain(f"{name}.0.SelfAttention.o", value)])
        attended = self._attended(
            f"{name}.1.EncDecAttention", self._normalised(f"{name}.1.layer_norm", state), read, []
        )
        return self._fed_forward(f"{name}.2", self._step("Add", [state, attended]))

    def _attended(self, name: str, state: str, read: str, more: list[str]) -> str:
        parts = [self._plain(f"{name}.q", state), self._plain(f"{name}.k", read), self._plain(f"{name}.v", read), *more]
        attended = self._step("MultiHeadAttention", parts, RUNTIME, num_heads=self._settings["num_heads"], scale=1.0)
        return self._plain(f"{name}.o", attended)

    def _fed_forward(self, name: str, state: str) -> str:
        normal, dense = self._normalised(f"{name}.layer_norm", state), f"{name}.DenseReluDense"
        gate = self._step("FastGelu", [self._plain(f"{dense}.wi_0", normal)], RUNTIME)
        widened = self._step("Mul", [gate, self._plain(f"{dense}.wi_1", normal)])
        return self._step("Add", [state, self._in_blocks(f"{dense}.wo", widened)])

    def _normalised(self, name: str, state: str) -> str:
        inputs = [state, self._constant(self._weights[f"{name}.weight"])]
        return self._step("SimplifiedLayerNormalization", inputs, epsilon=self._settings["layer_norm_epsilon"], axis=-1)

    def _plain(self, name: str, state: str) -> str:
        return self._linear(name, state, biased=False)
