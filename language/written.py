"""Write figures and times as they appear in a reply's text."""

from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Decimal

from language.rules import WritingRules
from language.table import Table


def number(n: Decimal | float) -> str:
    """Indian grouping and no trailing zeros: 250000.50 is "2,50,000.5"."""
    value = Decimal(str(n))
    whole, _, decimals = f"{value.copy_abs():f}".partition(".")
    head = whole[:-3]
    pairs = [head[max(end - 2, 0) : end] for end in range(len(head), 0, -2)]
    grouped = ("-" if value < 0 else "") + ",".join([*reversed(pairs), whole[-3:]])
    decimals = decimals.rstrip("0")
    return f"{grouped}.{decimals}" if decimals else grouped


def rupees(n: Decimal | float, table: Table) -> str:
    """Paise, when there are any, take two places."""
    in_paise = (Decimal(str(n)) * 100).to_integral_value(ROUND_HALF_UP)
    whole, _, paise = number(in_paise / 100).partition(".")
    return table.writing.rupees.format(f"{whole}.{paise:0<2}" if paise else whole)


def day_and_time(at: datetime, now: datetime, table: Table) -> str:
    """Both datetimes must already be in the listener's zone."""
    rules = table.writing
    return rules.day_and_time.format(day=_day(at.date(), now.date(), rules), time=clock(at.time(), table))


def clock(at: time, table: Table) -> str:
    times = table.writing.times
    figures = f"{at.hour % 12 or 12}" + (f":{at.minute:02}" if at.minute else "")
    return times[max(hour for hour in times if hour <= at.hour)].format(figures)


def full_date(day: date, table: Table) -> str:
    return _filled(table.writing.full_date, day, table.writing)


def _day(day: date, today: date, rules: WritingRules) -> str:
    ahead = (day - today).days
    if ahead in rules.near_days:
        return rules.near_days[ahead]
    dated = rules.date if abs(ahead) < 365 else rules.date_with_year
    template = rules.weekday if 0 <= ahead < 7 else dated
    return _filled(template, day, rules)


def _filled(template: str, day: date, rules: WritingRules) -> str:
    return template.format(
        weekday=rules.weekdays[day.weekday()],
        day=rules.ordinals.get(day.day) or rules.ordinal.format(day.day),
        month=rules.months[day.month - 1],
        year=day.year,
    )
