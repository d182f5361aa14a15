"""Find the listed word that a recogniser's spelling stands for."""

from typing import Any

import regex
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from language.sound import sound_key
from language.table import Table
from language.tokens import Phrases

# Shorter keys are shared by too many words. Such spellings are listed instead.
_SHORTEST_KEY = 3
# Of blurred keys, which are coarser still.
_SHORTEST_BLURRED = 4
_SHORTEST_TO_EDIT = 6
# What a telephone line takes away: a nasal before a consonant, breath, a glide, a last "a", and voicing.
_FAINT = regex.compile("n(?=[^aeiou])|(?<=.)[hy]|a$")
_ALIKE = str.maketrans("gjdbe", "kctpi")


class SoundIndex:
    def __init__(self, table: Table, *lists: Phrases[Any]) -> None:
        """Latin spellings are left out, as English ones say little about the sound."""
        self._exact: dict[str, dict[object, str]] = {}
        self._blurred: dict[str, dict[object, str]] = {}
        for (word, *more), meaning in (entry for phrases in lists for entry in phrases):
            if not more and not word.isascii() and word not in table.numbers.doubtful:
                key = sound_key(word, table)
                self._exact.setdefault(key, {}).setdefault(meaning, word)
                self._blurred.setdefault(_blurred(key), {}).setdefault(meaning, word)

    def same(self, key: str) -> str | None:
        return _only(self._exact.get(key, {})) if len(key) >= _SHORTEST_KEY else None

    def near(self, key: str) -> str | None:
        """The same once blurred or, for a long word, one edit from that."""
        blurred = _blurred(key)
        if blurred in self._blurred or len(blurred) < _SHORTEST_TO_EDIT:
            return _only(self._blurred.get(blurred, {})) if len(blurred) >= _SHORTEST_BLURRED else None
        close = process.extract(blurred, list(self._blurred), scorer=Levenshtein.distance, score_cutoff=1)
        return _only({meaning: word for found in close for meaning, word in self._blurred[found[0]].items()})


def _blurred(key: str) -> str:
    return _FAINT.sub("", key).translate(_ALIKE)


def _only(words_by_meaning: dict[object, str]) -> str | None:
    return next(iter(words_by_meaning.values())) if len(words_by_meaning) == 1 else None
