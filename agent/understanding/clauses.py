"""Cuts a turn into clauses, so that several things said in one breath are each understood."""

from collections.abc import Iterable
from dataclasses import dataclass

import regex

from config.pack.words import ClauseWords
from language.phrases import WORD
from language.tokens import LETTER

Span = tuple[int, int]

_LEAST_CLAUSE_WORDS = 3
_LETTERS = regex.compile(f"{LETTER}+")
_MARKS = frozenset(
    ",.;?!\N{HORIZONTAL ELLIPSIS}\N{EM DASH}\N{DEVANAGARI DANDA}\N{ARABIC COMMA}\N{ARABIC QUESTION MARK}"
)


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int

    def within(self, spans: Iterable[Span]) -> bool:
        return is_within(self.start, spans)


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    mark: str  # the character after its last word

    @property
    def texts(self) -> list[str]:
        return [word.text for word in self.words]

    def holds(self, span: Span) -> bool:
        return any(span[0] <= word.start < span[1] for word in self.words)

    def before(self, position: int) -> list[str]:
        return [word.text for word in self.words if word.end <= position]

    def after(self, position: int) -> list[str]:
        return [word.text for word in self.words if word.start >= position]


def is_within(position: int, spans: Iterable[Span]) -> bool:
    return any(start <= position < end for start, end in spans)


def is_letters(word: str) -> bool:
    """`str.isalpha` does not take a vowel sign for a letter."""
    return _LETTERS.fullmatch(word) is not None


def find_words(text: str) -> list[Word]:
    return [Word(match[0], match.start(), match.end()) for match in WORD.finditer(text)]


def split_clauses(text: str, words: list[Word], unbroken: list[Span], table: ClauseWords) -> list[Clause]:
    """Cut at punctuation and at joining words, but never inside a span of `unbroken`."""
    clauses: list[list[Word]] = [[]]
    for index, word in enumerate(words):
        clause = clauses[-1]
        is_between = min(len(clause), len(words) - index) >= _LEAST_CLAUSE_WORDS
        joins = word.text in table.joiners or (is_between and word.text in table.soft_joiners)
        is_inside = any(start < word.start < end for start, end in unbroken)
        if joins and not is_inside:
            clauses.append([])
        elif clause and not is_inside and _breaks(text[clause[-1].end : word.start], clause, table):
            clauses.append([word])
        else:
            clause.append(word)
    return [Clause(tuple(clause), text[clause[-1].end :][:1]) for clause in clauses if clause]


def _breaks(gap: str, clause: list[Word], table: ClauseWords) -> bool:
    # The recogniser puts a full stop wherever the caller pauses, finished or not.
    leads_on = clause[-1].text in table.dangling or all(word.text in table.governing for word in clause)
    return not leads_on and not _MARKS.isdisjoint(gap)
