"""A phone cell. Only the spelling is forgiven: no digit is ever added, dropped or chosen."""

import re
from contextlib import suppress

from campaigns.sheets.words import Unreadable, is_blank, keys, plain, tidy
from privacy.phone import subscriber_number

_USUAL = re.compile(r"\+?[0-9][-0-9 ]+")
_WORD = re.compile(r"[^-+\d\s().:,/]+[.:]*")
_DECIMAL = re.compile(r"(\+?\d+)[.,](0+|\d\d?)")
_EXPONENT = re.compile(r"(\d)(?:[.,](\d+))?e\+?(\d\d?)")
_GROUPED = re.compile(r"\d{1,3}(,\d{2,3})+(\.0+)?")
_BETWEEN_NUMBERS = re.compile(r"[,;/|&]|[^\W\d]+|(?<=\d{7}) (?=\+?\d{7})")
# A spreadsheet shows six digits of a long number, and saves the rest as zeros.
_ROUNDED = re.compile(r"[1-9]\d{5}0{6,}")
_FILLER = re.compile(r"\d?(\d)\1+|(\d\d)\2+")
_FEWEST_DIGITS = 7
_PLACEHOLDER_DIGITS = 10
_DROPPED_DIGITS = "the spreadsheet dropped digits of the phone number: export the column as text"


def read_phone(cell: str, region: str) -> str:
    text = cell if _USUAL.fullmatch(cell) else _respelled(plain(tidy(cell)))
    number = subscriber_number(text, region)
    tail = (number or text)[-_PLACEHOLDER_DIGITS:]
    if len(tail) == _PLACEHOLDER_DIGITS and (_FILLER.fullmatch(tail) or tail in keys("placeholder_phones")):
        raise Unreadable("the phone number is a placeholder")
    if _ROUNDED.fullmatch(text):
        raise Unreadable(_DROPPED_DIGITS)
    if number:
        return number
    if is_blank(text):
        raise Unreadable("no phone number")
    if sum(_digits(part) >= _FEWEST_DIGITS for part in _BETWEEN_NUMBERS.split(text)) > 1:
        raise Unreadable("more than one phone number in the cell: give each a row")
    if re.search(r"[^-+\d ().]", text):
        raise Unreadable("the phone number has letters or signs in it")
    raise Unreadable(f"not a valid phone number for a person in {region} ({_digits(text)} digits)")


def is_phone(cell: str, region: str) -> bool:
    try:
        return bool(read_phone(cell, region))
    except Unreadable:
        return False


def phones_in(cell: str, region: str) -> tuple[list[str], str | None]:
    """Every number of a cell that may hold several, and why any other long run of digits is not one."""
    with suppress(Unreadable):
        return [read_phone(cell, region)], None
    found, fault = [], None
    for part in _BETWEEN_NUMBERS.split(plain(tidy(cell))):
        try:
            if _digits(part) >= _FEWEST_DIGITS:
                found.append(read_phone(part.strip(" :-"), region))
        except Unreadable as error:
            fault = str(error)
    return found, fault


def _respelled(text: str) -> str:
    if match := _EXPONENT.fullmatch(text):
        digits = match[1] + (match[2] or "")
        size = int(match[3]) + 1
        if len(digits) < size or digits[size:].strip("0"):
            raise Unreadable(_DROPPED_DIGITS)
        return digits[:size]
    if match := _DECIMAL.fullmatch(text):
        if int(match[2]):
            raise Unreadable("the phone number has decimals")
        return match[1]
    if _GROUPED.fullmatch(text):
        return text.partition(".")[0].replace(",", "")
    labels = keys("phone_labels")
    text = _WORD.sub(lambda word: "" if word[0].rstrip(".:") in labels else word[0], text)
    return text.replace("()", "").strip(" ,;:/'\"")


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))
