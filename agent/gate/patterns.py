"""Phrases as compliance rules write them: `*` is the rest of a word, and `...` up to four words."""

import re
import unicodedata
from collections.abc import Iterable

import regex

from agent.phrases import words_of
from config.pack.rules import Forbidden

_GAP = r"(?:\S+ ){0,4}?"
_UNLESS_REACH_WORDS = 5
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


class Ban:
    def __init__(self, rule: Forbidden) -> None:
        self.severity, self.except_in = rule.severity, rule.except_in
        self._phrases, self._unless = pattern(rule.phrases), pattern(rule.unless)
        self._company = pattern(rule.together_with) if rule.together_with else None

    def is_broken_by(self, words: str) -> bool:
        if self._company and not self._company.search(words):
            return False
        excuses = [match.span() for match in self._unless.finditer(words)]

        def is_excused(found: re.Match[str]) -> bool:
            return any(
                start < found.end() and words.count(" ", end, found.start()) < _UNLESS_REACH_WORDS
                for start, end in excuses
            )

        return not all(map(is_excused, self._phrases.finditer(words)))
