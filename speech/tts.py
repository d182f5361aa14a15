"""What the rest of the program knows of speech synthesis."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import structlog

log = structlog.get_logger()


@dataclass(frozen=True)
class Voice:
    name: str
    speed: float = 1.0
    pitch: float = 1.0
    variation: float = 1.0  # how much one rendering differs from the next; at 0 they are all alike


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
        """Each step is a few tens of milliseconds of work. There is no silence at either end."""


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
