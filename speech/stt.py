"""What the rest of the program knows of speech recognition."""

import re
from dataclasses import dataclass
from typing import Protocol

from speech.audio import Samples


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


def bare_words(text: str) -> list[str]:
    """Each word without case or punctuation, which a recogniser varies at will."""
    return [re.sub(r"\W", "", word) for word in text.casefold().split()]
