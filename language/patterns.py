"""Phrases as compliance rules write them: `*` is the rest of a word, and `...` up to four words."""

import re
import unicodedata
from collections.abc import Iterable

import regex

from language.phrases import words_of

_GAP = r"(?:\S+ ){0,4}?"
_UNSEEN = regex.compile(r"\p{Cf}")


def normal(text: str) -> str:
    """Without what could hide a word or a figure from a rule and still be spoken."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", text))


def spaced(text: str) -> str:
    """Its words in lower case, each followed by one space."""
    return "".join(f"{word} " for word in words_of(normal(text)))


def pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the phrases in `spaced` text."""

    def piece(token: str) -> str:
        if token == "...":
            return _GAP
        return re.escape(spaced(token)[:-1]) + (r"\S* " if token.endswith("*") else " ")

    choices = "|".join("".join(map(piece, phrase.split())) for phrase in phrases)
    return re.compile(rf"(?<!\S)(?:{choices})" if choices else "(?!)")
