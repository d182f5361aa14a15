"""Cut text into words, figures and marks, and look up phrases among them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

import regex

from language.letters import ascii_digits, fold

T = TypeVar("T")

FIGURE = r"(?:[0-9]{1,3}(?:,[0-9]{2,3}){0,6},[0-9]{3}(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
LETTER = r"[\p{L}\p{M}]"

# Joiners shape the letters on either side, so they are inside a word.
RUN_OF_LETTERS = rf"{LETTER}[\p{{L}}\p{{M}}\u200c\u200d]*"

# The hyphen of "twenty-two" is swallowed, since it stands for a space.
_TOKEN = regex.compile(
    rf"({FIGURE})|({RUN_OF_LETTERS}(?:'{RUN_OF_LETTERS})?)(?:-(?={LETTER}))?|([^\s\p{{Cf}}])"
)
_ONE_WORD = regex.compile(r"[\p{Ll}\p{Lo}\p{M}]+")


class Tokens:
    """Folded lower-case tokens by position. Beyond either end lies "", so readers need no bounds checks."""

    def __init__(self, text: str) -> None:
        found = list(_TOKEN.finditer(ascii_digits(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))
        self.words = [(match[1] or match[2] or match[3]).casefold() for match in found]
        if not text.isascii():
            self.words = [fold(word) or word for word in self.words]
        self.spans = [match.span(match.lastindex or 0) for match in found]
        self.ordinary: set[int] = set()  # where a word that could be a number is something else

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
                words = [fold(phrase)] if _ONE_WORD.fullmatch(phrase) else Tokens(phrase).words
                self._by_first_word.setdefault(words[0], []).append((words, meaning))
        for entries in self._by_first_word.values():
            entries.sort(key=lambda entry: -len(entry[0]))

    def __iter__(self) -> Iterator[tuple[list[str], T]]:
        return (entry for entries in self._by_first_word.values() for entry in entries)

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
