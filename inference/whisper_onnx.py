"""Writes Whisper's decoder as int8 ONNX graphs: `listen` for the audio, `step` and `head` for each token."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from inference.onnx_graph import CONTRIB, OnnxGraph


class _Graph(OnnxGraph):
    def __init__(self, weights: Mapping[str, Any], heads: int) -> None:
        super().__init__(weights)
        self._heads = heads

    def by_head(self, rows: str, name: str) -> str:
        split = self.op("Reshape", self.linear(rows, name), self.constant([0, self._heads, -1]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def attend(self, rows: str, name: str, keys: str, values: str, mask: str | None = None) -> str:
        scale = (len(self._weights[f"{name}.q_proj.weight"]) / self._heads) ** -0.5
        queries = self.by_head(rows, f"{name}.q_proj")
        scores = self.op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain=CONTRIB)
        mixed = self.op(
            "MatMul", self.op("Softmax", self.op("Add", scores, mask) if mask else scores), values
        )
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), self.constant([0, -1]))
        return self.linear(joined, f"{name}.out_proj")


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
        rows = graph.op("Add", rows, graph.linear(graph.op("Gelu", wide, domain=CONTRIB), f"{layer}.fc2"))
    states = graph.norm(rows, "decoder.layer_norm")
    graph.save(folder / "step.onnx", ["inputs", "mask", *heard, *past], [states, *present])

    graph = _Graph(weights, heads)
    graph.save(folder / "head.onnx", ["states"], [graph.linear("states", "decoder.embed_tokens")])
