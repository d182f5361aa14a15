"""Read the words that name a day or a delay."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from language.numerals import read_numeral, read_small
from language.table import Table
from language.tokens import Tokens

_SATURDAY, _SUNDAY = 5, 6
_MINUTES_A_DAY = 24 * 60
_LONGEST_DELAY = 366 * _MINUTES_A_DAY
# Far enough to meet the next 29 February.
_YEARS_SEARCHED = 9

Days = tuple[date, ...]


class DayReader:
    """Each method gives what it read at a position and the position after it, or None."""

    def __init__(self, tokens: Tokens, now: datetime, table: Table) -> None:
        self.tokens = tokens
        self.now = now
        self.today = now.date()
        self.rules = table.dates
        self.numbers = table.numbers

    def days(self, at: int) -> tuple[Days, int] | None:
        """Every day meant, earliest first: several for a week, none for a day gone by."""
        if relative := self.rules.relative_days.match(self.tokens, at):
            return (self.today + timedelta(relative[0]),), relative[1]
        return self._in_week(at) or self._date(at)

    def delay(self, at: int) -> tuple[date | datetime, int] | None:
        """A day for "in two days", a moment for "in an hour"."""
        tokens, rules = self.tokens, self.rules
        start = rules.delay_before.skip(tokens, at)
        count = read_numeral(tokens, start, self.numbers) or rules.delay_counts.match(tokens, start)
        unit = rules.delay_minutes.match(tokens, count[1]) if count else None
        if count is None or unit is None:
            return None
        extra, after = self.numbers.added_fractions.match(tokens, unit[1]) or (0, unit[1])
        end = rules.delay_after.skip(tokens, after)
        minutes = int((count[0] + extra) * unit[0])
        if (start == at and end == after) or tokens[end] in rules.past or minutes > _LONGEST_DELAY:
            return None
        moment = self.now + timedelta(minutes=minutes)
        return (moment.date() if unit[0] >= _MINUTES_A_DAY else moment.replace(second=0, microsecond=0)), end

    def _in_week(self, at: int) -> tuple[Days, int] | None:
        tokens, rules = self.tokens, self.rules
        week = rules.weeks.match(tokens, at)
        prefix = week or rules.weekday_prefixes.match(tokens, at)
        start = self._after_filler(prefix[1]) if prefix else at
        if weekday := rules.weekdays.match(tokens, start):
            if dated := self._date(weekday[1] + (tokens[weekday[1]] == ","), cued=True):
                return dated
            weekdays, end = [weekday[0]], weekday[1]
        elif weekend := rules.weekend.match(tokens, start):
            weekdays, end = [_SATURDAY, _SUNDAY], weekend[1]
        elif week:
            return self._of_week(week[0], list(range(7))), week[1]
        else:
            return None
        if suffix := rules.weeks.match(tokens, self._after_filler(end)):
            return self._of_week(suffix[0], weekdays), suffix[1]
        if prefix and ((days := self._of_week(prefix[0], weekdays)) or prefix[0] < 0):
            return days, end
        # Who means today says "today", so a bare "Monday" on a Monday is a week away.
        coming = tuple(day for day in self._of_week(0, weekdays) if weekday is None or day > self.today)
        return coming or self._of_week(1, weekdays), end

    def _of_week(self, weeks_ahead: int, weekdays: list[int]) -> Days:
        monday = self.today + timedelta(7 * weeks_ahead - self.today.weekday())
        return tuple(day for weekday in weekdays if (day := monday + timedelta(weekday)) >= self.today)

    def _date(self, at: int, cued: bool = False) -> tuple[Days, int] | None:
        tokens, rules = self.tokens, self.rules
        start = self._after_link(rules.date_cues.skip(tokens, at))
        cued = cued or rules.date_cues.starts(tokens, at)
        if ahead := rules.relative_months.match(tokens, start):
            # "Agle mahine ki paanch tareekh."
            found = self._day_of_month(self._after_link(ahead[1]))
            if found and tokens[found[1] - 1] in rules.day_words:
                return self._first_to_come(found[0], [self._month(ahead[0])]), found[1]
        month_at = start
        month = rules.months.match(tokens, start)
        found = self._day_of_month(self._after_link(month[1]) if month else start)
        if found is None:
            return None
        day, end, is_ordinal = found
        if month is None:
            month_at = self._after_link(end)
            if relative := rules.relative_months.match(tokens, month_at):
                return self._first_to_come(day, [self._month(relative[0])]), relative[1]
            month = rules.months.match(tokens, month_at)
        if month and (is_ordinal or cued or tokens[month_at] not in rules.doubtful_months):
            end = max(end, month[1])
            years = range(self.today.year, self.today.year + _YEARS_SEARCHED)
            if len(tokens[end]) == 4 and tokens[end].isdecimal():
                return self._first_to_come(day, [(int(tokens[end]), month[0])]), end + 1
            return self._first_to_come(day, [(year, month[0]) for year in years]), end
        # "The first" and "a second" are seldom dates; "15th" and "fifteenth" usually are.
        is_plain = cued or tokens.is_figure(start) or day > 3 or tokens[end - 1] in rules.day_words
        if month is None and is_ordinal and is_plain and tokens[end] not in rules.not_date_before:
            return self._first_to_come(day, [self._month(ahead) for ahead in range(3)]), end
        return None

    def _day_of_month(self, at: int) -> tuple[int, int, bool] | None:
        tokens, rules = self.tokens, self.rules
        if ordinal := rules.ordinals.match(tokens, at):
            return *ordinal, True
        small = read_small(tokens, at, self.numbers)
        if small is None or not 1 <= small[0] <= 31:
            return None
        day, end = small
        if tokens[end] in rules.ordinal_suffixes or tokens[end] in rules.day_words:
            return day, end + 1, True
        if day in (20, 30) and (ones := rules.ordinals.match(tokens, end)) and ones[0] < 10:
            return day + ones[0], ones[1], True
        return day, end, False

    def _month(self, ahead: int) -> tuple[int, int]:
        year, month = divmod(self.today.year * 12 + self.today.month - 1 + ahead, 12)
        return year, month + 1

    def _first_to_come(self, day: int, months: list[tuple[int, int]]) -> Days:
        for year, month in months:
            # Not every month has the day.
            with suppress(ValueError):
                if (candidate := date(year, month, day)) >= self.today:
                    return (candidate,)
        return ()

    def _after_link(self, at: int) -> int:
        return at + (self.tokens[at] in self.rules.date_links)

    def _after_filler(self, at: int) -> int:
        is_link = self.tokens[at] in self.rules.fillers or self.tokens[at] in self.rules.date_links
        return at + (is_link and not self.rules.weeks.starts(self.tokens, at))
