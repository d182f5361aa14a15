"""Converts a BERT encoder from safetensors to int8 ONNX, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from tokenizers.implementations.bert_wordpiece import BertWordPieceTokenizer

from inference.bert import CONFIG_FILE, PIECES_FILE, TOKENIZER_FILE
from inference.hub import ModelError, fetch
from inference.onnx_graph import CONTRIB, OnnxGraph

_WORDS = "embeddings.word_embeddings.weight"
_ROWS_AT_ONCE = 8192
# XLM-R's vocabulary. As a tokenizer.json it takes several times the memory of its sentencepiece model.
_LEAST_XLMR_WORDS = 250_000


def convert(source: str, folder: Path) -> None:
    try:
        config = json.loads(fetch(source, CONFIG_FILE).read_bytes())
        with safe_open(fetch(source, "model.safetensors"), "np") as stored:
            names = {name.removeprefix("bert."): name for name in stored.keys()}  # noqa: SIM118 - no mapping
            _write_words(stored.get_slice(names.pop(_WORDS)), folder / "words.npy")
            weights = {short: stored.get_tensor(name).astype(np.float32) for short, name in names.items()}
        _write_layers(config, weights, folder / "layers.onnx")
        small = [name for name in weights if not name.startswith("encoder.")]
        np.savez(folder / "small.npz", **{name: weights[name] for name in small})
        tokens = PIECES_FILE if config["vocab_size"] >= _LEAST_XLMR_WORDS else TOKENIZER_FILE
    except (KeyError, ValueError, SafetensorError) as error:
        raise ModelError(
            f"{source} is damaged, or is not a BERT encoder ({error}): name another model."
        ) from error
    shutil.copyfile(fetch(source, CONFIG_FILE), folder / CONFIG_FILE)
    if "BertForTokenClassification" in config.get("architectures", ()):  # many have no tokenizer.json
        lowercase = json.loads(fetch(source, "tokenizer_config.json").read_bytes()).get("do_lower_case", True)
        tokenizer = BertWordPieceTokenizer(str(fetch(source, "vocab.txt")), lowercase=lowercase)
        tokenizer.save(str(folder / TOKENIZER_FILE))
    else:
        shutil.copyfile(fetch(source, tokens), folder / tokens)


def _write_words(table: Any, path: Path) -> None:
    """In pieces: read whole, a multilingual table needs over half a gigabyte for a moment."""
    count, width = table.get_shape()
    header = {"descr": "<f2", "fortran_order": False, "shape": (count, width)}
    with path.open("wb") as file:  # not mapped, as a full disk would then kill the process
        np.lib.format.write_array_header_1_0(file, header)
        for start in range(0, count, _ROWS_AT_ONCE):
            file.write(table[start : min(start + _ROWS_AT_ONCE, count)].astype("<f2").tobytes())


def _write_layers(config: dict[str, Any], weights: dict[str, Any], path: Path) -> None:
    graph = OnnxGraph(weights)

    def added(rows: str, change: str, name: str) -> str:
        return graph.norm(graph.op("Add", rows, graph.linear(change, f"{name}.dense")), f"{name}.LayerNorm")

    rows = graph.norm("inputs", "embeddings.LayerNorm")
    for layer in (f"encoder.layer.{index}" for index in range(config["num_hidden_layers"])):
        parts = (graph.linear(rows, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
        mixed = graph.op(
            "MultiHeadAttention", *parts, num_heads=config["num_attention_heads"], domain=CONTRIB
        )
        rows = added(rows, mixed, f"{layer}.attention.output")
        wide = graph.op("Gelu", graph.linear(rows, f"{layer}.intermediate.dense"), domain=CONTRIB)
        rows = added(rows, wide, f"{layer}.output")
    graph.save(path, ["inputs"], [rows])
