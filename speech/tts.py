"""What the rest of the program knows of speech synthesis."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import soxr
import structlog

from speech.audio import FRAME_BYTES, FRAME_SAMPLES, RATE_HZ, Samples, frame_powers, power, to_pcm

log = structlog.get_logger()

PROBE = "1"  # any voice can read a digit
SPEECH_POWER = power(-20)
_SILENCE_POWER = power(-48)

Sound = tuple[Samples, list[int]]
"""A piece of 8 kHz audio, and the samples within it at which words end."""


@dataclass(frozen=True)
class Voice:
    name: str  # `ENGINE:MODEL`, or just the model for Piper
    speed: float = 1.0
    pitch: float = 1.0
    variation: float = 1.0  # how much one rendering differs from the next; at 0 they are all alike

    @property
    def engine(self) -> str:
        engine = self.name.partition(":")[0]
        return engine if engine in ("kokoro", "espeak", "server") else "piper"

    @property
    def model(self) -> str:
        return self.name.removeprefix(f"{self.engine}:")

    @property
    def is_costly(self) -> bool:
        """Whether a step of its work can take seconds."""
        return self.engine in ("kokoro", "server")


@dataclass(frozen=True)
class Spoken:
    """The next piece of a sentence, in whole frames of call audio."""

    pcm: bytes
    word_ends: tuple[int, ...]  # byte offsets into `pcm`
    voice: Voice
    language: str
    latency_s: float


class Synthesizer(Protocol):
    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        """Each step is as little work as the engine allows. There is no silence at either end."""


class Engine(Synthesizer, Protocol):
    def install(self, model: str) -> object:
        """Fetch what a voice needs, or raise a `ModelError`."""


@dataclass(frozen=True)
class FallbackSynthesizer:
    """Says the sentence again in a spare voice if the first fails."""

    first: Synthesizer
    spare: Synthesizer
    spare_voice: Voice

    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        try:
            yield from self.first.speak(text, voice)
        except Exception as error:  # noqa: BLE001 - whatever broke, the caller must hear something
            log.error("voice failed, using the fallback", error=type(error).__name__)
            yield from self.spare.speak(text, self.spare_voice)


def at_call_level(wave: Samples, rate_hz: float) -> Samples:
    """An engine's whole phrase, at the rate and the loudness of a call."""
    narrow: Samples = soxr.resample(wave, rate_hz, RATE_HZ)
    powers = frame_powers(narrow)
    if not powers.any():
        return narrow
    return narrow * np.float32(np.sqrt(SPEECH_POWER / powers[powers > powers.max() * power(-40)].mean()))


def trimmed(sounds: Iterable[Sound], voice: Voice, language: str) -> Iterator[Spoken]:
    """A sentence in whole frames, without the silence at its ends."""
    began = time.perf_counter()
    # Quiet frames wait here until a louder one follows, which trims the end of the sentence.
    waiting, ends, sounded = np.zeros(0, np.float32), list[int](), False
    for piece, word_ends in sounds:
        ends += [len(waiting) + at for at in word_ends]
        waiting = np.concatenate([waiting, piece])
        loud = np.flatnonzero(frame_powers(waiting) > _SILENCE_POWER)
        if not len(loud):
            continue
        first, last = 0 if sounded else int(loud[0]), int(loud[-1]) + 1
        start, end = first * FRAME_SAMPLES, last * FRAME_SAMPLES
        offsets = [(at // FRAME_SAMPLES - first) * FRAME_BYTES for at in ends if start < at < end]
        pcm = to_pcm(waiting[start:end])
        yield Spoken(pcm, tuple(offsets), voice, language, time.perf_counter() - began)
        waiting, ends, sounded = waiting[end:], [at - end for at in ends if at >= end], True
        began = time.perf_counter()
