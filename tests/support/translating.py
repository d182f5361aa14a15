"""Translators that know a few sentences, or only how to look like a language."""

import re

from inference.translator import TranslatorError
from language.numbers import find_numbers
from language.table import load_table


class Phrasebook:
    name, is_local = "a phrasebook", True

    def __init__(self, known={}, otherwise=None):  # noqa: B006
        self._known, self._otherwise, self.asked = known, otherwise, []

    def check(self, source, target):
        pass

    async def translate(self, sentence, source, target):
        self.asked.append(sentence)
        if sentence in self._known:
            return self._known[sentence]
        if self._otherwise is None:
            raise TranslatorError("It is not in the book.")
        return self._otherwise(sentence, source, target)


def in_letters(first):
    """Respells each English word, letter for letter, in the script whose first consonant is `first`."""

    def respelt(sentence, *_):
        for one in reversed(
            find_numbers(re.sub(r"<ID\d+>", lambda m: "x" * len(m[0]), sentence), load_table("en"))
        ):
            sentence = f"{sentence[: one.start]}{one.value}{sentence[one.end :]}"
        return re.sub(
            r"(<ID\d+>)|[A-Za-z]", lambda m: m[1] or chr(ord(first) + (ord(m[0].lower()) - 97) % 20), sentence
        )

    return respelt
