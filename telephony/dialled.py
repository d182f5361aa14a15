"""The number that an inbound caller rang, which can choose the call's language."""

from collections.abc import Mapping

from telephony.line import Line

# Networks differ in the prefixes that they pass on.
_NATIONAL_DIGITS = 10


def language_of(line: Line, languages: Mapping[str, str]) -> str | None:
    """`languages` has one for each of some numbers."""

    def national(number: str) -> str:
        return number.lstrip("+")[-_NATIONAL_DIGITS:]

    return next((code for one, code in languages.items() if national(one) == national(line.dialled)), None)
