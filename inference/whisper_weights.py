"""Converts a Whisper checkpoint in the hub's format to CTranslate2's and ONNX, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from inference.hub import fetch
from inference.whisper_encoder import write_silence
from inference.whisper_onnx import write_decoder, write_encoder

_TIMESTAMP_STEP_S = 0.02


def convert_whisper(source: str, folder: Path) -> None:
    shape = json.loads(fetch(source, "config.json").read_bytes())
    decoding = json.loads(fetch(source, "generation_config.json").read_bytes())
    shutil.copyfile(fetch(source, "tokenizer.json"), folder / "tokenizer.json")
    stored = load_file(fetch(source, "model.safetensors"))
    weights = {name.removeprefix("model."): array.astype(np.float32) for name, array in stored.items()}

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        no_bias = np.zeros(len(spec.weight) // len(names), np.float32)  # keys have none
        spec.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *fused: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for layer, projections in zip(spec.linear, (*fused, "out"), strict=True):
            linear(layer, *(f"{name}.{projection}_proj" for projection in projections.split()))

    write_encoder(weights, shape["encoder_layers"], shape["encoder_attention_heads"], folder)
    write_silence(folder, shape["num_mel_bins"], shape["encoder_layers"], shape["encoder_attention_heads"])
    write_decoder(weights, shape["decoder_layers"], shape["decoder_attention_heads"], folder)
    spec = WhisperSpec(
        *(
            shape[f"{side}_{size}"]
            for side in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    ids = Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    tokens += [f"<|{step * _TIMESTAMP_STEP_S:.2f}|>" for step in range(shape["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(decoding.get("lang_to_id", {}).values())
    last_layer = [(shape["decoder_layers"] - 1, head) for head in range(shape["decoder_attention_heads"])]
    spec.config.alignment_heads = decoding.get("alignment_heads", last_layer)
    spec.config.add_attribute("bands", shape["num_mel_bins"])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
