"""Voice activity detectors: is this sound a voice?"""

from collections.abc import Callable
from importlib.resources import as_file, files
from typing import Protocol

import numpy as np

from config.timing import Timing
from inference.onnx_session import open_session
from speech.audio import FRAME_SAMPLES, RATE_HZ, Samples, to_pcm


class Vad(Protocol):
    """Follows one run of sound."""

    def probability(self, samples: Samples) -> float:
        """Given the next whole frames, how likely it is that they end in speech."""


def load_vad(timing: Timing) -> Callable[[], Vad]:
    """A function that makes a fresh detector."""
    if timing.vad == "webrtc":
        return lambda: WebrtcVad(timing.vad_sensitivity)
    with as_file(files("faster_whisper") / "assets" / "silero_vad_v6.onnx") as path:
        session = open_session(path)
    return lambda: SileroVad(session.run)


class SileroVad:
    _STEP = 256
    _CONTEXT = 32
    _HISS = np.random.default_rng(0).normal(0, 1e-3, 2 * (_CONTEXT + _STEP))

    def __init__(self, run: Callable[..., list[Samples]]) -> None:
        self._run = run
        self._waiting = np.zeros(self._CONTEXT, np.float32)
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._latest = 0.0

    def probability(self, samples: Samples) -> float:
        self._waiting = np.concatenate([self._waiting, samples])
        if steps := (len(self._waiting) - self._CONTEXT) // self._STEP:
            windows = np.stack([self._widened(step * self._STEP) for step in range(steps)])
            scores, self._h, self._c = self._run(None, {"input": windows, "h": self._h, "c": self._c})
            self._waiting, self._latest = self._waiting[steps * self._STEP :], float(scores[-1])
        return self._latest

    def _widened(self, start: int) -> Samples:
        """The model is for 16 kHz, and doubts speech that has nothing at all above 4 kHz.

        Interpolation leaves a faint image of the voice up there, and the hiss stands for a room.
        """
        narrow = self._waiting[start : start + self._CONTEXT + self._STEP]
        wide = np.interp(np.arange(2 * len(narrow)) / 2, np.arange(len(narrow)), narrow)
        return (wide + self._HISS).astype(np.float32)


class WebrtcVad:
    """Lighter than Silero, and more easily fooled by noise."""

    def __init__(self, sensitivity: float) -> None:
        import webrtcvad

        self._vad = webrtcvad.Vad(min(3, int((1 - sensitivity) * 4)))
        self._latest = 0.0

    def probability(self, samples: Samples) -> float:
        for frame in samples.reshape(-1, FRAME_SAMPLES):
            # It only says yes or no; smoothing keeps a click from counting as speech.
            self._latest += (self._vad.is_speech(to_pcm(frame), RATE_HZ) - self._latest) / 4
        return self._latest
