"""Cuts what the callee's end sends into speech and tones. No I/O: call `cut` at `due`."""

import math
from collections.abc import Callable

from config.timing import Timing
from speech.audio import Samples
from speech.listener import Listener, Onset, Stretch
from speech.tones import Tone, ToneDetector
from speech.vad import Vad

# Longer than a turn's, as nothing here is answered as fast, and each pause costs a transcription.
_PAUSE_MS = 140
_NO_AUDIO_S = 0.2
# The VAD may take a beep for a voice, and the recogniser would then make a word of it.
_LEAST_BESIDE_TONES_S = 0.15


class NoSpeech:
    """What began as speech was only a tone."""


Sound = Onset | Stretch | Tone | NoSpeech


class Ears:
    def __init__(self, timing: Timing, new_vad: Callable[[], Vad]) -> None:
        self._listener = Listener(timing.model_copy(update={"pause_ms": _PAUSE_MS}), new_vad)
        self._detector = ToneDetector()
        self._tones: list[Tone] = []
        self.due = math.inf  # some lines send nothing at all in a pause

    @property
    def in_tone(self) -> bool:
        return self._detector.sounding is not None

    def hear(self, samples: Samples, now: float, own_power: float) -> list[Sound]:
        self.due = now + _NO_AUDIO_S
        speech = self._listener.hear(samples, now, own_power)
        return self._sorted(self._detector.hear(samples, now), speech)

    def cut(self) -> list[Sound]:
        """End whatever was sounding when the audio stopped."""
        stopped_at, self.due = self.due - _NO_AUDIO_S, math.inf
        return self._sorted(self._detector.cut(), [*self._listener.cut(stopped_at)])

    def _sorted(self, tones: list[Tone], speech: list[Onset | Stretch]) -> list[Sound]:
        self._tones += tones
        return [*tones, *(NoSpeech() if self._is_tone(one) else one for one in speech)]

    def _is_tone(self, sound: Onset | Stretch) -> bool:
        if isinstance(sound, Onset):
            return False
        tones = filter(None, (*self._tones, self._detector.sounding))
        tonal_s = sum(max(0, min(tone.end, sound.end) - max(tone.start, sound.start)) for tone in tones)
        return tonal_s > 0 and sound.end - sound.start - tonal_s < _LEAST_BESIDE_TONES_S
