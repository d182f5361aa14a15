"""The figures, names and times in a turn, and which of them are the caller's own."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time

from agent.state import ABOUT_TIME, Ask, State
from agent.understanding.clauses import Clause, Span, Word, split_clauses
from agent.understanding.figures import Figure, added_up, find_figures
from agent.understanding.heard import family
from agent.understanding.names import Name, NameFinder
from config.pack.loading import Pack
from language.dates import When, find_when
from language.numbers import Number, find_numbers
from language.phrases import holds
from language.table import Table, load_table
from language.tokens import Tokens

_HOURS_ON_A_CLOCK = 12
_CUE_REACH_WORDS = 3
_TOUCHING_CHARS = 2
_LOST_PART_CHARS = 20
_LEAST_COUNTED_SCALE = 1000  # "hundred" is often said with no count
_DIGIT_STRING = re.compile(r"(?:\d{3,}[ -])+\d{4,}|\d{10,}")
# How the recogniser writes lakhs that it has not made out.
_ROUND_MILLIONS = re.compile(r"\d,000,000")
# Clauses in which a figure, a name or a time is the caller's own.
_TELLING = (
    "inform",
    "preamble",
    "affirm",
    "deny",
    "cancel",
    "interested",
    "book",
    "unsure",
    "wait",
    "hello",
    "thanks",
    "need",
)
_NEVER_TELLING = ("instruction", "advice", "others_data", "secret")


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


def _is_in_digit_string(number: Number, text: str) -> bool:
    """A phone or account number, which the recogniser writes in groups."""
    return any(match.start() <= number.start < match.end() for match in _DIGIT_STRING.finditer(text))


class DetailFinder:
    def __init__(self, pack: Pack, table: Table, familiar: Collection[str]) -> None:
        self._slots = pack.plan.slots
        self._words = pack.words
        self._table, self._familiar = table, familiar
        complete = (code for code, edition in pack.languages.items() if not edition.draft)
        self._other_languages = [] if pack.base else [code for code in complete if code != table.code]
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
        numbers = [number for number in self._numbers(text) if not self._counts(number, words)]
        codes = self._codes(text, numbers, words, state)
        numbers = [
            number
            for number in numbers
            if not _is_in_digit_string(number, text)
            and not any(code.span[0] <= number.start < code.span[1] for code in codes.values())
        ]
        when = find_when(text, now, self._table) or self._bare_hour(numbers, state)
        number_spans = [(number.start, number.end) for number in numbers]
        unbroken = number_spans + list(when.spans if when else ())
        clauses = split_clauses(text, words, unbroken, self._words)
        clauses = [clause for clause in clauses if not self._noises.issuperset(clause.texts)]
        clauses = [one for one in clauses if " ".join(one.texts) not in self._words.excuses] or clauses

        # "At 18" is an hour while a time is being agreed, and a rate after "three lakh".
        has_figure = any(number.scaled or number.unit for number in numbers)
        if when and (when.day or (state.asked in ABOUT_TIME and not has_figure)):
            numbers = [n for n in numbers if not any(start <= n.start < end for start, end in when.spans)]
        figures = find_figures(numbers, clauses, self._slots, state, self._words)
        lost = [(one.start, one.end) for one in numbers if self._has_lost_its_count(one, text, words)]
        figures = [replace(one, plausible=False) if one.span in lost else one for one in figures]
        figures = added_up(figures, words, self._slots, self._words)
        if when and not when.day and figures and has_figure:
            when = None

        free = [
            Word("0" if word.within(unbroken) else word.text.replace(".", ""), word.start, word.end)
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
        names = {
            slot: name
            for slot, name in names.items()
            if name.listed or not any(start <= name.span[0] and name.span[1] <= end for start, end in listed)
        }
        return clauses, Details(figures, names | codes, when, number_spans)

    def doubted(self, details: Details, text: str) -> Details:
        """Sums that bear the marks of a mis-hearing are asked for again."""
        rules, tokens = self._table.numbers, Tokens(text)
        loose = [
            at
            for at, (start, _) in enumerate(tokens.spans)
            if not any(a <= start < b for a, b in details.numbers)
        ]
        # A scale just before a sum has lost its count, and a stray "rupees" soon after one ends a lost part.
        scales = [tokens.spans[at][1] for at in loose if rules.scales_after_number.starts(tokens, at)]
        units = [
            tokens.spans[at][0]
            for at in loose
            if (rules.units.match(tokens, at) or [None])[0] == rules.money_unit
        ]

        def is_garbled(figure: Figure) -> bool:
            start, end = figure.span
            return self._slots[figure.slot].kind == "money" and (
                any(0 <= start - at <= _TOUCHING_CHARS for at in scales)
                or any(0 <= at - end <= _LOST_PART_CHARS for at in units)
                or bool(_ROUND_MILLIONS.search(text, start, end))
            )

        garbled = [replace(one, plausible=False) for one in details.figures if is_garbled(one)]
        return replace(details, figures=garbled) if garbled else details

    def own(self, details: Details, clauses: Sequence[tuple[Clause, str | None]], state: State) -> Details:
        """Drop details that are not the caller's own: "can I get five lakh", "are you open on Sunday"."""

        def label_at(span: Span) -> str | None:
            return next((label for clause, label in clauses if clause.holds(span)), None)

        def is_own(slot: str, span: Span) -> bool:
            label = label_at(span)
            if label in _TELLING:
                return True
            is_supposed = any(
                holds(clause.before(span[0]), self._words.supposing)
                or holds(clause.texts, self._words.inner_supposing)
                for clause, _ in clauses
                if clause.holds(span)
            )
            if is_supposed or family(label or "") in _NEVER_TELLING:
                return False
            return (
                not label or slot == state.slot or (slot not in state.slots and family(label) == "question")
            )

        labels = [label_at(span) for span in details.when.spans] if details.when else []
        is_wish = any(not label or label in _TELLING or family(label) == "callback" for label in labels)
        return Details(
            [figure for figure in details.figures if is_own(figure.slot, figure.span)],
            {
                slot: name
                for slot, name in details.names.items()
                if is_own(slot, name.span) and (name.listed or label_at(name.span) in (None, "inform"))
            },
            details.when if is_wish else None,
            details.numbers,
        )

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
