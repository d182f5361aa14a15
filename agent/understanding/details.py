"""The figures, names and times in a turn."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, time

from agent.state import ABOUT_TIME, Ask, State
from agent.understanding.clauses import Clause, Span, Word, is_within, split_clauses
from agent.understanding.figures import Figure, added_up, find_figures
from agent.understanding.names import Name, NameFinder
from config.pack.loading import Pack
from language.dates import When, find_when
from language.numbers import Number, find_numbers
from language.phrases import holds
from language.table import Table, load_table
from language.tokens import Tokens

_HOURS_ON_A_CLOCK = 12
_CUE_REACH_WORDS = 3
_LEAST_COUNTED_SCALE = 1000  # "hundred" is often said with no count
# A phone or account number, which the recogniser writes in groups.
_DIGIT_STRING = re.compile(r"(?:\d{3,}[ -])+\d{4,}|\d{10,}")


@dataclass(frozen=True)
class Details:
    figures: list[Figure]
    names: dict[str, Name]
    when: When | None
    numbers: list[Span]  # every number, also those that fill no slot

    @property
    def values(self) -> dict[str, str | int | float]:
        """Of a slot that is given twice, the last."""
        figures = {figure.slot: figure for figure in self.figures}
        names: dict[str, str | int | float] = {slot: name.value for slot, name in self.names.items()}
        return names | {slot: figure.value for slot, figure in figures.items() if figure.plausible}

    @property
    def spans(self) -> list[Span]:
        found: list[Figure | Name] = [*self.figures, *self.names.values()]
        return [detail.span for detail in found] + list(self.when.spans if self.when else ())


class DetailFinder:
    def __init__(self, pack: Pack, table: Table, familiar: Collection[str]) -> None:
        self._slots = pack.plan.slots
        self._words = pack.words
        self._table, self._familiar = table, familiar
        self._other_languages = [] if pack.base else pack.complete_languages[1:]
        self._noises = pack.words.fillers | pack.words.courtesies
        self._counted = table.numbers.counted.difference(
            pack.words.carriers, *(slot.cues for slot in self._slots.values() if slot.kind == "rate")
        )
        self._finders = {
            name: NameFinder(slot, pack.words, table, familiar)
            for name, slot in self._slots.items()
            if slot.kind == "name"
        }

    def find(self, text: str, words: list[Word], state: State, now: datetime) -> tuple[list[Clause], Details]:
        """With the turn's clauses, which are never cut inside a number or a time."""
        numbers = [number for number in self._numbers(text) if not self._counts(number, words)]
        codes = self._codes(text, numbers, words, state)
        taken = [
            *(code.span for code in codes.values()),
            *(one.span() for one in _DIGIT_STRING.finditer(text)),
        ]
        numbers = [number for number in numbers if not is_within(number.start, taken)]
        when = find_when(text, now, self._table) or self._bare_hour(numbers, state)
        number_spans = [(number.start, number.end) for number in numbers]
        unbroken = number_spans + list(when.spans if when else ())
        clauses = self._clauses(text, words, unbroken)

        # "At 18" is an hour while a time is being agreed, and a rate after "three lakh".
        has_figure = any(number.scaled or number.unit for number in numbers)
        if when and (when.day or (state.asked in ABOUT_TIME and not has_figure)):
            numbers = [number for number in numbers if not is_within(number.start, when.spans)]
        figures = find_figures(numbers, clauses, self._slots, state, self._words)
        lost = [(one.start, one.end) for one in numbers if self._has_lost_its_count(one, text, words)]
        figures = [replace(one, plausible=False) if one.span in lost else one for one in figures]
        figures = added_up(figures, words, self._slots, self._words)
        if when and not when.day and figures and has_figure:
            when = None
        return clauses, Details(figures, self._names(words, unbroken, state) | codes, when, number_spans)

    def _clauses(self, text: str, words: list[Word], unbroken: list[Span]) -> list[Clause]:
        """Without those that are only manners."""
        clauses = split_clauses(text, words, unbroken, self._words)
        clauses = [one for one in clauses if not self._noises.issuperset(one.texts)]
        return [one for one in clauses if " ".join(one.texts) not in self._words.excuses] or clauses

    def _names(self, words: list[Word], numbers_and_times: list[Span], state: State) -> dict[str, Name]:
        free = [
            Word("0" if word.within(numbers_and_times) else word.text.replace(".", ""), word.start, word.end)
            for word in words
            if word.text not in self._noises
        ]
        names = {
            slot: name
            for slot, finder in self._finders.items()
            if (name := finder.find(free, slot == state.slot))
        }
        # A town is not an unknown lender.
        listed = [name.span for name in names.values() if name.listed]
        return {
            slot: name
            for slot, name in names.items()
            if name.listed or not any(start <= name.span[0] and name.span[1] <= end for start, end in listed)
        }

    def _numbers(self, text: str) -> list[Number]:
        """A scale with no count may have one from another language: "it is around do lakh"."""
        numbers = find_numbers(text, self._table)
        if any(self._is_bare_scale(one, text) for one in numbers):
            for code in self._other_languages:
                theirs = find_numbers(text, load_table(code))
                if theirs and not any(self._is_bare_scale(one, text) for one in theirs):
                    return theirs
        return numbers

    def _is_bare_scale(self, number: Number, text: str) -> bool:
        rules = self._table.numbers
        tokens = Tokens(text[number.start : number.end])
        is_bare = rules.scales.starts(tokens, 0) and tokens[0] not in rules.scale_first
        return is_bare and number.value >= _LEAST_COUNTED_SCALE

    def _has_lost_its_count(self, number: Number, text: str, words: list[Word]) -> bool:
        """After an unknown word, "lakh" is not one lakh."""
        before = next((word.text for word in words if word.end + 1 == number.start), None)
        return before is not None and before not in self._familiar and self._is_bare_scale(number, text)

    def _codes(self, text: str, numbers: list[Number], words: list[Word], state: State) -> dict[str, Name]:
        """A PIN code or the like, which the recogniser may write in groups: "560 001"."""
        codes: dict[str, Name] = {}
        for name, slot in self._slots.items():
            for first in range(len(numbers)) if slot.digits else ():
                before = [word.text for word in words if word.end <= numbers[first].start][-_CUE_REACH_WORDS:]
                digits = ""
                for number in numbers[first:] if name == state.slot or holds(before, slot.cues) else ():
                    digits += re.sub(r"\D", "", text[number.start : number.end]) or str(number.value)
                    if len(digits) == slot.digits and not (number.unit or number.scaled):
                        codes.setdefault(name, Name(digits, (numbers[first].start, number.end)))
        return codes

    def _counts(self, number: Number, words: list[Word]) -> bool:
        """Whether the number counts something else: "five times", "two bangles", "the 31st"."""
        if any(
            word.start == number.end and word.text in self._table.dates.ordinal_suffixes for word in words
        ):
            return True
        following = next((word.text for word in words if word.start >= number.end), None)
        return number.unit is None and not number.scaled and number.value < 100 and following in self._counted

    def _bare_hour(self, numbers: list[Number], state: State) -> When | None:
        if state.asked not in (Ask.BOOK, Ask.WHEN, Ask.CALL_TIME) or len(numbers) != 1:
            return None
        hour, span = numbers[0].value, (numbers[0].start, numbers[0].end)
        if numbers[0].unit or hour not in range(1, _HOURS_ON_A_CLOCK + 1):
            return None
        after_noon = hour < self._table.dates.first_morning_hour
        return When(None, time(int(hour) + _HOURS_ON_A_CLOCK * after_noon), spans=(span,))
