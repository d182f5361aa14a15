"""The words of a call's language, and of those mixed into it, made ready for look-up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TypeVar

import regex

from config.pii import Cue, PiiWords, heard_with, load_pii_words
from language.lexicon import read_tokens
from language.rules import NumberRules
from language.table import load_table
from language.tokens import Phrases, Tokens

T = TypeVar("T")


def word_set(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(Tokens(" ".join(texts)).words)


class Lexicon:
    def __init__(self, language: str) -> None:
        files = load_pii_words(language)
        self._table = load_table(language)
        self.rules = [load_table(code).numbers for code in heard_with(language)]

        def meanings(part: Callable[[PiiWords], Mapping[T, Iterable[str]]]) -> Phrases[T]:
            merged = defaultdict[T, list[str]](list)
            for file in files:
                for meaning, phrases in part(file).items():
                    merged[meaning] += phrases
            return Phrases(merged)

        def listed(key: str) -> list[str]:
            return [phrase for file in files for phrase in getattr(file, key)]

        def phrases(key: str) -> Phrases[None]:
            return Phrases({None: listed(key)})

        self.cues: Phrases[Cue] = meanings(lambda file: file.cues)
        self.digits, self.repeats = meanings(lambda file: file.digits), meanings(lambda file: file.repeats)
        self.doubtful_digits = meanings(lambda file: file.doubtful_digits)
        self.letters = meanings(lambda file: file.letters)
        self.as_in, self.pauses = phrases("as_in"), phrases("pauses")
        self.at, self.at_sign, self.dot = phrases("at"), phrases("at_sign"), phrases("dot")
        self.connectors = word_set(listed("dot") + listed("connectors"))
        self.endings, self.mail_hosts = word_set(listed("endings")), word_set(listed("mail_hosts"))
        self.upi_handles, self.bank_handles = (
            word_set(listed("upi_handles")),
            word_set(listed("bank_handles")),
        )
        self.name_before, self.name_after = phrases("name_before"), phrases("name_after")
        self.maybe_name_before = phrases("maybe_name_before")
        self.address_before, self.address_words = phrases("address_before"), word_set(listed("address_words"))
        self.address_links = phrases("address_links")
        self.links = word_set(file.links for file in files)
        cue_words = word_set(cue for file in files for cues in file.cues.values() for cue in cues)
        others = word_set([*(file.ordinary for file in files), *listed("pauses"), *listed("name_before")])
        self.ordinary = self.links | others | {word for word in cue_words if len(word) > 1}
        # Other scripts write "ABC" as the names of its letters, run together.
        self._letter_of = {
            Tokens(name)[0]: letter
            for file in files
            for letter, names in file.letters.items()
            for name in names
            if not name.isascii()
        }
        self._letter_names = regex.compile(r"(\L<names>){2,}", names=list(self._letter_of))

    def tokens(self, text: str) -> Tokens:
        return read_tokens(text, self._table)

    def in_tables(
        self, part: Callable[[NumberRules], Phrases[T]], tokens: Tokens, at: int
    ) -> tuple[T, int] | None:
        return next(filter(None, (part(rules).match(tokens, at) for rules in self.rules)), None)

    def small(self, tokens: Tokens, at: int) -> tuple[int, int] | None:
        """A number word below a hundred."""
        return self.digits.match(tokens, at) or self.in_tables(lambda rules: rules.small, tokens, at)

    def run_together(self, word: str) -> str:
        """The letters that `word` names, if that is all it is."""
        found = self._letter_names.fullmatch(word)
        return "".join(self._letter_of[name] for name in found.captures(1)) if found else ""


load_lexicon = cache(Lexicon)
