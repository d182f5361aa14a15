"""Cuts a Piper voice in two, so that a sentence can be voiced a piece at a time."""

import shutil
from pathlib import Path

import onnx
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
        graph.value_info.append(onnx.helper.make_tensor_value_info(tensor, onnx.TensorProto.FLOAT, None))
    cut = Extractor(model).extract_model
    planner = cut([source.name for source in graph.input], [durations, frames, *speaker])
    onnx.save(planner, folder / "planner.onnx")
    onnx.save(cut([frames, *speaker], [graph.output[0].name]), folder / "vocoder.onnx")
