"""Writes a transformer's weights as an int8 ONNX graph."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

CONTRIB = "com.microsoft"
# Seven bits, as a CPU without VNNI overflows on eight.
_LEVELS = 63
_BLOCK = 128  # four-bit weights that share a scale


class OnnxGraph:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(kind, inputs, [f"node{len(self._nodes)}"], **attributes))
        return f"node{len(self._nodes) - 1}"

    def linear(self, rows: str, name: str, *, biased: bool = True) -> str:
        weight = self._weights[f"{name}.weight"].T
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-8) / _LEVELS
        bias = self._weights.get(f"{name}.bias") if biased else None
        quantised = self.constant(np.rint(weight / scale).astype(np.int8))
        return self.op(
            "DynamicQuantizeMatMul",
            rows,
            quantised,
            self.constant(scale),
            "",
            self.constant(np.zeros_like(scale) if bias is None else bias),
            domain=CONTRIB,
        )

    def roughly_linear(self, rows: str, name: str) -> str:
        """With no bias, and four-bit weights: for a single row, reading them is most of the cost."""
        weight = self._weights[f"{name}.weight"]
        blocks = weight.reshape(len(weight), -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=-1, keepdims=True), 1e-8) / 7
        levels = np.rint(blocks / scales + 8).astype(np.uint8)
        return self.op(
            "MatMulNBits",
            rows,
            self.constant(levels[..., ::2] | levels[..., 1::2] << 4),
            self.constant(scales.ravel()),
            N=len(weight),
            K=weight.shape[1],
            bits=4,
            block_size=_BLOCK,
            accuracy_level=4,
            domain=CONTRIB,
        )

    def norm(self, rows: str, name: str) -> str:
        gain, bias = (self.constant(self._weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", rows, gain, bias)

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        sources, sinks = (
            [helper.make_tensor_value_info(one, TensorProto.FLOAT, None) for one in side]
            for side in (inputs, outputs)
        )
        graph = helper.make_graph(self._nodes, path.stem, sources, sinks, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), path)
