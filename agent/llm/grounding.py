"""Whether a model's sentence keeps to what it was given. The gate checks only figures and rules."""

from collections.abc import Container, Sequence

import regex

from agent.kit import Kit
from knowledge.terms import Terms
from language.phrases import holds, without, words_of
from language.sentences import split_sentences

# Code, links, lists and masks. Nobody could say them.
_UNSPEAKABLE = regex.compile(r"[{}\[\]<>|\\=_@]|https?:|www\.|^\W*\d+[.)]?\W*$|^\s*[-\u2022]")
_MOST_UNSUPPORTED = 1


class Grounding:
    def __init__(self, kit: Kit, terms: Terms, sources: Sequence[str]) -> None:
        self._terms, self._words = terms, kit.pack.words
        sentences = [one for text in sources for one in split_sentences(text, kit.table)]
        self._sentences = [(set(terms(one)), self._is_negated(one)) for one in sentences]
        self.known = set[str]().union(*(known for known, _ in self._sentences))
        self._letters = set("".join(sources).lower())

    def is_speakable(self, text: str) -> bool:
        """The gate can read no figure in a script that the pack does not use."""
        letters = {one for one in text.lower() if one.isalnum()}
        is_foreign = any(not one.isascii() and one not in self._letters for one in letters)
        return bool(letters) and not is_foreign and not _UNSPEAKABLE.search(text)

    def supports(self, text: str, least_share: float) -> bool:
        """Whether enough of its words are the sources', and it denies what the nearest of them denies."""
        said = set(self._terms(text))
        if not least_share:
            return True
        if not said or len(said & self.known) < least_share * len(said):
            return False
        nearest = max(len(said & known) for known, _ in self._sentences)
        return any(
            len(said & known) == nearest and is_negated == self._is_negated(text)
            for known, is_negated in self._sentences
        )

    def is_small_talk(self, text: str, business: Container[str]) -> bool:
        """Whether it claims nothing of the business, going by the words that its documents use."""
        unsupported = {term for term in self._terms(text) if term in business} - self.known
        return len(unsupported) <= _MOST_UNSUPPORTED and not holds(
            words_of(text), self._words.speaking_for_us
        )

    def _is_negated(self, text: str) -> bool:
        return holds(without(words_of(text), self._words.false_negations), self._words.negations)
