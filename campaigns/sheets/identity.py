"""Aadhaar and PAN numbers, which are never kept, shown or written."""

import re
from collections.abc import Sequence

from campaigns.sheets.phones import is_phone
from campaigns.sheets.words import is_blank, mentions, plain

REMOVED = "[removed]"

_PAN = r"(?<![a-z\d])[a-z]{5}[ -]?\d{4}[ -]?[a-z](?![a-z\d])"
_IN_FOURS = r"(?<![\d+])(?:\d{4}|[x*]{4})[ -](?:\d{4}|[x*]{4})[ -]\d{4}(?!\d)|[x*]{8}\d{4}"
_TWELVE_DIGITS = r"(?<![\d+])\d{12}(?!\d)"
_SURE = re.compile(f"{_PAN}|{_IN_FOURS}", re.IGNORECASE)
_POSSIBLE = re.compile(f"{_SURE.pattern}|{_TWELVE_DIGITS}", re.IGNORECASE)
_FOUR_DIGITS = re.compile(r"\d{4}")
_MOBILE = re.compile(r"91[6-9]\d{9}")
_VERHOEFF_STEP = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)


def holds_identities(heading: str, cells: Sequence[str]) -> bool:
    """By the heading, or by most of the values."""
    filled = [cell for cell in cells if not is_blank(cell)]
    found = sum(_is_identity(cell) and not is_phone(cell, "IN") for cell in filled)
    return mentions(heading, "identity_words") or 2 * found > len(filled)


def without_identities(text: str) -> str:
    """For the odd one in another column."""
    return _POSSIBLE.sub(_removed, text) if _FOUR_DIGITS.search(text) else text


def id_unless_identity(text: str) -> str:
    """Stricter about what it removes, as one account number in ten would pass for an Aadhaar number."""
    return REMOVED if _SURE.fullmatch(text) else text


def _removed(match: re.Match[str]) -> str:
    return match[0] if _MOBILE.fullmatch(match[0]) and not _is_identity(match[0]) else REMOVED


def _is_identity(cell: str) -> bool:
    digits = plain(cell).removesuffix(".0")
    if re.fullmatch(r"[2-9][0-9]{11}", digits):
        return _passes_verhoeff(digits)
    return _SURE.fullmatch(cell) is not None


def _passes_verhoeff(digits: str) -> bool:
    check = 0
    for place, digit in enumerate(map(int, reversed(digits))):
        for _ in range(place % 8):
            digit = _VERHOEFF_STEP[digit]
        # The product in the dihedral group of order ten, where 5 to 9 are the reflections.
        turn = (check + digit if check < 5 else check - digit) % 5
        check = turn + 5 * ((check < 5) != (digit < 5))
    return check == 0
