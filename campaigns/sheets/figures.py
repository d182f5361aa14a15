"""Amounts and interest rates, as they are typed in a cell."""

import re
from functools import lru_cache

from campaigns.sheets.words import Unreadable, keys, meanings, plain, tokens

USUAL_AMOUNTS = (100, 1e9)
# A yearly percentage in this range is no fraction and no monthly rate, as those lie below it.
USUAL_RATES = (4, 100)

_FIGURE = re.compile(r"(\d(?:[\d,.' ]*\d)?(?:e[-+]?\d\d?)?|(?<![^\s(])\.\d+)", re.ASCII)
_POINT_DECIMALS = re.compile(r"(\d*|[1-9]\d{0,2}(?:[, ']\d{2,3})*[, ']\d{3})(\.\d+)?(e[-+]?\d+)?")
_COMMA_DECIMALS = re.compile(r"(\d+|\d{1,3}(?:[. ]\d{2,3})*[. ]\d{3})(?:,(\d+))?(e[-+]?\d+)?")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SIGNED = re.compile(r"^[-(]|[<>+]| -$")


def read_amount(text: str, scale: int) -> float:
    """`scale` is the heading's, for a figure that has none of its own."""
    amount = int(text) * scale if text.isdecimal() else _typed_amount(text, scale)
    lowest, highest = USUAL_AMOUNTS
    if 0 < amount < lowest:
        raise Unreadable('it seems to lack a unit, so add "lakh" or the like to it or to the heading')
    if amount > highest:
        raise Unreadable("it is too large, so check the unit")
    return round(float(amount), 2)


def _typed_amount(text: str, scale: int) -> float:
    before, *parts = _FIGURE.split(plain(text))
    if not parts or parts[-1] == "-" or _SIGNED.search(before) or _scale(before):
        raise Unreadable("write it like 250000, 2,50,000 or 2.5L")
    figures, scales = parts[::2], [_scale(words) for words in parts[1::2]]
    if scales == [None]:
        if scale == 1 and _POINT_OR_THOUSANDS.fullmatch(figures[0]):
            raise Unreadable("the point may mark decimals or thousands")
        return _number(figures[0]) * scale
    # "2 lakh 50 thousand" adds up, but "2-3 lakh" and "2L/3L" are two amounts.
    steps = [step for step in scales if step]
    if len(steps) < len(scales) or steps != sorted(set(steps), reverse=True) or "-" in "".join(parts[:-1]):
        raise Unreadable("give one amount")
    return sum(_number(figure) * step for figure, step in zip(figures, steps, strict=True))


def read_rate(text: str, periods: int | None) -> float:
    """Percent a year. `periods` is how often the heading says that it is charged, as times a year."""
    before, *parts = _FIGURE.split(plain(text))
    words = tokens(" ".join([before, *parts[1:]]))
    known = keys("unit_links", "money") | meanings("periods").keys()
    if len(parts) != 2 or _SIGNED.search(before) or not known.issuperset(words):
        raise Unreadable("write it like 18%, 0.18 or 1.5 pm")
    # "Two rupees" of interest is on a hundred, each month.
    periods = periods_in(words) or (12 if keys("money").intersection(words) else periods)
    rate = _number(parts[0]) * (periods or 1)
    lowest, highest = USUAL_RATES
    if rate < 1 and "%" not in words:
        rate *= 100
    if not 0 < rate < highest:
        raise Unreadable("it is not a likely rate")
    if rate < lowest and not periods:
        raise Unreadable('it may be monthly or yearly, so add "pm" or "pa" to it or to the heading')
    return round(rate, 4)


def scale_in(words: list[str]) -> int | None:
    return next((int(scale) for word in words if (scale := meanings("scales").get(word))), None)


def periods_in(words: list[str]) -> int | None:
    # "p.a." comes as two words.
    found = (meanings("periods").get(word) for word in (*words, *map(str.__add__, words, words[1:])))
    return next((int(periods) for periods in found if periods), None)


@lru_cache(maxsize=256)
def _scale(text: str) -> int | None:
    words = [word for word in tokens(text) if word not in keys("money", "amount_fillers")]
    if words and (len(words) > 1 or not scale_in(words)):
        raise Unreadable("write it like 250000, 2,50,000 or 2.5L")
    return scale_in(words)


def _number(figure: str) -> float:
    if _POINT_DECIMALS.fullmatch(figure):
        return float(figure.replace(",", "").replace(" ", "").replace("'", ""))
    if _COMMA_DECIMALS.fullmatch(figure):
        return float(figure.replace(".", "").replace(" ", "").replace(",", "."))
    raise Unreadable("its digits are grouped in no usual way")
