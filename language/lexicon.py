"""Bring a text's words to the spellings that a table lists, so that one grammar can read any language."""

from collections.abc import Iterable, Iterator
from functools import cache

from language.company import Company
from language.compounds import Compounds
from language.sound import sound_key
from language.sound_index import SoundIndex
from language.table import BASE, Table
from language.tokens import Phrases, Tokens

# A day's name is taken with no number beside it to vouch for it.
_SHORTEST_DAY_KEY = 5
_LONGEST_WORD_CHARS = 48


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
        self._counts = SoundIndex(table, numbers.small, numbers.mixed, numbers.fraction_prefixes)
        self._followers = SoundIndex(table, numbers.scales, numbers.units, dates.clock_suffixes)
        self._days = SoundIndex(table, dates.weekdays, dates.relative_days, dates.day_parts)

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
        for at in reversed(range(len(words))):
            if not self._is_strange(words[at]):
                continue
            if whole := self._rejoined(at, tokens, company):
                words[at : at + 2], tokens.spans[at : at + 2] = [whole], [tokens.span(at, at + 2)]
            else:
                words[at] = self._respelt(at, tokens, company) or words[at]

    def _respelt(self, at: int, tokens: Tokens, company: Company) -> str | None:
        word, before = tokens[at], tokens[at - 1]
        key = sound_key(word, self._table)
        follower = self._by_sound(word, key, self._followers)
        if follower and (
            company.is_numeric(at - 1) or self._by_sound(before, sound_key(before, self._table), self._counts)
        ):
            return follower
        if (count := self._counts.same(key)) and company.vouches_for(at, count):
            return count
        if company.wants_count(at + 1):
            return self._by_sound(word, key, self._counts)
        return self._days.same(key) if len(key) >= _SHORTEST_DAY_KEY else None

    def _rejoined(self, at: int, tokens: Tokens, company: Company) -> str | None:
        """A number word that the recogniser has cut in two: "chau bees"."""
        whole = tokens[at] + tokens[at + 1]
        if whole.isascii() or not tokens[at + 1][:1].isalpha() or company.wants_count(at + 1):
            return None
        key = sound_key(whole, self._table)
        is_loose = company.wants_count(at + 2) and not company.is_numeric(at + 1)
        count = self._by_sound(whole, key, self._counts) if is_loose else self._counts.same(key)
        return (
            count
            if count and count in self._table.numbers.native and company.vouches_for(at + 1, count)
            else None
        )

    @staticmethod
    def _by_sound(word: str, key: str, index: SoundIndex) -> str | None:
        """Latin letters were typed, or heard as English, so are not blurred."""
        return index.same(key) or (None if word.isascii() else index.near(key))

    def _is_strange(self, word: str) -> bool:
        return word not in self._known and word[0].isalpha() and len(word) <= _LONGEST_WORD_CHARS


_lexicon = cache(_Lexicon)


def _words_in(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, Phrases):
            yield from (word for words, _ in value for word in words)
        elif isinstance(value, frozenset):
            yield from value
