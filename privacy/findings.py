"""Personal data that was found in a text, and what each strategy puts in its place."""

import random
import string
from collections.abc import Callable, Iterable
from typing import NamedTuple

import regex

from config.pii import Kind, Strategy, load_pii_words

_MASK = "********"  # of one length, which then tells nothing
_SHORTEST_WITH_LAST_FOUR = 8
# Of these, the last four characters would give too much away, or mean nothing.
_WHOLLY_MASKED: tuple[Kind, ...] = ("otp", "email", "upi", "name", "address")


class Finding(NamedTuple):
    kind: Kind
    start: int
    end: int
    value: str = ""  # of an identifier, its letters and digits as they are written


StandIn = Callable[[Finding, str], str]
"""What takes the place of a finding, given the words that were said."""


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """In the order of the text. Those that overlap become one, of the kind that was given first."""
    kept: list[tuple[int, Finding]] = []
    for rank, one in sorted(enumerate(findings), key=lambda pair: pair[1].start):
        if kept and one.start < (last := kept[-1][1]).end:
            rank, surest = min(kept.pop(), (rank, one))
            one = surest._replace(start=last.start, end=max(last.end, one.end))
        kept.append((rank, one))
    return [one for _, one in kept]


def replaced(text: str, findings: Iterable[Finding], stand_in: StandIn) -> str:
    """The text keeps its number of lines."""
    pieces, at = [], 0
    for one in findings:
        said = text[one.start : one.end]
        pieces += [text[at : one.start], "\n".join([stand_in(one, said)] * (1 + said.count("\n")))]
        at = one.end
    return regex.sub(r"(?m)^ +| +(?=[ ,.?!]|$)", "", "".join(pieces) + text[at:]) if pieces else text


def stand_in_by(strategy: Strategy, language: str) -> StandIn:
    match strategy:
        case "mask":
            return lambda finding, said: _MASK
        case "label":
            return lambda finding, said: f"[{finding.kind.upper()}]"
        case "last_four":
            return _last_four
        case "remove":
            return lambda finding, said: ""
        case "synthetic":
            return _Inventor(language)


def _last_four(finding: Finding, said: str) -> str:
    is_shown = finding.kind not in _WHOLLY_MASKED and len(finding.value) >= _SHORTEST_WITH_LAST_FOUR
    return _MASK[4:] + finding.value[-4:].upper() if is_shown else _MASK


class _Inventor:
    """The same stand-in for the same value, chosen at random so that nothing leads back to it."""

    def __init__(self, language: str) -> None:
        self._words = next(words for words in load_pii_words(language) if words.stand_in_names)
        self._made: dict[str, str] = {}

    def __call__(self, finding: Finding, said: str) -> str:
        return self._made.setdefault(finding.value or said.casefold(), self._invent(finding))

    def _invent(self, finding: Finding) -> str:
        number = random.randrange(100, 1000)
        if finding.kind == "name":
            return random.choice(self._words.stand_in_names)
        if finding.kind == "address":
            return self._words.stand_in_address.format(number)
        if finding.kind in ("email", "upi"):
            return f"user{number}@example" + ".com" * (finding.kind == "email")
        pools = (string.digits if one.isdigit() else string.ascii_uppercase for one in finding.value)
        # With two zeros in front it is nobody's phone, Aadhaar or card.
        return regex.sub(r"\d\d", "00", "".join(map(random.choice, pools)), count=1)
