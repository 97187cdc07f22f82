"""mDeBERTa in PyTorch, with a low-rank change to each matrix of its upper layers."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch.nn import functional

from aftermeet.knowledge.deberta import POSITIONS, position_rows

Tensor = Any
LAYERS, FIRST_TUNED, HEADS, WIDTH = 12, 4, 12, 768
RANK, GAIN = 8, 2.0
MATRICES = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


class Network:
    def __init__(self, weights: Path, start: Sequence[float]) -> None:
        """`start` says what entailment, neither and contradiction count for before any tuning."""
        stored = {name.removeprefix("deberta."): values for name, values in load_file(weights).items()}
        self._words = stored.pop("embeddings.word_embeddings.weight")
        self._weights = {name: values.float() for name, values in stored.items()}
        self.learnt: dict[str, Tensor] = {}
        table = self._normalised("encoder", self._weights[POSITIONS])
        # Positions keep the publisher's matrices, so that they are worked out only once.
        self._positions = [
            [self._heads(self._linear(f"encoder.layer.{at}.{name}", table[None]))[0] for name in MATRICES[:2]]
            for at in range(LAYERS)
        ]
        for name in (f"encoder.layer.{at}.{each}" for at in range(FIRST_TUNED, LAYERS) for each in MATRICES):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self.learnt[f"{name}.down"] = torch.randn(RANK, inputs) / (3 * inputs) ** 0.5
            self.learnt[f"{name}.up"] = torch.zeros(outputs, RANK)
        self.learnt["verdict.weight"] = torch.tensor([start]) @ self._weights["classifier.weight"]
        self.learnt["verdict.bias"] = torch.zeros(1)
        for values in self.learnt.values():
            values.requires_grad_()

    def resume(self, changes: Mapping[str, Any]) -> None:
        for name, values in self.learnt.items():
            values.data = torch.from_numpy(changes[name]).float() / (GAIN if name.endswith(".up") else 1)

    def changes(self) -> dict[str, Any]:
        """As the product reads them: `up` times `down` is added to a matrix."""
        scaled = {name: values * (GAIN if name.endswith(".up") else 1) for name, values in self.learnt.items()}
        return {name: values.detach().half().numpy() for name, values in scaled.items()}

    def log_odds(self, rows: Sequence[list[int]]) -> Tensor:
        length = max(map(len, rows))
        ids = torch.tensor([row + [0] * (length - len(row)) for row in rows])
        state, padding = self._normalised("embeddings", self._words[ids].float()), (ids == 0)[:, None, None] * -1e4
        for at in range(LAYERS):
            state = self._layer(at, state, state[:, :1] if at == LAYERS - 1 else state, padding)
        pooled = functional.gelu(self._linear("pooler.dense", state[:, 0]))
        return functional.linear(pooled, self.learnt["verdict.weight"], self.learnt["verdict.bias"])[:, 0]

    def _layer(self, at: int, state: Tensor, wanted: Tensor, padding: Tensor) -> Tensor:
        """The next state of the `wanted` tokens, which are the first so many."""
        name, (batch, length, _), count = f"encoder.layer.{at}", state.shape, wanted.shape[1]
        queries, keys, values = (
            self._heads(self._linear(f"{name}.{matrix}", given))
            for matrix, given in zip(MATRICES, (wanted, state, state), strict=False)
        )
        asking, asked = (each[:, torch.from_numpy(position_rows(length))] for each in self._positions[at])
        apart = torch.arange(count)[:, None] - torch.arange(length) + length - 1
        scores = queries @ keys.mT
        scores += torch.einsum("bhtd,hrd->bhtr", queries, asked).gather(-1, apart.expand(batch, HEADS, -1, -1))
        scores += torch.einsum("bhtd,hrd->bhtr", keys, asking).gather(-1, apart.T.expand(batch, HEADS, -1, -1)).mT
        attended = ((scores / (3 * WIDTH / HEADS) ** 0.5 + padding).softmax(-1) @ values).transpose(1, 2).flatten(2)
        state = self._joined(f"{name}.attention.output", attended, wanted)
        return self._joined(f"{name}.output", functional.gelu(self._linear(f"{name}.intermediate.dense", state)), state)

    def _heads(self, state: Tensor) -> Tensor:
        return state.unflatten(-1, (HEADS, -1)).transpose(1, 2)

    def _joined(self, name: str, change: Tensor, state: Tensor) -> Tensor:
        return self._normalised(name, self._linear(f"{name}.dense", change) + state)

    def _linear(self, name: str, state: Tensor) -> Tensor:
        made = functional.linear(state, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
        if f"{name}.up" in self.learnt:
            narrow = GAIN * functional.linear(state, self.learnt[f"{name}.down"])
            made = made + functional.linear(narrow, self.learnt[f"{name}.up"])
        return made

    def _normalised(self, name: str, state: Tensor) -> Tensor:
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, (WIDTH,), scale, bias, 1e-7)
