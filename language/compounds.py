"""Cut a fused or inflected number into the words that a table lists: "donshe", "aimbathaayiraththil"."""

from typing import Any

from language.letters import INHERENT_VOWEL, VOWELS, spelt_out
from language.table import Table
from language.tokens import Phrases

# One of these may be put between two vowels that meet.
_GLIDES = ("\N{DEVANAGARI LETTER YA}", "\N{DEVANAGARI LETTER VA}")
# "Dog" is not "do" and "g".
_SHORTEST_LATIN_PIECE = 3
_MOST_PIECES = 6


class Compounds:
    def __init__(self, table: Table) -> None:
        self._rules = rules = table.numbers
        self._small = _single_words(rules.small)
        counts = (rules.hundreds, rules.mixed, rules.fractions, rules.fraction_prefixes, rules.scales)
        self._openers = {*self._small, *_single_words(*counts)}
        closers = (rules.scales_after_number, rules.added_fractions, rules.units, table.dates.clock_suffixes)
        pieces = sorted({*self._openers, *_single_words(*closers), *rules.endings})
        self._whole = {spelt_out(word): word for word in pieces}
        # A last vowel gives way to the first vowel of the next piece.
        self._clipped = {sounds[:-1]: word for sounds, word in self._whole.items() if sounds[-1] in VOWELS}
        self._stems = {spelt_out(word).removesuffix(INHERENT_VOWEL): word for word in sorted(table.stems)}

    def split(self, word: str) -> list[str] | None:
        return self._split(spelt_out(word), [])

    def _split(self, sounds: str, before: list[str]) -> list[str] | None:
        if not sounds or len(before) == _MOST_PIECES:
            return None if sounds else before
        for size in range(len(sounds), 0, -1):
            head, rest = sounds[:size], sounds[size:]
            word = self._whole.get(head) or (self._clipped.get(head) if rest[:1] in VOWELS else None)
            if word and self._may_follow(word, before):
                glides = rest.startswith(_GLIDES) and rest[1:2] in VOWELS
                for tail in (rest, rest[1:]) if glides else (rest,):
                    if pieces := self._split(tail, [*before, word]):
                        return pieces
            if head in self._stems:
                return [*before, self._stems[head]]
        return None

    def _may_follow(self, word: str, before: list[str]) -> bool:
        if not before:
            return word in self._openers
        last = before[-1]
        if last in self._rules.endings or (word.isascii() and len(word) < _SHORTEST_LATIN_PIECE):
            return False
        if word in self._small and last in self._small:
            is_tens = self._small[last] >= 20 and self._small[last] % 10 == 0
            return is_tens and last not in self._rules.whole_tens and self._small[word] < 10
        return True


def _single_words(*lists: Phrases[Any]) -> dict[str, Any]:
    return {words[0]: meaning for phrases in lists for words, meaning in phrases if len(words) == 1}
