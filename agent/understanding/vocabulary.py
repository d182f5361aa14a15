"""Mends the recogniser's spelling of the pack's own terms, by sound."""

from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from agent.understanding.clauses import Word, find_words
from config.pack.loading import Pack
from language.numbers import find_numbers
from language.phrases import WORD, words_of
from language.sound import sound_key, sounds_like
from language.table import Table

_SAME_TERM = 0.85
_SAME_WORDS = 0.6
_LONGEST_TERM_WORDS = 3
_SHORTEST_LETTERS = 5
_MOST_STRANGE_WORDS = 6


class Speller:
    def __init__(self, pack: Pack, table: Table, familiar: Collection[str]) -> None:
        """Only a word that is not `familiar` is suspected."""
        self._table, self._familiar, self._negations = table, familiar, pack.words.negations
        self._contracted = {word.replace("'", ""): word for word in self._negations if "'" in word}
        self._keys = {term.lower(): sound_key(term, table) for term in pack.plan.vocabulary}

    def mend(self, text: str) -> str:
        """`text` is in lower case. Its figures and negations stay, and "dont" gets its apostrophe."""
        text = WORD.sub(lambda found: self._contracted.get(found[0], found[0]), text)
        words = find_words(text)
        strange = [
            at for at, word in enumerate(words) if word.text.isalpha() and word.text not in self._familiar
        ]
        limit = len(text)
        for at in reversed(strange[:_MOST_STRANGE_WORDS]):
            runs = [
                words[start : start + size]
                for size in range(1, _LONGEST_TERM_WORDS + 1)
                for start in range(max(0, at - size + 1), min(at, len(words) - size) + 1)
            ]
            matches = [
                (*self._nearest(run), run[0].start, run[-1].end) for run in runs if run[-1].end <= limit
            ]
            likeness, term, start, end = max(matches, default=(0.0, "", 0, 0))
            mended = text[:start] + term + text[end:]
            if likeness >= _SAME_TERM and self._what_matters(mended) == self._what_matters(text):
                text, limit = mended, start
        return text

    def is_respelling(self, heard: str, mended: str) -> bool:
        """Whether someone else's mending keeps the sound, the figures and the negations."""
        heard, mended = (" ".join(words_of(text)) for text in (heard, mended))
        is_alike = sounds_like(heard.replace(" ", ""), mended.replace(" ", ""), self._table) >= _SAME_WORDS
        return heard != mended and is_alike and self._what_matters(mended) == self._what_matters(heard)

    def _nearest(self, run: list[Word]) -> tuple[float, str]:
        said = " ".join(word.text for word in run)
        found = process.extractOne(
            sound_key(said, self._table), self._keys, scorer=Levenshtein.normalized_similarity
        )
        if not found or len(said) < _SHORTEST_LETTERS:
            return 0.0, ""
        return sounds_like(said.replace(" ", ""), found[2].replace(" ", ""), self._table), found[2]

    def _what_matters(self, text: str) -> object:
        figures = [(number.value, number.unit) for number in find_numbers(text, self._table)]
        return figures, [word.text for word in find_words(text) if word.text in self._negations]
