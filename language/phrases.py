"""Splits a transcript into lower-case words and finds listed phrases among them."""

from collections.abc import Collection, Iterator, Sequence

import regex

WORD = regex.compile(r"\d+(?:[.,:]\d+)*|\p{L}(?:\.\p{L})+\b|[\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*|%")
_LONGEST_PHRASE_WORDS = 4


def plain(text: str) -> str:
    return text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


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


def ends_with(words: Sequence[str], phrases: Collection[str]) -> bool:
    return any(" ".join(words[-count:]) in phrases for count in range(1, _LONGEST_PHRASE_WORDS + 1))


def without(words: Sequence[str], phrases: Collection[str]) -> list[str]:
    dropped = {index for start, end in spans(words, phrases) for index in range(start, end)}
    return [word for index, word in enumerate(words) if index not in dropped]
