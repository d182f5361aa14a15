"""Cuts a Piper voice in two, so that a sentence can be voiced a piece at a time."""

import shutil
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.utils import Extractor

from inference.hub import ModelError, fetch

_VOICES_REPO = "rhasspy/piper-voices"


def _locate(voice: str) -> tuple[str, str]:
    if voice.endswith(".onnx"):
        return str(Path(voice).absolute().parent), Path(voice).name
    try:
        locale, speaker, quality = voice.split("-")
    except ValueError:
        raise ModelError(
            f"{voice} is not a Piper voice: name one such as en_US-ljspeech-medium, or an .onnx file."
        ) from None
    return _VOICES_REPO, f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}/{voice}.onnx"


def fetch_voice(voice: str) -> tuple[Path, Path]:
    """The model and its configuration."""
    source, name = _locate(voice)
    return fetch(source, name), fetch(source, f"{name}.json")


def split_voice(voice: str, folder: Path) -> None:
    """Write `planner.onnx` (phonemes to frames and durations) and `vocoder.onnx` (frames to sound)."""
    weights, configuration = fetch_voice(voice)
    shutil.copyfile(configuration, folder / "voice.json")
    model = onnx.load(weights)
    graph = model.graph
    frames = next(node.input[0] for node in graph.node if node.name == "/dec/conv_pre/Conv")
    durations = next(node.output[0] for node in graph.node if node.op_type == "Ceil")
    speaker = [node.input[0] for node in graph.node if node.name == "/dec/cond/Conv"]
    for tensor in (frames, durations, *speaker):
        graph.value_info.append(helper.make_tensor_value_info(tensor, onnx.TensorProto.FLOAT, None))
    cut = Extractor(model).extract_model
    planner = cut([source.name for source in graph.input], [durations, frames, *speaker])
    onnx.save(planner, folder / "planner.onnx")
    vocoder = cut([frames, *speaker], [graph.output[0].name])
    _as_images(vocoder.graph)
    onnx.save(vocoder, folder / "vocoder.onnx")


def _as_images(graph: onnx.GraphProto) -> None:
    """Give every tensor a height of one, as ONNX Runtime's fastest convolutions are only for images."""
    for kernel in graph.initializer:
        if len(kernel.dims) == 3:
            kernel.dims.insert(2, 1)
    for attribute in (one for node in graph.node for one in node.attribute):
        if attribute.name in ("dilations", "kernel_shape", "strides"):
            attribute.ints.insert(0, 1)
        elif attribute.name == "pads":
            attribute.ints[:] = (0, attribute.ints[0], 0, attribute.ints[1])
    graph.initializer.append(numpy_helper.from_array(np.array([2]), "height"))
    for source in graph.input:
        flat = f"{source.name}_flat"
        graph.node.insert(0, helper.make_node("Unsqueeze", [flat, "height"], [source.name]))
        source.name = flat
    del graph.value_info[:]
    graph.output[0].type.tensor_type.ClearField("shape")
