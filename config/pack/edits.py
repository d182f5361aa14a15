"""The shape of what has been changed in a pack since its files were written."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from config.pack.rates import Entry
from config.pack.shape import Shape

CARD = "rates"
"""The name of the rate card's last day. A figure's has this and a dot before its own."""

# A brace holds a name and no format, which could ask for any amount of padding.
_TYPABLE = r"^(?:[^{}\x00-\x1f\x7f]|\{\w+\})+$"


def _spaced(text: str) -> str:
    if not (spaced := " ".join(text.split())):
        raise ValueError("give some words")
    return spaced


Typed = Annotated[str, Field(max_length=400, pattern=_TYPABLE), AfterValidator(_spaced)]


class Phrasing(Shape):
    """A line or an entry of the FAQ, in one language. What is empty stays as the files have it."""

    text: Annotated[tuple[Typed, ...], Field(max_length=10)] = ()  # wordings, used in turn
    variants: dict[str, Annotated[tuple[Typed, ...], Field(min_length=1, max_length=10)]] = {}  # by segment
    questions: Annotated[tuple[Typed, ...], Field(max_length=100)] = ()


class Reworded(Shape):
    over: str  # a digest of what the files had when it was edited; empty if they had nothing
    languages: dict[str, Phrasing]  # none, for an entry of the FAQ that is removed


class Repriced(Shape):
    over: str
    entry: Entry


class Extended(Shape):
    over: str
    until: date | None


Edit = Reworded | Repriced | Extended
Edits = Mapping[str, Edit]
"""By the name of a line, `faq.NAME`, `rates.NAME` or `rates`."""
