"""A rule against saying something, with its exceptions."""

import re

from config.pack.rules import Forbidden
from language.patterns import pattern

_UNLESS_REACH_WORDS = 5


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
