"""What some words say about who spoke them, by the language's table of machines' phrases."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, partial
from itertools import product

from rapidfuzz import fuzz

from config.pack.document import Document
from config.pack.editions import GENERAL
from config.pack.shape import Shape, Texts
from language.patterns import pattern, spaced
from language.phrases import without
from language.sound import sound_key
from language.table import Table, load_table

LIKELY_POINTS = 2
_SAME_SOUND = 82  # percent alike


class Machine(StrEnum):
    VOICEMAIL = auto()
    FULL = auto()  # a mailbox that takes no message
    SCREENER = auto()
    ANNOUNCEMENT = auto()
    UNAVAILABLE = auto()  # words that a network and a mailbox both use
    HOLD = auto()


@dataclass(frozen=True)
class Clues:
    worded: bool = False
    live: bool = False  # it holds what people say and greetings do not
    routine: bool = False  # only manners, which a machine has too
    machine: Machine | None = None  # the kind that it is, if it is one
    points: int = 0
    certain: bool = False


class _Group(Shape):
    kind: Machine
    certain: Texts = ()
    likely: Texts = ()
    hints: Texts = ()
    alone: frozenset[str] = frozenset()
    by_sound: Texts = ()


class _Table(Shape):
    ignored: Texts
    hellos: frozenset[str]
    manners: frozenset[str]
    live: Texts
    groups: tuple[_Group, ...]


class Phrases:
    def __init__(self, table: _Table, language: Table) -> None:
        self._key = partial(sound_key, table=language)
        self._table, self._ignored, self._live = table, _any_of(table.ignored), _any_of(table.live)
        self._groups = [
            (group, _any_of(group.certain), _any_of(group.likely), _any_of(group.hints))
            for group in table.groups
        ]

    def telling(self, text: str) -> str:
        """The words that may say something of who spoke them."""
        return self._ignored.sub("", spaced(text))

    def clues(self, text: str, *, sounds_recorded: bool = False) -> Clues:
        """`sounds_recorded` is the classifier's view, which covers the wordings that no list has."""
        words = self.telling(text)
        if not words:
            return Clues()
        machine, points, is_certain, letters = None, 0, False, self._key(words)
        for group, certain, likely, hints in self._groups:
            sounds = sum(_sounds_in(self._key(phrase), letters) for phrase in group.by_sound)
            strong = len(set(likely.findall(words))) + sounds + (words.strip() in group.alone)
            # What a person says twice counts once.
            found = LIKELY_POINTS * strong + len(set(hints.findall(words)))
            is_certain |= bool(certain.search(words))
            points += found
            machine = machine or (group.kind if found or is_certain else None)
        if sounds_recorded:
            machine, points = machine or Machine.UNAVAILABLE, points + LIKELY_POINTS
        is_live = bool(self._live.search(words)) or not without(words.split(), self._table.hellos)
        is_routine = not without(words.split(), self._table.manners)
        return Clues(True, is_live, is_routine, machine, points, is_certain)


def together(each: Sequence[Clues]) -> Clues:
    """Of the same speech heard in several languages: the clearest machine, and any sign of a person."""
    clearest = max(each, key=lambda clues: (clues.certain, clues.points, clues.worded), default=Clues())
    return replace(clearest, live=any(clues.live for clues in each))


@cache
def load_phrases(language: str) -> Phrases:
    """A language with no table of its own gets the English one."""
    if not (path := GENERAL / language / "machines.yaml").exists():
        return load_phrases("en")
    return Phrases(Document(path).parse(_Table), load_table(language))


def _any_of(phrases: Texts) -> re.Pattern[str]:
    return pattern(spelt for phrase in phrases for spelt in _spelt_out(phrase))


def _spelt_out(phrase: str) -> list[str]:
    parts = [part.split("|") for part in re.split(r"[()]", phrase)]
    return ["".join(choice) for choice in product(*parts)]


def _sounds_in(phrase: str, letters: str) -> bool:
    # Padded, or a short text would match by being a part of the phrase.
    edge = " " * len(phrase)
    return fuzz.partial_ratio(phrase, edge + letters + edge) >= _SAME_SOUND
