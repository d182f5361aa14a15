"""Finds the value of a name slot in a turn: a listed name by its sound, any other by its place."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from agent.understanding.clauses import Span, Word, is_letters
from config.pack.schema import Slot
from config.pack.words import Words
from language.phrases import ends_with, spans, starts_with, words_of
from language.sound import sounds_like
from language.table import Table

_SAME_NAME = 0.8
_SHORTEST_BY_SOUND_LETTERS = 5
_LONGEST_NAME_WORDS = 3
_MOST_TRIED_BY_SOUND = 6


@dataclass(frozen=True)
class Name:
    value: str
    span: Span
    listed: bool = True


class NameFinder:
    def __init__(self, slot: Slot, words: Words, table: Table, familiar: Collection[str]) -> None:
        """`familiar` are the everyday words of a call, which are never taken for an unlisted name."""
        self._slot = slot
        self._words = words
        self._likeness = partial(sounds_like, table=table)
        self._familiar = familiar
        self._names, self._kinds = (
            {" ".join(words_of(form)): value for value, forms in listed.items() for form in (value, *forms)}
            for listed in (slot.names, slot.kinds)
        )
        self._by_sound = [
            form for form in self._names if " " not in form and len(form) >= _SHORTEST_BY_SOUND_LETTERS
        ]

    def find(self, words: list[Word], asked: bool) -> Name | None:
        """The surest kind of match wins, and of those the last, since callers correct themselves."""
        for matches in (
            self._listed(words, self._names),
            self._unlisted(words, asked),
            self._listed(words, self._kinds),
        ):
            if kept := [name for name in matches if not self._withdrawn(name, words)]:
                return kept[-1]
        return None

    def _listed(self, words: list[Word], listed: dict[str, str]) -> Iterator[Name]:
        texts = [word.text for word in words]
        for start, end in spans(texts, listed):
            yield Name(listed[" ".join(texts[start:end])], (words[start].start, words[end - 1].end))

    def _unlisted(self, words: list[Word], asked: bool) -> Iterator[Name]:
        texts = [word.text for word in words]
        for start, end in list(self._strange_runs(texts))[:_MOST_TRIED_BY_SOUND]:
            has_ending = end < len(texts) and texts[end] in self._slot.endings
            is_led = start > 0 and texts[start - 1] in self._words.name_leads
            is_led |= end < len(texts) and texts[end] in self._words.name_tails
            if not (asked or has_ending or is_led):
                continue
            span = words[start].start, words[end - 1 + has_ending].end
            # The recogniser breaks a strange name into pieces, some of which are everyday words.
            reach = [(start, end), (max(start - 1, 0), end), (start, end + 1)]
            heard = dict.fromkeys(" ".join(texts[first:last]) for first, last in reach)
            scores = [(self._likeness(said, form), form) for said in heard for form in self._by_sound]
            score, form = max(scores, default=(0, ""))
            if score >= _SAME_NAME:
                yield Name(self._names[form], span)
            elif has_ending or (asked and (is_led or len(texts) == 1)):
                yield Name(" ".join(texts[start : end + has_ending]).title(), span, listed=False)

    def _strange_runs(self, texts: list[str]) -> Iterator[Span]:
        start = 0
        for index, text in enumerate([*texts, ""]):
            if not is_letters(text) or text in self._familiar:
                if 0 < index - start <= _LONGEST_NAME_WORDS:
                    yield start, index
                start = index + 1

    def _withdrawn(self, name: Name, words: list[Word]) -> bool:
        before = [word.text for word in words if word.end <= name.span[0]]
        after = [word.text for word in words if word.start >= name.span[1]]
        is_taken_back = starts_with(after, self._words.withdrawals_after)
        return ends_with(before, self._words.withdrawals) or is_taken_back or self._in_introduction(before)

    def _in_introduction(self, before: list[str]) -> bool:
        """ "Hello, this is Sri Ganesh Jewellers" names the caller's shop."""
        reach = range(max(0, len(before) - _LONGEST_NAME_WORDS), len(before) + 1)
        return any(
            ends_with(before[:at], self._words.introductions) and self._words.carriers.isdisjoint(before[at:])
            for at in reach
        )
