"""Finds the sums that bear the marks of a mis-hearing, so that they are asked for again."""

import re
from collections.abc import Mapping
from dataclasses import replace

from agent.understanding.clauses import is_within
from agent.understanding.details import Details
from agent.understanding.figures import Figure
from config.pack.schema import Slot
from language.table import Table
from language.tokens import Tokens

_TOUCHING_CHARS = 2
_LOST_PART_CHARS = 20
# How the recogniser writes lakhs that it has not made out.
_ROUND_MILLIONS = re.compile(r"\d,000,000")


def doubted(details: Details, text: str, slots: Mapping[str, Slot], table: Table) -> Details:
    """If any sum is garbled, the turn's figures are only those, as implausible."""
    rules, tokens = table.numbers, Tokens(text)
    loose = [at for at, (start, _) in enumerate(tokens.spans) if not is_within(start, details.numbers)]
    # A scale just before a sum has lost its count, and a stray "rupees" soon after one ends a lost part.
    scales = [tokens.spans[at][1] for at in loose if rules.scales_after_number.starts(tokens, at)]
    units = [
        tokens.spans[at][0]
        for at in loose
        if (unit := rules.units.match(tokens, at)) and unit[0] == rules.money_unit
    ]

    def is_garbled(figure: Figure) -> bool:
        start, end = figure.span
        return slots[figure.slot].kind == "money" and (
            any(0 <= start - at <= _TOUCHING_CHARS for at in scales)
            or any(0 <= at - end <= _LOST_PART_CHARS for at in units)
            or bool(_ROUND_MILLIONS.search(text, start, end))
        )

    garbled = [replace(one, plausible=False) for one in details.figures if is_garbled(one)]
    return replace(details, figures=garbled) if garbled else details
