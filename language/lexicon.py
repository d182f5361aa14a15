"""Bring a text's words to the spellings that a table lists, so that one grammar can read any language."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import regex

from language.company import Company
from language.compounds import Compounds
from language.sound import sound_key
from language.table import BASE, Table
from language.tokens import Phrases, Tokens

# Shorter keys are shared by too many words. Such spellings are listed instead.
_SHORTEST_KEY = 3
# A day's name is taken with no number beside it to vouch for it.
_SHORTEST_DAY_KEY = 5
_LONGEST_WORD_CHARS = 48
_NASAL = regex.compile("n(?=[^aeiou])")
_UNVOICED = str.maketrans("gjdb", "kctp")


def read_tokens(text: str, table: Table) -> Tokens:
    tokens = Tokens(text)
    # English neither fuses nor inflects its numbers, and its table lists the recogniser's spellings.
    if table.code != BASE:
        _lexicon(table).mend(tokens)
    return tokens


class _Lexicon:
    def __init__(self, table: Table) -> None:
        numbers, dates = table.numbers, table.dates
        self._table, self._compounds = table, Compounds(table)
        self._known = {*table.sound.ordinary, *_words_in([*vars(numbers).values(), *vars(dates).values()])}
        counts = list(self._keyed(numbers.small, numbers.mixed, numbers.fraction_prefixes))
        self._counts = _unambiguous(counts)
        self._blurred = _unambiguous((_blurred(key), meaning, word) for key, meaning, word in counts)
        self._followers = _unambiguous(self._keyed(numbers.scales, numbers.units, dates.clock_suffixes))
        self._days = _unambiguous(self._keyed(dates.weekdays, dates.relative_days, dates.day_parts))

    def mend(self, tokens: Tokens) -> None:
        pieces = [
            (piece, span)
            for word, span in zip(tokens.words, tokens.spans, strict=True)
            for piece in (self._is_strange(word) and self._compounds.split(word)) or [word]
        ]
        tokens.words, tokens.spans = [piece for piece, _ in pieces], [span for _, span in pieces]
        company = Company(tokens, self._table)
        self._respell(tokens, company)
        company.mark_ordinary()

    def _respell(self, tokens: Tokens, company: Company) -> None:
        """By sound, from the end, since it is the scale or the unit that vouches for a number."""
        words = tokens.words
        keys = {at: sound_key(word, self._table) for at, word in enumerate(words) if self._is_strange(word)}
        for at, key in reversed(keys.items()):
            is_telling = len(key) >= _SHORTEST_KEY
            is_blurred = not words[at].isascii() and _blurred(key) in self._blurred
            after_count = company.is_numeric(at - 1) or _blurred(keys.get(at - 1, "")) in self._blurred
            if is_telling and key in self._followers and after_count:
                words[at] = self._followers[key]
            elif is_telling and key in self._counts and company.vouches_for(at, self._counts[key]):
                words[at] = self._counts[key]
            elif is_telling and is_blurred and company.is_scale(at + 1):
                words[at] = self._blurred[_blurred(key)]
            elif len(key) >= _SHORTEST_DAY_KEY and key in self._days:
                words[at] = self._days[key]

    def _is_strange(self, word: str) -> bool:
        return word not in self._known and word[0].isalpha() and len(word) <= _LONGEST_WORD_CHARS

    def _keyed(self, *lists: Phrases[Any]) -> Iterator[tuple[str, object, str]]:
        """Latin spellings are left out, as English ones say little about the sound."""
        for phrases in lists:
            for (word, *more), meaning in phrases:
                if not more and not word.isascii() and word not in self._table.numbers.doubtful:
                    yield sound_key(word, self._table), meaning, word


_lexicon = cache(_Lexicon)


def _words_in(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, Phrases):
            yield from (word for words, _ in value for word in words)
        elif isinstance(value, frozenset):
            yield from value


def _blurred(key: str) -> str:
    """As a telephone line leaves it: with no voicing, and no nasal before a consonant."""
    return _NASAL.sub("", key).translate(_UNVOICED)


def _unambiguous(entries: Iterable[tuple[str, object, str]]) -> dict[str, str]:
    """A listed word for each key that has only one meaning."""
    meanings: dict[str, dict[object, str]] = {}
    for key, meaning, word in entries:
        meanings.setdefault(key, {}).setdefault(meaning, word)
    return {key: next(iter(words.values())) for key, words in meanings.items() if key and len(words) == 1}
