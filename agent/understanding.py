"""From a transcript to what it meant: intents, figures, names and times, and whether it is finished."""

from dataclasses import dataclass
from datetime import datetime, time

from agent.clauses import Clause, Span, Word, find_words, split_clauses
from agent.figures import Figure, find_figures
from agent.heard import NEGATIVE, Heard, family
from agent.intents import Labelled, Labeller
from agent.names import Name, NameFinder
from agent.phrases import ends_with, holds, plain, without, words_of
from agent.state import ABOUT_TIME, Ask, State
from agent.turn import Said
from config.pack.loading import Pack
from language.dates import When, find_when
from language.numbers import Number, find_numbers
from language.table import Table

_LONGEST_TURN_CHARS = 1500
_LEAST_CONFIDENCE_TO_BOOK = 0.3
_HOURS_ON_A_CLOCK = 12
# Clauses in which a figure, a name or a time is the caller's own.
_TELLING = (
    None,
    "inform",
    "affirm",
    "deny",
    "cancel",
    "interested",
    "book",
    "unsure",
    "wait",
    "hello",
    "thanks",
)
_GOES_WITH_YES = ("affirm", "book", "inform", "thanks", "goodbye")


@dataclass(frozen=True)
class _Details:
    figures: list[Figure]
    names: dict[str, Name]
    when: When | None

    @property
    def spans(self) -> list[Span]:
        found: list[Figure | Name] = [*self.figures, *self.names.values()]
        return [detail.span for detail in found] + list(self.when.spans if self.when else ())


