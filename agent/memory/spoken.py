"""Picks a recall code, a name or a topic out of a caller's words."""

from config.pack.words import Words
from config.remembered import PHRASE_CHARS
from language.dictation import find_digits
from language.numbers import find_numbers
from language.phrases import plain, spans, words_of
from language.table import Table


def digits_in(text: str, table: Table) -> str:
    """All of the turn's, however they were grouped. None where it speaks of a sum, a rate or the like."""
    text = plain(text)
    numbers = find_numbers(text, table)
    if not numbers or any(number.unit for number in numbers):
        return ""
    if any(number.scaled for number in numbers):
        return "".join(str(int(number.value)) for number in numbers)
    return "".join(run.digits for run in find_digits(text, table))


def name_in(text: str, table: Words, *, is_asked_for: bool) -> str:
    """The word after "my name is" or, if the caller asks to be called something, their last strange word."""
    words = words_of(text)
    everyday = table.function_words | table.carriers | table.courtesies | table.excuses | table.name_cues
    everyday |= table.calling
    after_leads = [words[end] for _, end in spans(words, table.naming) if end < len(words)]
    found = after_leads or ([word for word in words if word not in everyday][-1:] if is_asked_for else [])
    is_name = found and found[-1] not in everyday and not any(map(str.isdigit, found[-1]))
    return found[-1].title()[:PHRASE_CHARS] if is_name else ""


def asks_about(text: str, leads: frozenset[str], tails: frozenset[str], table: Words) -> bool:
    """Whether it names something after one of `leads`, or before one of `tails`, manners aside."""
    manners = table.courtesies | table.excuses | table.fillers | table.joiners
    words = [word for word in words_of(text) if word not in manners]
    start, end = next(spans(words, leads), (None, 0))
    if start == 0:
        return not table.function_words.issuperset(words[end:])
    return any(
        end == len(words) and not table.function_words.issuperset(words[:start])
        for start, end in spans(words, tails)
    )


def topic_in(text: str, table: Words) -> str:
    """What is left of a request to avoid something, without the words that ask it."""
    asking = table.function_words | table.avoiding | table.negations | table.courtesies | table.excuses
    rest = " ".join(word for word in words_of(text) if word not in asking and not word[0].isdigit())
    return rest[:PHRASE_CHARS].strip()
