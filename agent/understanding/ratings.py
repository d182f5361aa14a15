"""Reads the answer to "how would you rate this call?"."""

from dataclasses import replace

from agent.kit import Kit
from agent.understanding.heard import Heard, family
from language.numbers import find_numbers
from language.phrases import words_of

MARKS = ("1", "2", "3", "4", "5")
# With any other intent, a number may be about something else: "can we make it four instead?"
_BESIDE_A_RATING = frozenset({"inform", "affirm", "thanks", "goodbye", "preamble", "out_of_scope"})


def as_a_rating(heard: Heard, text: str, kit: Kit) -> Heard:
    """The classifier knows no ratings, and takes "two out of five" for an opt-out."""
    numbers, rest = find_numbers(text, kit.table), text
    for number in reversed(numbers):
        rest = f"{rest[: number.start]} {rest[number.end :]}"
    # Hindi gives the scale first, and English last.
    values = [str(number.value) for number in numbers]
    given = [one for one in values if one != MARKS[-1]] or values[:1]
    mark = given[0] if len(given) == 1 and len(values) <= 2 and given[0] in MARKS else ""
    if numbers and kit.pack.words.around_a_rating.issuperset(words_of(rest)):
        return Heard(("inform",), digits=mark, answer=None if mark else False)
    is_only_praise = _BESIDE_A_RATING.issuperset(map(family, heard.intents)) and not heard.names_time
    return replace(heard, digits=mark) if is_only_praise else heard
