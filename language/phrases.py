"""Splits a transcript into lower-case words and finds listed phrases among them."""

from collections.abc import Collection, Iterator, Sequence

import regex

from language.letters import fold
from language.tokens import RUN_OF_LETTERS

WORD = regex.compile(rf"\d+(?:[.,:]\d+)*|\p{{L}}(?:\.\p{{L}})+\b|{RUN_OF_LETTERS}(?:'{RUN_OF_LETTERS})*|%")
_LONGEST_PHRASE_WORDS = 4


def plain(text: str) -> str:
    """Lower case and folded. Its length may differ, so take spans from what is returned."""
    return fold(text.lower())


def words_of(text: str) -> list[str]:
    return WORD.findall(plain(text))


def spans(words: Sequence[str], phrases: Collection[str]) -> Iterator[tuple[int, int]]:
    """Where `phrases` occur in `words`, from left to right, longest first and without overlap."""
    start = 0
    while start < len(words):
        for end in range(min(start + _LONGEST_PHRASE_WORDS, len(words)), start, -1):
            if " ".join(words[start:end]) in phrases:
                yield start, end
                start = end
                break
        else:
            start += 1


def holds(words: Sequence[str], phrases: Collection[str]) -> bool:
    return any(spans(words, phrases))


def starts_with(words: Sequence[str], phrases: Collection[str]) -> bool:
    return any(" ".join(words[:count]) in phrases for count in range(1, _LONGEST_PHRASE_WORDS + 1))


def ends_with(words: Sequence[str], phrases: Collection[str]) -> bool:
    return any(" ".join(words[-count:]) in phrases for count in range(1, _LONGEST_PHRASE_WORDS + 1))


def without(words: Sequence[str], phrases: Collection[str]) -> list[str]:
    dropped = {index for start, end in spans(words, phrases) for index in range(start, end)}
    return [word for index, word in enumerate(words) if index not in dropped]
