"""Dates, quiet hours and time zones, as they are typed in a cell."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, time, timedelta
from enum import StrEnum
from functools import cache, reduce
from zoneinfo import available_timezones

from campaigns.sheets.lead import Hours, covering
from campaigns.sheets.words import Unreadable, key, keys, meanings, plain, table, tokens

YEARS = range(1990, 2100)
_SERIAL_ZERO = date(1899, 12, 30)
_EARLIEST_PLAIN_HOUR = 7  # a lower one with no am, pm or leading zero may be in the afternoon
# Under the other prefixes are names such as North and West, which would be sales territories.
_CONTINENTS = ("Africa/", "America/", "Asia/", "Europe/", "Pacific/")

_TIME_OF_DAY = re.compile(r"(?:(?<=\d)t|[ ,]+)\d\d?:\d\d.*")
_SERIAL = re.compile(r"(\d{5})([.,]\d+)?")
_CLOCK = re.compile(r"(\d\d?)(?:[:.]?([0-5]\d)(?::00)?)?")
_OFFSET = re.compile(r"\(?(?:utc|gmt|ist)? ?([-+]) ?0?(\d\d??)(?::?(\d\d)|(\.5))?\)?")


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def date_order(cells: Iterable[str], region: str) -> DateOrder | None:
    """The region's order unless the cells prove the other, and None where they only hint at it."""
    usual, other = DateOrder
    if key(region) in keys("month_first_regions"):
        usual, other = other, usual
    shown = [order for cell in set(cells) if len(found := _readings(cell)) == 1 for order in found]
    if usual in shown or not shown:
        return usual
    return other if len(shown) > 1 else None  # one such date may be a slip


def read_date(text: str, order: DateOrder | None) -> date:
    readings = _readings(text)
    if not readings:
        raise Unreadable("write it like 31/12/2026 or 31-Dec-26")
    if order in readings:
        return readings[order]
    if order is None and len(found := set(readings.values())) == 1:
        return found.pop()
    raise Unreadable("the order of day and month is in doubt, so pass --dates day-first or month-first")


def _readings(text: str) -> dict[DateOrder, date]:
    text = _TIME_OF_DAY.sub("", plain(text))
    if serial := _SERIAL.fullmatch(text):
        text = (_SERIAL_ZERO + timedelta(int(serial[1]))).isoformat()
    elif re.fullmatch(r"\d{8}", text):
        is_year_first = int(text[:4]) in YEARS and int(text[4:6]) <= 12
        text = f"{text[:4]} {text[4:6]} {text[6:]}" if is_year_first else f"{text[:2]} {text[2:4]} {text[4:]}"
    parts = re.findall(r"\d+", text)
    named = [month for word in tokens(text) if (month := meanings("months").get(word))]
    if len(parts) + len(named) != 3 or len(named) > 1:
        return {}
    if len(parts[0]) == 4:
        parts.reverse()
        orders = dict.fromkeys(DateOrder, (parts[0], (named or parts[1:])[0]))
    elif named:
        orders = dict.fromkeys(DateOrder, (parts[0], named[0]))
    else:
        orders = {DateOrder.DAY_FIRST: (parts[0], parts[1]), DateOrder.MONTH_FIRST: (parts[1], parts[0])}
    year = parts[-1] if len(parts[-1]) != 2 else ("19" if parts[-1] >= "90" else "20") + parts[-1]
    readings = {}
    for order, (day, month) in orders.items():
        with suppress(ValueError, OverflowError):
            if int(year) in YEARS:
                readings[order] = date(int(year), int(month), int(day))
    return readings


def read_hours(text: str) -> Hours | None:
    """Several stretches become the one that covers them."""
    if key(text) in keys("no"):
        return None
    stretches: list[Hours | None] = [_stretch(part) for part in re.split(r"[,;&/]", plain(text))]
    return reduce(covering, stretches)


def _stretch(text: str) -> Hours:
    words = re.findall(
        r"\d[\d:.]*\d|\d|[-~]|[^-~\d\s.]+", re.sub(r"\b([ap])\.m|(?<=\d)([ap])\.m", r"\1\2m", text)
    )
    words = [word for word in words if word not in keys("clock_fillers")]
    links = [at for at, word in enumerate(words) if word in "-~" or word in keys("range_links")]
    if len(links) == 1:
        start, end = words[: links[0]], words[links[0] + 1 :]
    elif words and words[0] in keys("onwards"):
        start, end = words[1:], ["24"]
    elif words and words[0] in keys("up_to"):
        start, end = ["00"], words[1:]
    else:
        raise Unreadable("write them like 22:00-07:00 or 1pm to 3pm")
    (first, first_is_sure), (last, last_is_sure) = _clock(start), _clock(end)
    if not first_is_sure and not meanings("halves").keys().isdisjoint(end):
        # "1-3pm" and "10-6am" are each the shorter of two stretches.
        hour = min((first.hour % 12, first.hour % 12 + 12), key=lambda hour: (last.hour - hour) % 24)
        return first.replace(hour=hour), last
    is_forward = first < last and (first_is_sure or first.hour >= _EARLIEST_PLAIN_HOUR)
    if not links and first == time(0):
        is_forward = last.hour >= _EARLIEST_PLAIN_HOUR
    is_overnight = first.hour > 12 and last.hour + 12 <= first.hour + 1
    if (first_is_sure and last_is_sure) or (is_forward and (links or first == time(0))) or is_overnight:
        return first, last
    raise Unreadable("add am or pm, or use the 24-hour clock")


def _clock(words: list[str]) -> tuple[time, bool]:
    """A time, and whether it is sure which half of the day it is in."""
    halves = [int(meanings("halves")[word]) for word in words if word in meanings("halves")]
    figures = [word for word in words if word not in meanings("halves")]
    if not figures and keys("twelve").intersection(words):
        figures = ["12"]
    match = _CLOCK.fullmatch(" ".join(figures))
    if not match or int(match[1]) > 24:
        raise Unreadable("write them like 22:00-07:00 or 1pm to 3pm")
    hour = int(match[1])
    is_sure = bool(halves) or hour > 12 or match[1].startswith("0")
    if halves and hour <= 12:
        hour = hour % 12 + halves[0]
    return time(hour % 24, int(match[2] or 0)), is_sure


def read_zone(text: str) -> str:
    text = plain(text)
    if offset := _OFFSET.fullmatch(text):
        sign, hours, minutes, half = offset.groups()
        zone = table()["offsets"].get(f"{sign}{hours}:{'30' if half else minutes or '00'}")
    else:
        # Windows writes "(UTC-05:00) Eastern Time (US & Canada)".
        zone = _zones().get(key(re.sub(r"\(.*?\)", "", text)))
    if not zone:
        raise Unreadable("give a name such as Asia/Kolkata, IST or Eastern")
    return str(zone)


@cache
def _zones() -> dict[str, str]:
    # Names with an offset are left out: Etc/GMT+5 is five hours behind, which nobody means.
    names = sorted(name for name in available_timezones() if not re.search(r"\d|^[a-z]|Factory", name))
    cities = {key(name.rpartition("/")[2]): name for name in names if name.startswith(_CONTINENTS)}
    return cities | {key(name): name for name in names} | meanings("zones")
