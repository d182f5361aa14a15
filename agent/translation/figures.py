"""Whether two texts, each in its own language, give the same figures."""

from decimal import Decimal
from typing import NamedTuple

import regex

from agent.gate.tracing import PRICES
from language.letters import ascii_digits, fold
from language.numbers import find_numbers
from language.table import Table

_DIGITS = regex.compile(r"[0-9]+")


class _Figure(NamedTuple):
    value: Decimal
    unit: str | None
    is_article: bool = False  # "a year" is "one year" in most of India's languages


def have_same_figures(original: str, source: Table, translated: str, target: Table) -> bool:
    """A unit that is no price may go unread, as a table lacks some inflections. It may not become another."""
    left = _figures(translated, target)
    for figure in sorted(_figures(original, source), key=lambda one: one.is_article):
        alike = [one for one in left if one.value == figure.value]
        fitting = [one for one in alike if one.unit == figure.unit] or [
            one for one in alike if one.unit is None and figure.unit not in PRICES
        ]
        if fitting:
            left.remove(fitting[0])
        elif not figure.is_article or (figure.unit and alike):
            return False
    return all(one.is_article for one in left) and _days(translated, target) <= _days(original, source)


def _figures(text: str, table: Table) -> list[_Figure]:
    text = ascii_digits(text)
    numbers = find_numbers(text, table)
    figures = [
        _Figure(
            one.value,
            one.unit,
            one.value == 1 and one.unit not in PRICES and not _DIGITS.search(text, one.start, one.end),
        )
        for one in numbers
    ]
    # Whatever the grammar could not read as a quantity, such as "24x7".
    return figures + [
        _Figure(Decimal(run[0]), None)
        for run in _DIGITS.finditer(text)
        if not any(one.start <= run.start() < one.end for one in numbers)
    ]


def _days(text: str, table: Table) -> set[int]:
    text = fold(text).casefold()
    return {at for at, day in enumerate(table.writing.weekdays) if fold(day).casefold() in text}
