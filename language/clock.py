"""Read a clock time."""

from dataclasses import dataclass
from datetime import time
from decimal import Decimal

from language.numerals import read_mixed, read_numeral, read_small
from language.table import Table
from language.tokens import Tokens

# Other pairs of numbers, such as "two fifty", are more often amounts.
_ROUND_MINUTES = (15, 30, 45)


@dataclass(frozen=True)
class Clock:
    """A time as said. `hours_added` is 0 or 12 once it is known which half of the day is meant."""

    hour: int
    minutes: int
    hours_added: int | None = None

    def resolve(self, day_part: time | None, table: Table) -> time:
        added = self.hours_added
        if added is None:
            if day_part is None or self.hour == 12:
                after_noon = self.hour % 12 < table.dates.first_morning_hour
            else:
                after_noon = day_part.hour >= 12
            added = 12 if after_noon else 0
        hour, minute = divmod((self.hour % 12 + added) * 60 + self.minutes, 60)
        return time(hour % 24, minute)


def read_clock(tokens: Tokens, at: int, cued: bool, table: Table) -> tuple[Clock, int] | None:
    """A bare hour counts only when the words around it, or the caller through `cued`, mark it as one."""
    rules = table.dates
    after_cue = rules.clock_cues.skip(tokens, at)
    offset, start = rules.clock_offsets.match(tokens, after_cue) or (0, after_cue)
    found = _hour_and_minutes(tokens, start, table)
    if found is None:
        return None
    hour, minutes, after, unmistakable = found
    end = rules.clock_suffixes.skip(tokens, after)
    if end > after and not minutes and (past := _minutes_past(tokens, end, table)):
        minutes, end = past
    if hour > 23 or minutes > 59:
        return None
    if meridiem := rules.meridiems.match(tokens, end):
        return Clock(hour, minutes + offset, 12 if hour > 12 else meridiem[0]), meridiem[1]
    if not 1 <= hour <= 12:
        is_24_hour = tokens[start + 1] == ":" or end > after
        return (Clock(hour, minutes, 12 if hour else 0), end) if is_24_hour else None
    numbers = table.numbers
    goes_on = tokens[end] in numbers.counted or tokens[end] in numbers.point
    if end == after and (goes_on or numbers.added_fractions.starts(tokens, end)):
        return None
    if cued or unmistakable or start > at or end > after or _day_follows(tokens, end, table):
        return Clock(hour, minutes + offset), end
    return None


def _hour_and_minutes(tokens: Tokens, at: int, table: Table) -> tuple[int, int, int, bool] | None:
    """Also gives the position after them, and whether their form alone shows a time."""
    if tokens.is_figure(at) and len(tokens[at]) > 2:
        hours, stop, minutes = tokens[at].partition(".")
        if stop and len(hours) <= 2 and len(minutes) == 2:
            return int(hours), int(minutes), at + 1, minutes == "30"
        # The recogniser may write "four thirty" as "430".
        if not stop and hours.isdecimal() and len(hours) <= 4 and int(hours[-2:]) in _ROUND_MINUTES:
            return int(hours[:-2]), int(hours[-2:]), at + 1, False
        return None
    if fractional := _fractional_hour(tokens, at, table):
        hour, past = divmod(int(fractional[0] * 60), 60)
        return hour or 12, past, fractional[1], False
    found = read_small(tokens, at, table.numbers)
    if found is None:
        return None
    hour, end = found
    if tokens[end] == ":" and len(tokens[end + 1]) == 2 and tokens[end + 1].isdecimal():
        return hour, int(tokens[end + 1]), end + 2, True
    has_zero = tokens[end] in table.numbers.zero_in_digits
    rest = read_small(tokens, end + has_zero, table.numbers)
    if rest and tokens[rest[1]] in table.dates.ordinal_suffixes:
        return hour, 0, end, False
    if rest and (has_zero or rest[0] >= 10 or tokens[end] == "00"):
        return hour, rest[0], rest[1], rest[0] in _ROUND_MINUTES
    return hour, 0, end, False


def _fractional_hour(tokens: Tokens, at: int, table: Table) -> tuple[Decimal, int] | None:
    """As in "sadhe das". Other fractions are hours only in front of a word like "o'clock"."""
    numbers = table.numbers
    if mixed := read_mixed(tokens, at, numbers):
        return mixed
    found = numbers.fractions.match(tokens, at) or read_numeral(tokens, at, numbers)
    is_hour = found and found[0] % 1 and table.dates.clock_suffixes.starts(tokens, found[1])
    return found if is_hour else None


def _minutes_past(tokens: Tokens, at: int, table: Table) -> tuple[int, int] | None:
    """The end of "das bajkar bees minute"."""
    count = read_small(tokens, at, table.numbers)
    unit = count and table.dates.delay_minutes.match(tokens, count[1])
    return (count[0], unit[1]) if count and unit and unit[0] == 1 else None


def _day_follows(tokens: Tokens, at: int, table: Table) -> bool:
    rules = table.dates
    # Two fillers at most: "six in the evening".
    for position in range(at, at + 3):
        if any(
            names.starts(tokens, position) for names in (rules.day_parts, rules.relative_days, rules.weekdays)
        ):
            return True
        if tokens[position] not in rules.fillers:
            break
    return False
