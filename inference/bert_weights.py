"""Converts a BERT encoder from safetensors to CTranslate2 int8, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from ctranslate2.specs.model_spec import NumpyVariable
from safetensors import SafetensorError, safe_open

from inference.hub import ModelError, fetch

_QUANTISE_ROWS = 8192


def convert(source: str, folder: Path, also_copy: str) -> None:
    shutil.copyfile(fetch(source, also_copy), folder / also_copy)
    try:
        config = json.loads(fetch(source, "config.json").read_bytes())
        with safe_open(fetch(source, "model.safetensors"), "np") as weights:
            spec = _spec(config, weights)
            spec.validate()
            spec.optimize(quantization="int8")
            _quantise(spec.encoder.embeddings[0], weights.get_slice("embeddings.word_embeddings.weight"))
    except (KeyError, ValueError, SafetensorError) as error:
        raise ModelError(f"{source} is not a BERT encoder ({error}): name another embedder.") from error
    spec.save(str(folder))


def _spec(config: dict[str, Any], weights: Any) -> Any:
    def linear(target: Any, *names: str) -> None:
        target.weight = np.concatenate([weights.get_tensor(f"{name}.weight") for name in names])
        target.bias = np.concatenate([weights.get_tensor(f"{name}.bias") for name in names])

    def norm(target: Any, name: str) -> None:
        target.gamma = weights.get_tensor(f"{name}.LayerNorm.weight")
        target.beta = weights.get_tensor(f"{name}.LayerNorm.bias")

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    # One column stands in for the word table until the rest has been quantised.
    encoder.embeddings[0].weight = np.ones((config["vocab_size"], 1), np.float32)
    # Every input is one segment, so the segment's vector is folded into the positions.
    encoder.position_encodings.encodings = (
        weights.get_tensor("embeddings.position_embeddings.weight")
        + weights.get_tensor("embeddings.token_type_embeddings.weight")[0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for index, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{index}"
        attention = layer.self_attention
        linear(attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{name}.attention.output.dense")
        norm(attention.layer_norm, f"{name}.attention.output")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output")
    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    # Callers pass ids, so the names only have to differ; short ones save memory.
    spec.register_vocabulary([f"{index:x}" for index in range(config["vocab_size"])])
    spec.config.unk_token = "3"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec


def _quantise(target: Any, table: Any) -> None:
    """Quantise the word table in pieces: done whole, it needs over a gigabyte for a moment."""
    count, width = table.get_shape()
    weight, scale = np.empty((count, width), np.int8), np.empty(count, np.float32)
    for start in range(0, count, _QUANTISE_ROWS):
        rows = slice(start, min(start + _QUANTISE_ROWS, count))
        values = table[rows].astype(np.float32)
        scale[rows] = 127 / np.maximum(np.abs(values).max(axis=1), 1e-6)
        weight[rows] = np.rint(values * scale[rows, None])
    target.weight, target.weight_scale = NumpyVariable(weight), NumpyVariable(scale)