class Listener:
    def __init__(self, pack: Pack, table: Table, labeller: Labeller) -> None:
        self._slots = pack.plan.slots
        self._words = words = pack.words
        self._table = table
        self._labeller = labeller
        self._noises = words.fillers | words.courtesies
        cues = (cue for slot in self._slots.values() for cue in (*slot.cues, *slot.endings))
        self._carriers = words.carriers.union(self._noises, cues, *words.periods.values())
        examples = (text for label, texts in pack.examples.items() if label != "inform" for text in texts)
        familiar = self._carriers.union(
            words_of(" ".join(examples)), words.asides, words.joiners, words.dangling, table.sound.ordinary
        )
        self._finders = {
            name: NameFinder(slot, words, table, familiar)
            for name, slot in self._slots.items()
            if slot.kind == "name"
        }

    def is_aside(self, text: str) -> bool:
        return not without(words_of(text), self._words.asides | self._noises)

    async def hear(self, said: Said, state: State, now: datetime) -> Heard:
        text = plain(said.text[-_LONGEST_TURN_CHARS:])
        words = find_words(text)
        numbers = find_numbers(text, self._table)
        when = find_when(text, now, self._table) or self._bare_hour(numbers, state)
        unbroken = [(number.start, number.end) for number in numbers] + list(when.spans if when else ())
        clauses = split_clauses(text, words, unbroken, self._words)
        clauses = [clause for clause in clauses if not self._noises.issuperset(clause.texts)]
        details = self._details(words, clauses, numbers, when, state)

        given = [self._plain_label(clause, details.spans, unbroken) for clause in clauses]
        rest = [clause.texts for clause, label in zip(clauses, given, strict=True) if label is None]
        labelled = await self._labeller.label(rest, names_time=when is not None)
        voted = iter(labelled.labels)
        labels = [label or next(voted) for label in given]
        details = self._own(details, list(zip(clauses, labels, strict=True)), state)
        return self._summary(said, words, labels, labelled, details)

    def _details(
        self, words: list[Word], clauses: list[Clause], numbers: list[Number], when: When | None, state: State
    ) -> _Details:
        has_figure = any(number.scaled or number.unit for number in numbers)
        if when and (state.asked in ABOUT_TIME or when.day) and (when.day or not has_figure):
            numbers = [n for n in numbers if not any(start <= n.start < end for start, end in when.spans)]
        figures = find_figures(numbers, clauses, self._slots, state.slot, self._words)
        if when and not when.day and figures and has_figure:
            when = None
        spoken_for = [(number.start, number.end) for number in numbers] + list(when.spans if when else ())
        free = [
            Word("0", word.start, word.end) if word.within(spoken_for) else word
            for word in words
            if word.text not in self._noises
        ]
        found = {slot: finder.find(free, slot == state.slot) for slot, finder in self._finders.items()}
        return _Details(figures, {slot: name for slot, name in found.items() if name}, when)

    def _bare_hour(self, numbers: list[Number], state: State) -> When | None:
        if state.asked not in (Ask.WHEN, Ask.CALL_TIME) or len(numbers) != 1:
            return None
        hour, span = numbers[0].value, (numbers[0].start, numbers[0].end)
        if numbers[0].unit or hour not in range(1, _HOURS_ON_A_CLOCK + 1):
            return None
        after_noon = hour < self._table.dates.first_morning_hour
        return When(None, time(int(hour) + _HOURS_ON_A_CLOCK * after_noon), spans=(span,))

    def _plain_label(self, clause: Clause, details: list[Span], numbers: list[Span]) -> str | None:
        """The intent of a clause that holds only details, or those and a yes or no. It needs no model."""
        if not any(word.within(details + numbers) for word in clause.words):
            return None
        if example := self._labeller.example(clause.texts):
            return example
        rest = [
            w.text for w in clause.words if not w.within(details + numbers) and w.text not in self._carriers
        ]
        if not rest or " ".join(rest) in self._words.withdrawals:
            return (
                "inform"
                if any(word.within(details) for word in clause.words) or len(clause.words) == 1
                else None
            )
        return label if (label := self._labeller.example(rest)) in ("affirm", "deny") else None

    def _own(self, details: _Details, clauses: list[tuple[Clause, str | None]], state: State) -> _Details:
        """Drop details that are not the caller's own: "can I get five lakh", "are you open on Sunday"."""

        def around(span: Span) -> tuple[list[str], str | None]:
            return next(((c.before(span[0]), label) for c, label in clauses if c.holds(span)), ([], None))

        def is_own(slot: str, span: Span) -> bool:
            before, label = around(span)
            if label is not None and label in _TELLING:
                return True
            if holds(before, self._words.supposing):
                return False
            if label is None:
                return True
            return slot == state.slot or (slot not in state.slots and family(label) == "question")

        when = details.when
        if when and not any(
            (label := around(span)[1]) in _TELLING or family(label or "") == "callback" for span in when.spans
        ):
            when = None
        return _Details(
            [figure for figure in details.figures if is_own(figure.slot, figure.span)],
            {
                slot: name
                for slot, name in details.names.items()
                if is_own(slot, name.span) and (name.listed or around(name.span)[1] != "out_of_scope")
            },
            when,
        )

    def _summary(
        self, said: Said, words: list[Word], labels: list[str | None], labelled: Labelled, details: _Details
    ) -> Heard:
        texts = [word.text for word in words]
        intents = tuple(label for label in (*labels, labelled.overall) if label)
        latest = {figure.slot: figure for figure in details.figures}
        half_said = bool(details.figures) and details.figures[-1].half_said
        ends_in_detail = bool(words) and words[-1].within(details.spans)
        trailing = (half_said and not any(f.plausible and not f.half_said for f in details.figures[-1:])) or (
            not ends_in_detail and self._trails_off(texts, labels[-1] if labels else None)
        )
        said_so = [label for label in intents if label in ("affirm", *NEGATIVE)]
        answer = (
            None
            if not said_so or (said_so[-1] == "affirm" and len(set(said_so)) > 1)
            else said_so[-1] == "affirm"
        )
        slots: dict[str, str | int | float] = {slot: name.value for slot, name in details.names.items()}
        return Heard(
            intents=intents,
            answer=answer,
            clear_yes=not trailing and self._is_clear_yes(said, texts, labels),
            slots=slots | {slot: figure.value for slot, figure in latest.items() if figure.plausible},
            implausible=tuple(slot for slot, figure in latest.items() if not figure.plausible),
            mentioned=tuple(name for name, slot in self._slots.items() if holds(texts, slot.cues)),
            when=details.when,
            maybe_opt_out=labelled.maybe_opt_out,
            trailing=trailing,
            unclear_end=labels[-1:] == [None] and not labelled.overall and not ends_in_detail,
            aside=self.is_aside(" ".join(texts))
            or (bool(labels) and {"affirm", "thanks"}.issuperset(labels)),
        )

    def _trails_off(self, texts: list[str], last_label: str | None) -> bool:
        table = self._words
        if ends_with(texts, table.fillers | table.dangling | table.joiners):
            return True
        return last_label in (None, "inform") and ends_with(texts, table.loose_ends)

    def _is_clear_yes(self, said: Said, texts: list[str], labels: list[str | None]) -> bool:
        table = self._words
        meant = without(texts, table.false_negations)
        is_parting = "thanks" in labels or "goodbye" in labels
        return (
            said.confidence >= _LEAST_CONFIDENCE_TO_BOOK
            and ("affirm" in labels or "book" in labels)
            and all(label in _GOES_WITH_YES for label in labels)
            and holds(texts, table.assents - table.weak_assents if is_parting else table.assents)
            and not holds(meant, table.negations | table.hedges)
            and ("?" not in said.text or meant != texts)
        )
