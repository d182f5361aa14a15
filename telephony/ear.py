"""Recognises the bot's questions by their loudness over time. That needs no model, in any language."""

from collections.abc import Mapping

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from speech.audio import Samples, frame_powers, to_samples

_MARGIN_FRAMES = 3


def _envelope(pcm: bytes) -> Samples:
    return frame_powers(to_samples(pcm)) ** np.float32(0.25)


def _unit(rows: Samples) -> Samples:
    centred = rows - rows.mean(axis=-1, keepdims=True)
    unit: Samples = centred / (np.linalg.norm(centred, axis=-1, keepdims=True) + 1e-9)
    return unit


class Ear:
    def __init__(self, questions: Mapping[bytes, str], least_correlation: float = 0.9) -> None:
        """`questions` gives the line of each recording."""
        self._least = least_correlation
        inner = slice(_MARGIN_FRAMES, -_MARGIN_FRAMES)
        self._known = [(_unit(_envelope(pcm)[inner]), line) for pcm, line in questions.items()]

    def question_in(self, pcm: bytes) -> str | None:
        heard = _envelope(pcm)
        matches = [
            (float((_unit(sliding_window_view(heard, len(shape))) @ shape).max()), line)
            for shape, line in self._known
            if len(shape) <= len(heard)
        ]
        correlation, line = max(matches, default=(0.0, None))
        return line if correlation >= self._least else None
