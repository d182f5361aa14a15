"""List, in order and by clause, the days, times and refusals in a text."""

from dataclasses import dataclass
from datetime import datetime, time

from language.clock import Clock, read_clock
from language.days import DayReader, Days
from language.numbers import numbers_in
from language.numerals import read_small
from language.table import Table
from language.tokens import Tokens

_CLAUSE_MARKS = frozenset(",.;?!\u2026\u0964\u2014")


@dataclass
class Mention:
    """The tokens from `start` to `end`. `signal` is a key of the table's `signals`."""

    start: int
    end: int
    days: Days = ()
    clock: Clock | None = None
    day_part: time | None = None
    signal: str | None = None
    clause: int = 0
    refused: bool = False

    @property
    def is_time(self) -> bool:
        return self.clock is not None or self.day_part is not None


def find_mentions(tokens: Tokens, now: datetime, table: Table) -> list[Mention]:
    scanner = _Scanner(tokens, now, table)
    mentions: list[Mention] = []
    at = clause = 0
    hour_may_follow = False
    while at < len(tokens):
        mention = scanner.read(at, hour_may_follow)
        if mention is None:
            if mentions and _closes_with_refusal(tokens, at, mentions[-1], table):
                mentions.append(Mention(at, at + 1, signal="verdict", clause=mentions[-1].clause))
            corrected = table.dates.corrections.skip(tokens, at)
            clause += tokens[at] in _CLAUSE_MARKS or corrected > at
            hour_may_follow &= tokens[at] == "," or corrected > at or tokens[at] in table.dates.postpositions
            at = max(at + 1, corrected)
            continue
        at = mention.end
        # A bare hour may follow a day or a time, and the "not" of "at 4, not 5".
        hour_may_follow = mention.signal is None or (
            hour_may_follow and mention.signal in ("negation", "denial")
        )
        if mention.signal == "boundary":
            clause += 1
        elif mention.signal == "past":
            while mentions and mentions[-1].clause == clause and mentions[-1].signal is None:
                mentions.pop()
        elif mention.signal != "neutral":
            mention.clause = clause
            mentions.append(mention)
    return mentions


def _closes_with_refusal(tokens: Tokens, at: int, last: Mention, table: Table) -> bool:
    is_last_word = at + 1 + tokens.is_mark(at + 1) == len(tokens)
    # With a question mark it is a tag that asks for agreement: "tomorrow, no?"
    if not is_last_word or tokens[at] not in table.dates.closing_refusals or tokens[at + 1] == "?":
        return False
    return last.signal is None and last.end + tokens.is_mark(last.end) == at


class _Scanner:
    def __init__(self, tokens: Tokens, now: datetime, table: Table) -> None:
        self.tokens = tokens
        self.table = table
        self.day_reader = DayReader(tokens, now, table)
        self.in_quantity = {
            character
            for number in numbers_in(tokens, table)
            if number.unit or number.scaled
            for character in range(number.start, number.end)
        }

    def read(self, at: int, hour_may_follow: bool) -> Mention | None:
        tokens, rules = self.tokens, self.table.dates
        if delay := self.day_reader.delay(at):
            moment, end = delay
            if isinstance(moment, datetime):
                return Mention(at, end, (moment.date(),), _exactly(moment.time()))
            return Mention(at, end, (moment,))
        signal = rules.signals.match(tokens, at)
        # In Bengali, "nine" and "is not" are one word.
        if signal and signal[0] != "boundary" and not read_small(tokens, at, self.table.numbers):
            return Mention(at, signal[1], signal=signal[0])
        if part := rules.day_parts.match(tokens, at):
            return Mention(at, part[1], day_part=part[0])
        if exact := rules.exact_times.match(tokens, at):
            return Mention(at, exact[1], clock=_exactly(exact[0]))
        if (days := self.day_reader.days(at)) and not self._ends_in_quantity(days[1]):
            return Mention(at, days[1], days[0])
        clock = read_clock(tokens, at, hour_may_follow, self.table)
        if clock and not self._ends_in_quantity(clock[1]) and not self._is_other_reading(at):
            return Mention(at, clock[1], clock=clock[0])
        return Mention(at, signal[1], signal=signal[0]) if signal else None

    def _ends_in_quantity(self, end: int) -> bool:
        tokens = self.tokens
        opens_range = tokens[end] in self.table.dates.range_links and end + 1 < len(tokens)
        if opens_range and tokens.spans[end + 1][0] in self.in_quantity:
            return tokens.is_figure(end - 1) or self.table.numbers.small.starts(tokens, end - 1)
        return tokens.spans[end - 1][0] in self.in_quantity

    def _is_other_reading(self, at: int) -> bool:
        """Whether the cue here belongs to a date or to noon: "by 10 January"."""
        start = self.table.dates.clock_cues.skip(self.tokens, at)
        return bool(self.day_reader.days(start)) or self.table.dates.exact_times.starts(self.tokens, start)


def _exactly(at: time) -> Clock:
    return Clock(at.hour, at.minute, at.hour // 12 * 12)
