"""Whisper's encoder on ONNX Runtime, given only the speech and not the 30 s that it was trained on.

Both the encoder and the decoder lean on the long silence after the last word. That silence is much the same
every time, so it is encoded once, and a sample of its steps is put behind each short window.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from inference.onnx_session import open_session

Floats = NDArray[np.float32]

FRAMES_PER_STEP = 2  # of the spectrogram, and of the encoder's output
_SAMPLED_EVERY = 16  # steps
# A spectrogram's floor is set by its peak. This is the floor behind speech at a telephone's level.
_SILENCE_LEVEL = -0.8


class Attended(NamedTuple):
    """What a step can attend to: each layer's keys, then values, with time as the middle axis."""

    log_weights: Floats
    parts: list[Floats]


def _silence_after(steps: int, silence: Sequence[Floats]) -> Attended:
    """The sampled steps beyond a window. The weights are the window's, then theirs."""
    parts = [part[:, math.ceil(steps / _SAMPLED_EVERY) :] for part in silence]
    weights = np.full(steps + parts[0].shape[1], math.log(_SAMPLED_EVERY), np.float32)
    weights[:steps] = 0
    return Attended(weights, parts)


class _Layers:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "encoder.onnx")
        self._inputs = [source.name for source in self._session.get_inputs()]
        self.places: Floats = np.load(folder / "encoder_places.npy")

    def run(self, spectrogram: Floats, beyond: Attended) -> list[Floats]:
        """The states, then each layer's keys and values."""
        places = self.places[: spectrogram.shape[1] // FRAMES_PER_STEP]
        inputs = (spectrogram[None], places, beyond.log_weights, *beyond.parts)
        return list(self._session.run(None, dict(zip(self._inputs, inputs, strict=True))))


def write_silence(folder: Path, bands: int, layer_count: int, heads: int) -> None:
    layers = _Layers(folder)
    steps, width = layers.places.shape
    nothing = [np.zeros((heads, 0, width // heads), np.float32)] * (2 * layer_count)
    spectrogram = np.full((bands, FRAMES_PER_STEP * steps), _SILENCE_LEVEL, np.float32)
    states, *parts = layers.run(spectrogram, _silence_after(steps, nothing))
    np.save(folder / "silence_states.npy", states)
    np.save(folder / "silence_parts.npy", np.stack(parts)[:, :, ::_SAMPLED_EVERY])


class CpuEncoder:
    def __init__(self, folder: Path) -> None:
        self._layers, self._listen = _Layers(folder), open_session(folder / "listen.onnx")
        self._silence = list(np.load(folder / "silence_parts.npy"))
        self._silence_states = np.load(folder / "silence_states.npy", mmap_mode="r")
        self._silence_heard = self._listen.run(None, {"encoded": self._silence_states[::_SAMPLED_EVERY]})

    def encode(self, spectrogram: Floats) -> Floats:
        beyond = _silence_after(spectrogram.shape[1] // FRAMES_PER_STEP, self._silence)
        return self._layers.run(spectrogram, beyond)[0]

    def for_decoder(self, states: Floats) -> Attended:
        own = self._listen.run(None, {"encoded": states})
        weights, silence = _silence_after(len(states), self._silence_heard)
        return Attended(weights, [np.concatenate(pair, axis=1) for pair in zip(own, silence, strict=True)])

    def in_full(self, states: Floats) -> Floats:
        """With every step of the silence, for a decoder that takes no weights."""
        return np.concatenate([states, self._silence_states[len(states) :]])
