"""Recognises recordings of the bot's questions. That needs no model, in any language.

Loudness over time says cheaply where one may be. A short one has the outline of many a word, so the wave
must then agree too: only the codec lies between the recording and what was heard.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from speech.audio import FRAME_SAMPLES, Samples, frame_powers, to_samples

_MARGIN = 3 * FRAME_SAMPLES
_ALIKE = 0.9


def _envelope(samples: Samples) -> Samples:
    return frame_powers(samples) ** np.float32(0.25)


def _unit(rows: Samples) -> Samples:
    centred = rows - rows.mean(axis=-1, keepdims=True)
    unit: Samples = centred / (np.linalg.norm(centred, axis=-1, keepdims=True) + 1e-9)
    return unit


def _is_at(wave: Samples, heard: Samples, frame: int) -> bool:
    """To within a frame either way. `wave` has a norm of one."""
    near = heard[max(0, frame - 1) * FRAME_SAMPLES : (frame + 1) * FRAME_SAMPLES + len(wave)]
    return bool(np.correlate(near, wave).max() >= _ALIKE * np.linalg.norm(near))


class Ear:
    def __init__(self, questions: Mapping[bytes, str]) -> None:
        """`questions` gives the line of each recording."""
        waves = [(to_samples(pcm)[_MARGIN:-_MARGIN], line) for pcm, line in questions.items()]
        self._known = [(_unit(wave), _unit(_envelope(wave)), line) for wave, line in waves]

    def question_in(self, pcm: bytes) -> str | None:
        """The last, if there are several."""
        return max(self._found(to_samples(pcm)), default=(0, None))[1]

    def _found(self, heard: Samples) -> Iterator[tuple[int, str]]:
        outline = _envelope(heard)
        for wave, shape, line in self._known:
            if len(shape) <= len(outline):
                likeness = _unit(sliding_window_view(outline, len(shape))) @ shape
                for frame in np.flatnonzero(likeness >= _ALIKE).tolist():
                    if _is_at(wave, heard, frame):
                        yield frame, line
