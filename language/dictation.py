"""Find phone numbers and codes, which are said digit by digit, in pairs or in groups."""

from dataclasses import dataclass

from language.lexicon import read_tokens
from language.numerals import read_small
from language.rules import NumberRules
from language.table import Table
from language.tokens import Tokens

_PAUSES = frozenset(",.-\u0964")


@dataclass(frozen=True)
class Digits:
    digits: str
    start: int
    end: int


def find_digits(text: str, table: Table) -> list[Digits]:
    """Each run of figures and number words as ASCII digits. Leading zeros stay, and scales end a run."""
    tokens, rules = read_tokens(text, table), table.numbers
    runs = []
    start = 0
    while start < len(tokens):
        groups, end = [], start
        found = _group(tokens, start, rules)
        while found:
            groups.append(found[0])
            end = found[1]
            found = _group(tokens, end + (tokens[end] in _PAUSES or tokens[end] in rules.hesitations), rules)
        if groups and not rules.zero_in_digits.issuperset(tokens.words[start:end]):
            runs.append(Digits("".join(groups), *tokens.span(start, end)))
        start = max(end, start + 1)
    return runs


def _group(tokens: Tokens, at: int, rules: NumberRules) -> tuple[str, int] | None:
    times, at = rules.repeats.match(tokens, at) or (1, at)
    if tokens.is_figure(at):
        digits = tokens[at].replace(",", "").replace(".", "")
        return digits[0] * times + digits[1:], at + 1
    found = (0, at + 1) if tokens[at] in rules.zero_in_digits else read_small(tokens, at, rules)
    return (str(found[0]) * times, found[1]) if found else None
