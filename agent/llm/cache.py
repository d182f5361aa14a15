"""Remembers a model's answers to questions that any caller might ask, and finds them again by meaning."""

from collections import deque
from dataclasses import dataclass, field

from inference.bert import Vectors

_MOST_ANSWERS = 512
_SAME_QUESTION = 0.93


@dataclass(frozen=True)
class Key:
    versions: tuple[str, ...]  # of the pack and of the documents
    passage: str  # the best that was found
    is_negated: bool  # which hardly moves a vector
    meaning: Vectors = field(compare=False)


class AnswerCache:
    """It holds no caller's words. A cached answer still passes the gate each time."""

    def __init__(self) -> None:
        self._answers: deque[tuple[Key, tuple[str, ...]]] = deque(maxlen=_MOST_ANSWERS)

    def get(self, key: Key) -> tuple[str, ...]:
        for known, sentences in self._answers:
            if known == key and known.meaning @ key.meaning >= _SAME_QUESTION:
                return sentences
        return ()

    def put(self, key: Key, sentences: tuple[str, ...]) -> None:
        self._answers.appendleft((key, sentences))
