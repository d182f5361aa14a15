"""Finds steady tones in a call's audio: a mailbox's beep, a network's signal, ringing."""

from dataclasses import dataclass

import numpy as np

from speech.audio import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples, power

_WINDOW = np.hanning(2 * FRAME_SAMPLES)
_HERTZ = np.fft.rfftfreq(len(_WINDOW), 1 / RATE_HZ)
_QUIETEST = power(-45)
_LOWEST_HZ, _HIGHEST_HZ = 340, 2600
# Wide enough for the pair of notes in a ringing tone, and too narrow for a key's pair or a voice's harmonics.
_BAND_HZ = 75
_PURITY = 0.9
# A sung vowel can be as pure, but its pitch wanders.
_DRIFT_HZ = 6
_SHORTEST_S = 0.13
_VOICE_HZ = 520
_SHORTEST_AT_VOICE_PITCH_S = 0.21
# The notes of a chime can be shorter, as a voice does not leap from one steady note to another.
_SHORTEST_NOTE_S = 0.05
_NOTE_GAP_S = 0.07
_LEAP_HZ = 150


@dataclass(frozen=True)
class Tone:
    start: float
    end: float
    hertz: float


class ToneDetector:
    def __init__(self) -> None:
        self._waiting = np.zeros(FRAME_SAMPLES, np.float32)
        self._run: Tone | None = None
        self._note: Tone | None = None  # the last, if it was too short to count alone

    @property
    def sounding(self) -> Tone | None:
        """The tone that has not ended yet."""
        run = self._run
        shortest_s = _SHORTEST_AT_VOICE_PITCH_S if run and run.hertz < _VOICE_HZ else _SHORTEST_S
        return run if run and run.end - run.start >= shortest_s else None

    def hear(self, samples: Samples, now: float) -> list[Tone]:
        """Take audio that ends at `now`, and return the tones that ended in it."""
        self._waiting, ended = np.concatenate([self._waiting, samples]), []
        while len(self._waiting) >= len(_WINDOW):
            hertz, run = _pitch(self._waiting[: len(_WINDOW)]), self._run
            if run and hertz and abs(hertz - run.hertz) <= _DRIFT_HZ:
                self._run = Tone(run.start, run.end + FRAME_S, run.hertz)
            else:
                ended += self.cut()
                at = now - (len(self._waiting) - len(_WINDOW)) / RATE_HZ
                self._run = Tone(at - FRAME_S, at, hertz) if hertz else None
            self._waiting = self._waiting[FRAME_SAMPLES:]
        return ended

    def cut(self) -> list[Tone]:
        """End the tone that is sounding, as when audio stops arriving."""
        tone, run, self._run = self.sounding, self._run, None
        if tone or not run or run.end - run.start < _SHORTEST_NOTE_S:
            return [tone] if tone else []
        before, self._note = self._note, run
        if before and run.start - before.end < _NOTE_GAP_S and abs(run.hertz - before.hertz) > _LEAP_HZ:
            self._note = None
            return [before, run]
        return []


def _pitch(window: Samples) -> float | None:
    """None unless nearly all the sound is one note."""
    if window.var() < _QUIETEST:
        return None
    spectrum = np.abs(np.fft.rfft((window - window.mean()) * _WINDOW)) ** 2
    near = np.abs(_HERTZ - _HERTZ[spectrum.argmax()]) <= _BAND_HZ
    hertz = float(np.average(_HERTZ[near], weights=spectrum[near]))
    is_pure = spectrum[near].sum() >= _PURITY * spectrum.sum()
    return hertz if is_pure and _LOWEST_HZ <= hertz <= _HIGHEST_HZ else None
