"""What the rest of the program knows of speech recognition."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import regex

from speech.audio import Samples

UNSCORED = 0.7
"""The confidence of an engine that gives none."""


@dataclass(frozen=True)
class Word:
    text: str
    start_s: float
    end_s: float


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float  # 0 to 1
    language: str
    latency_s: float
    words: tuple[Word, ...] = ()


class Recognizer(Protocol):
    language: str

    def transcribe(self, speech: Samples, prompt: str = "", *, timings: bool = False) -> Transcript:
        """Up to 25 s of call audio. `prompt` is text that might have come just before it."""


@runtime_checkable
class Identifier(Protocol):
    """A recogniser that may be able to tell languages apart."""

    def chances(self, speech: Samples) -> dict[str, float]:
        """That the speech is in each language, by its code. Empty if it cannot say."""


def bare_words(text: str) -> list[str]:
    """Each word without case or punctuation, which a recogniser varies at will."""
    return [regex.sub(r"\W", "", word) for word in text.casefold().split()]
