"""Masks what could identify someone in a caller's words, before they are stored or leave the machine."""

import re

from language.numbers import find_numbers
from language.table import Table

MASK = "[hidden]"

_EMAIL = re.compile(r"[\w.+-]+@[\w.-]+")
_CODE = re.compile(
    r"\b[a-z]{2,5} ?\d{4,}[a-z]?\b(?<=[a-z])|\b[a-z]+\d{4,}\w*", re.I
)  # a PAN, licence or passport
_DIGITS = re.compile(r"\d(?:[ -]?\d){7,}")
_SPELLED_LEAST = 4


def redact(text: str, table: Table) -> str:
    """Phone, account and ID numbers, also when said digit by digit, and email addresses."""
    for identifier in (_EMAIL, _DIGITS, _CODE):
        text = identifier.sub(MASK, text)
    runs: list[list[tuple[int, int]]] = []
    for number in find_numbers(text, table):
        if not (number.unit or number.scaled):
            follows = runs and not text[runs[-1][-1][1] : number.start].strip(" ,-")
            runs += [] if follows else [[]]
            runs[-1].append((number.start, number.end))
    for run in reversed(runs):
        said = text[run[0][0] : run[-1][1]]
        if len(said.replace(",", " ").split()) >= _SPELLED_LEAST:
            text = text[: run[0][0]] + MASK + text[run[-1][1] :]
    return text
