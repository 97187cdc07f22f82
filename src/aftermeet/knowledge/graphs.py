"""Builds an ONNX graph with int8 matrices from a publisher's safetensors file."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from aftermeet.knowledge.embedding import Vectors

LARGEST_WEIGHT = 63
"""Seven bits: with eight, the sums overflow on processors that lack VNNI."""
RUNTIME = "com.microsoft"
BLOCK = 128


class Weights:
    """By name, without the prefix that a model with a head gives them."""

    def __init__(self, file: Path) -> None:
        opened: Any = safe_open
        self._file = opened(file, "np")
        names = self._file.keys()
        self._names = {re.sub(r"^(?:bert|roberta|deberta)\.", "", name): name for name in names}

    def __getitem__(self, name: str) -> Vectors:
        return np.asarray(self._file.get_tensor(self._names[name]), np.float32)

    def rows(self, name: str) -> Any:
        return self._file.get_slice(self._names[name])


def distance_biases(biases: Vectors, length: int, farthest: int) -> Vectors:
    """For each head and pair of tokens. Near distances have a bias each, and far ones share them."""
    offsets = np.arange(length) - np.arange(length)[:, None]
    distances, one_way = np.abs(offsets), len(biases) // 2
    near = one_way // 2
    far = near + (np.log(np.maximum(distances, 1) / near) / np.log(farthest / near) * near).astype(np.intp)
    buckets = (offsets > 0) * one_way + np.where(distances < near, distances, np.minimum(far, one_way - 1))
    return np.ascontiguousarray(biases[buckets].transpose(2, 0, 1))


class Graph:
    """Each method of a model's graph adds a step and gives the name of its output."""

    def __init__(self, weights: Weights, settings: dict[str, Any]) -> None:
        self._weights = weights
        self._settings = settings
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def _session(self, inputs: list[str], output: str, shape: list[int | str] | None) -> onnxruntime.InferenceSession:
        """With a shape that the inputs and the output all have, onnxruntime merges more steps."""
        *given, made = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in (*inputs, output))
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        model = helper.make_model(
            helper.make_graph(self._nodes, "model", given, [made], self._constants),
            opset_imports=versions,
            ir_version=8,
        ).SerializeToString()
        self._constants.clear()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])

    def _linear(self, name: str, state: str, *, biased: bool = True) -> str:
        matrix = self._weights[f"{name}.weight"].T
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / np.float32(LARGEST_WEIGHT)
        inputs = [state, self._constant(np.rint(matrix / scales).astype(np.int8)), self._constant(scales)]
        bias = ["", self._constant(self._weights[f"{name}.bias"])] if biased else []
        return self._step("DynamicQuantizeMatMul", [*inputs, *bias], RUNTIME)

    def _in_blocks(self, name: str, state: str) -> str:
        """With a scale for each block of the input, where a few huge values would flatten all the others."""
        matrix = self._weights[f"{name}.weight"]
        blocks = matrix.reshape(len(matrix), -1, BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / np.float32(127)
        whole = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        inputs, (outputs, width) = [state, self._constant(whole), self._constant(scales)], matrix.shape
        return self._step(
            "MatMulNBits", inputs, RUNTIME, K=width, N=outputs, bits=8, block_size=BLOCK, accuracy_level=4
        )

    def _constant(self, values: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _step(self, operation: str, inputs: list[str], domain: str = "", **attributes: Any) -> str:
        output = f"step{len(self._nodes)}"
        self._nodes.append(helper.make_node(operation, inputs, [output], domain=domain, **attributes))
        return output
