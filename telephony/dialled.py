"""The number that an inbound caller rang, which can choose the call's language."""

from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from telephony.line import Line

# Networks differ in the prefixes that they pass on.
_NATIONAL_DIGITS = 10


@runtime_checkable
class Inbound(Protocol):
    dialled: str  # empty if the network did not say


def language_of(line: Line, languages: Mapping[str, str]) -> str | None:
    """`languages` has one for each of some numbers."""
    by_number = {_national(number): code for number, code in languages.items()}
    return by_number.get(_national(line.dialled)) if isinstance(line, Inbound) else None


def _national(number: str) -> str:
    return number.lstrip("+")[-_NATIONAL_DIGITS:]
