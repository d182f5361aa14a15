"""Writes Whisper as int8 ONNX graphs: `encoder` and `listen` for the audio, `step` and `head` for a token."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from inference.onnx_graph import CONTRIB, OnnxGraph

_LEAST_PEAK = np.float32(0.2)  # of a row after GELU, which goes no lower than -0.17


class _Graph(OnnxGraph):
    def __init__(self, weights: Mapping[str, Any], heads: int) -> None:
        super().__init__(weights)
        self._heads = heads
        self.past: list[str] = []

    def by_head(self, rows: str, name: str) -> str:
        split = self.op("Reshape", self.linear(rows, name), self.constant([0, self._heads, -1]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def attended(self, rows: str, normed: str, name: str, keys: str, values: str, mask: str) -> str:
        scale = (len(self._weights[f"{name}.q_proj.weight"]) / self._heads) ** -0.5
        queries = self.by_head(normed, f"{name}.q_proj")
        scores = self.op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain=CONTRIB)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scores, mask)), values)
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), self.constant([0, -1]))
        return self.op("Add", rows, self.linear(joined, f"{name}.out_proj"))

    def self_attended(self, rows: str, layer: str, *, others_first: bool) -> tuple[str, list[str]]:
        """The rows attend to themselves and to two new inputs. Also gives all those keys and values."""
        normed = self.norm(rows, f"{layer}.self_attn_layer_norm")
        self.past += (names := [f"{layer}.self_attn.{part}_proj" for part in "kv"])
        pairs = [(name, self.by_head(normed, name))[:: 1 if others_first else -1] for name in names]
        keys, values = (self.op("Concat", *pair, axis=1) for pair in pairs)
        return self.attended(rows, normed, f"{layer}.self_attn", keys, values, "mask"), [keys, values]

    def fed_forward(self, rows: str, layer: str) -> str:
        wide = self.linear(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        wide = self.op("Gelu", wide, domain=CONTRIB)
        # All rows are quantised to one scale, and here a few are far larger than the rest.
        peaks = self.op("Max", self.op("ReduceMax", wide, axes=[-1]), self.constant(_LEAST_PEAK))
        change = self.op("Mul", self.linear(self.op("Div", wide, peaks), f"{layer}.fc2", biased=False), peaks)
        return self.op("Add", self.op("Add", rows, change), self.constant(self._weights[f"{layer}.fc2.bias"]))


def write_encoder(weights: Mapping[str, Any], layer_count: int, heads: int, folder: Path) -> None:
    np.save(folder / "encoder_places.npy", weights["encoder.embed_positions.weight"])
    graph, bands, present = _Graph(weights, heads), "spectrogram", list[str]()
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel = (graph.constant(weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        bands = graph.op("Conv", bands, *kernel, pads=[1, 1], strides=[stride])
        bands = graph.op("Gelu", bands, domain=CONTRIB)
    rows = graph.op("Add", graph.op("Transpose", graph.op("Squeeze", bands, graph.constant([0]))), "places")
    for layer in (f"encoder.layers.{index}" for index in range(layer_count)):
        rows, parts = graph.self_attended(rows, layer, others_first=False)
        rows, present = graph.fed_forward(rows, layer), present + parts
    inputs = ["spectrogram", "places", "mask", *graph.past]
    graph.save(folder / "encoder.onnx", inputs, [graph.norm(rows, "encoder.layer_norm"), *present])


def write_decoder(weights: Mapping[str, Any], layer_count: int, heads: int, folder: Path) -> None:
    layers = [f"decoder.layers.{index}" for index in range(layer_count)]
    np.save(folder / "words.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    np.save(folder / "places.npy", weights["decoder.embed_positions.weight"])
    graph = _Graph(weights, heads)
    heard = [f"{layer}.encoder_attn.{part}_proj" for layer in layers for part in "kv"]
    graph.save(folder / "listen.onnx", ["encoded"], [graph.by_head("encoded", name) for name in heard])

    graph, rows, present = _Graph(weights, heads), "inputs", list[str]()
    for layer, keys, values in zip(layers, heard[::2], heard[1::2], strict=True):
        rows, parts = graph.self_attended(rows, layer, others_first=True)
        normed = graph.norm(rows, f"{layer}.encoder_attn_layer_norm")
        rows = graph.attended(rows, normed, f"{layer}.encoder_attn", keys, values, "log_weights")
        rows, present = graph.fed_forward(rows, layer), present + parts
    inputs = ["inputs", "mask", "log_weights", *heard, *graph.past]
    graph.save(folder / "step.onnx", inputs, [graph.norm(rows, "decoder.layer_norm"), *present])

    graph = _Graph(weights, heads)
    graph.save(folder / "head.onnx", ["states"], [graph.roughly_linear("states", "decoder.embed_tokens")])
