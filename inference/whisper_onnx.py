"""Writes Whisper's decoder as two int8 ONNX graphs: `listen` for the audio, and `step` for each token."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

_CONTRIB = "com.microsoft"
# Seven bits, as a CPU without VNNI overflows on eight.
_LEVELS = 63


class _Graph:
    def __init__(self, weights: Mapping[str, Any], heads: int) -> None:
        self._weights, self._heads = weights, heads
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(kind, inputs, [f"node{len(self._nodes)}"], **attributes))
        return f"node{len(self._nodes) - 1}"

    def linear(self, rows: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"].T
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-8) / _LEVELS
        bias = self._weights.get(f"{name}.bias", np.zeros_like(scale))
        quantised = self.constant(np.rint(weight / scale).astype(np.int8))
        return self.op(
            "DynamicQuantizeMatMul",
            rows,
            quantised,
            self.constant(scale),
            "",
            self.constant(bias),
            domain=_CONTRIB,
        )

    def norm(self, rows: str, name: str) -> str:
        gain, bias = (self.constant(self._weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", rows, gain, bias)

    def by_head(self, rows: str, name: str) -> str:
        split = self.op("Reshape", self.linear(rows, name), self.constant([0, self._heads, -1]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def attend(self, rows: str, name: str, keys: str, values: str, mask: str | None = None) -> str:
        scale = (len(self._weights[f"{name}.q_proj.weight"]) / self._heads) ** -0.5
        queries = self.by_head(rows, f"{name}.q_proj")
        scores = self.op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain=_CONTRIB)
        mixed = self.op(
            "MatMul", self.op("Softmax", self.op("Add", scores, mask) if mask else scores), values
        )
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), self.constant([0, -1]))
        return self.linear(joined, f"{name}.out_proj")

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        sources, sinks = (
            [helper.make_tensor_value_info(one, TensorProto.FLOAT, None) for one in side]
            for side in (inputs, outputs)
        )
        graph = helper.make_graph(self._nodes, path.stem, sources, sinks, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), path)


def write_decoder(weights: Mapping[str, Any], layer_count: int, heads: int, folder: Path) -> None:
    layers = [f"decoder.layers.{index}" for index in range(layer_count)]
    np.save(folder / "words.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    np.save(folder / "places.npy", weights["decoder.embed_positions.weight"])
    graph = _Graph(weights, heads)
    heard = [f"{layer}.encoder_attn.{part}_proj" for layer in layers for part in "kv"]
    graph.save(folder / "listen.onnx", ["encoded"], [graph.by_head("encoded", name) for name in heard])

    graph, rows, past, present = _Graph(weights, heads), "inputs", list[str](), list[str]()
    for index, layer in enumerate(layers):
        normed = graph.norm(rows, f"{layer}.self_attn_layer_norm")
        past += [f"{layer}.self_attn.{part}_proj" for part in "kv"]
        present += [graph.op("Concat", name, graph.by_head(normed, name), axis=1) for name in past[-2:]]
        rows = graph.op(
            "Add", rows, graph.attend(normed, f"{layer}.self_attn", present[-2], present[-1], "mask")
        )
        normed = graph.norm(rows, f"{layer}.encoder_attn_layer_norm")
        rows = graph.op(
            "Add", rows, graph.attend(normed, f"{layer}.encoder_attn", heard[2 * index], heard[2 * index + 1])
        )
        wide = graph.linear(graph.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        rows = graph.op("Add", rows, graph.linear(graph.op("Gelu", wide, domain=_CONTRIB), f"{layer}.fc2"))
    last = graph.norm(graph.op("Gather", rows, graph.constant([-1])), "decoder.layer_norm")
    logits = graph.linear(last, "decoder.embed_tokens")
    graph.save(folder / "step.onnx", ["inputs", "mask", *heard, *past], [logits, *present])
