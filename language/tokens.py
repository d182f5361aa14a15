"""Cut text into words, figures and marks, and look up phrases among them."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

import regex

T = TypeVar("T")

FIGURE = r"(?:[0-9]{1,3}(?:,[0-9]{2,3}){0,6},[0-9]{3}(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
LETTER = r"[\p{L}\p{M}]"

# The hyphen of "twenty-two" is swallowed, since it stands for a space.
_TOKEN = regex.compile(rf"({FIGURE})|({LETTER}+(?:'{LETTER}+)?)(?:-(?={LETTER}))?|(\S)")
_OTHER_DIGIT = regex.compile(r"[^\P{Nd}0-9]")
_DIGIT_BY_VALUE = regex.compile("|".join(rf"(\p{{Numeric_Value={value}}})" for value in range(10)))


def ascii_digits(text: str) -> str:
    """Replace the digits of any script one for one, so that character spans hold."""
    return text if text.isascii() else _OTHER_DIGIT.sub(_ascii_digit, text)


def _ascii_digit(digit: regex.Match[str]) -> str:
    # int() knows only the Unicode version Python was built with, which is older than regex's.
    found = _DIGIT_BY_VALUE.match(digit[0])
    return str(found.lastindex - 1) if found and found.lastindex else " "


class Tokens:
    """Lower-case tokens by position. Beyond either end lies "", so readers need no bounds checks."""

    def __init__(self, text: str) -> None:
        found = list(_TOKEN.finditer(ascii_digits(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))
        self.words = [(match[1] or match[2] or match[3]).casefold() for match in found]
        self.spans = [match.span(match.lastindex or 0) for match in found]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.spans[start][0], self.spans[end - 1][1]

    def touches_next(self, at: int) -> bool:
        return self.spans[at][1] == self.spans[at + 1][0]

    def is_figure(self, at: int) -> bool:
        return "0" <= self[at][:1] <= "9"

    def is_mark(self, at: int) -> bool:
        return len(self[at]) == 1 and not self[at].isalnum()


class Phrases(Generic[T]):
    """Phrases of one or more tokens, each with a meaning. The longest match wins."""

    def __init__(self, by_meaning: Mapping[T, Iterable[str]]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], T]]] = {}
        for meaning, phrases in by_meaning.items():
            for phrase in phrases:
                words = Tokens(phrase).words
                self._by_first_word.setdefault(words[0], []).append((words, meaning))
        for entries in self._by_first_word.values():
            entries.sort(key=lambda entry: -len(entry[0]))

    def match(self, tokens: Tokens, at: int) -> tuple[T, int] | None:
        """The meaning of the phrase that starts here, and the position after it."""
        for words, meaning in self._by_first_word.get(tokens[at], ()):
            if tokens.words[at : at + len(words)] == words:
                return meaning, at + len(words)
        return None

    def starts(self, tokens: Tokens, at: int) -> bool:
        return self.match(tokens, at) is not None

    def skip(self, tokens: Tokens, at: int) -> int:
        """The position after the phrase that starts here; the same position if none does."""
        found = self.match(tokens, at)
        return found[1] if found else at
