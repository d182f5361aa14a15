"""Rewrites speech in one form for all languages, which patterns can read, and keeps the way back.

"OTP is double four, eight two" becomes "<otp> - 4482 <dictated>". A run of digits and letters is closed
up, with `_` in front if it looks like a quantity. A cue becomes its tag, and a word that can be no part of
an identifier a dash.
"""

from bisect import bisect_right
from dataclasses import dataclass, field

from privacy.pii.lexicon import Lexicon
from privacy.pii.mailboxes import MailboxReader
from privacy.pii.runs import RunReader

_LONGEST_PREFIX_LETTERS = 6
_EDGE_CHARS = 32  # of a very long word, patterns see only the two ends


@dataclass
class Normal:
    text: str = " "
    _starts: list[int] = field(default_factory=list)
    _origins: list[tuple[int, int]] = field(default_factory=list)

    def add(self, word: str, origin: tuple[int, int]) -> None:
        self._starts.append(len(self.text))
        self._origins.append(origin)
        self.text += f"{word if len(word) <= 2 * _EDGE_CHARS else word[:_EDGE_CHARS] + word[-_EDGE_CHARS:]} "

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """Where the words that a span touches stood in the text that was given."""
        first, last = (bisect_right(self._starts, at) - 1 for at in (start, end - 1))
        return self._origins[first][0], self._origins[last][1]


def normalise(text: str, lexicon: Lexicon) -> Normal:
    """Each line of `text` is a turn."""
    tokens, normal, at = lexicon.tokens(text), Normal(), 0
    runs = RunReader(text, tokens, lexicon)

    def add(word: str, start: int, end: int) -> int:
        normal.add(word, tokens.span(start, end))
        return end

    for mailbox in [*MailboxReader(tokens, lexicon).all(), None]:
        limit = mailbox.start if mailbox else len(tokens)
        while at < limit:
            if runs.breaks_line(at):
                add("<turn>", at, at + 1)
            if end := runs.amount_end(at):
                at = add("<quantity>", at, end)
            elif run := runs.run(at, limit):
                at = add("_" * run.quantity + run.value + " <dictated>" * run.dictated, run.start, run.end)
            elif cue := lexicon.cues.match(tokens, at):
                at = add(f"<{cue[0]}>", at, cue[1])
            elif tokens.is_mark(at):
                at += 1
            else:
                word = tokens[at]
                is_prefix = word.isascii() and word.isalpha() and len(word) <= _LONGEST_PREFIX_LETTERS
                at = add(word if is_prefix and word not in lexicon.ordinary else "-", at, at + 1)
        if mailbox:
            at = add(
                f"{mailbox.local[: _EDGE_CHARS - 1]}@{mailbox.host[-_EDGE_CHARS:]}",
                mailbox.start,
                mailbox.end,
            )
    return normal
