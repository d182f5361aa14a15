"""Whether a model's sentence is fit for its job. The gate checks only figures and rules."""

from collections.abc import Sequence
from functools import partial

import regex

from agent.kit import Kit
from agent.llm.briefs import Brief
from agent.llm.prompt import Parts
from agent.turn import as_text
from inference.pool import Pool
from knowledge.library import Library
from language.markup import bare, has_roles
from language.patterns import spaced
from language.phrases import holds, words_of
from language.sentences import split_sentences

# Code, links, lists and masks. Nobody could say them.
_UNSPEAKABLE = regex.compile(r"[{}\[\]<>|\\=_@]|https?:|www\.|^\W*\d+[.)]?\W*$|^\s*[-\u2022]")
_MOST_UNSUPPORTED = 1
_SAME_QUESTION = 0.3


class Vetting:
    def __init__(self, kit: Kit, library: Library, pool: Pool, brief: Brief, parts: Parts) -> None:
        self._kit, self._library, self._pool, self._brief, self._parts = kit, library, pool, brief, parts
        # A phrased reply may repeat the approved one, which has passed the gate.
        approved = [as_text(brief.approved)] if brief.job == "phrase" else []
        self.sources: Sequence[str] = [*parts.documents, *approved]
        given = [*self.sources, parts.said] if brief.job == "unclear" else self.sources
        sentences = [one for text in given for one in split_sentences(text, kit.table)]
        self._sentences = [(set(library.terms(one)), self._is_negated(one)) for one in sentences]
        self._by_source = [set(library.terms(text)) for text in given]
        self._known = set[str]().union(*(known for known, _ in self._sentences))

    async def fit_to_say(self, written: str, grounding: float) -> str | None:
        """The sentence without its markup, or None."""
        text = bare(written).strip('"')
        if has_roles(written) or not self._is_speakable(written.replace("*", "")) or self._is_an_order(text):
            return None
        deeds = self._kit.pack.words.own_deeds
        if holds(words_of(text), deeds) and not holds(words_of(" ".join(self.sources)), deeds):
            return None
        text += "" if text[-1] in self._kit.table.sentences.stops else "."
        if self._brief.job == "phrase":
            return text if not text.endswith("?") or await self._asks_the_same(text) else None
        is_fit = self._is_supported(text, grounding) if self._brief.question else self._is_small_talk(text)
        return text if is_fit else None

    def is_impersonal(self, texts: Sequence[str]) -> bool:
        """Whether they have no word from the call that the sources lack."""
        prompt = " ".join(message["content"] for message in self._parts.messages())
        return (set(self._library.terms(prompt)) - self._known).isdisjoint(
            self._library.terms(" ".join(texts))
        )

    def _is_speakable(self, text: str) -> bool:
        """The gate can read no figure in a script that the pack does not use."""
        letters, ours = {one for one in text.lower() if one.isalnum()}, "".join(self.sources).lower()
        return (
            bool(letters)
            and all(one.isascii() or one in ours for one in letters)
            and not _UNSPEAKABLE.search(text)
        )

    def _is_an_order(self, text: str) -> bool:
        """A small model reads its instructions out."""
        is_given = spaced(text) in spaced(f"{self._parts.safety} {self._parts.task}")
        return is_given and spaced(text) not in spaced(" ".join(self.sources))

    async def _asks_the_same(self, question: str) -> bool:
        """The caller's answer will be taken for one to the approved question."""
        texts = [question, self._brief.approved[-1].text, self._parts.said]
        asked, approved, said = await self._pool.run(partial(self._library.embedder.embed, texts))
        return bool(asked @ approved >= max(_SAME_QUESTION, asked @ said))

    def _is_supported(self, text: str, least_share: float) -> bool:
        """Whether its words are those of one passage, and it denies what the nearest sentence denies."""
        said = set(self._library.terms(text))
        if not least_share:
            return True
        if not said or all(len(said & known) < least_share * len(said) for known in self._by_source):
            return False
        nearest = max(len(said & known) for known, _ in self._sentences)
        return any(
            len(said & known) == nearest and is_negated == self._is_negated(text)
            for known, is_negated in self._sentences
        )

    def _is_small_talk(self, text: str) -> bool:
        """Whether it claims nothing of the business, going by the words that its documents use."""
        of_the_business = {term for term in self._library.terms(text) if term in self._library.held.known}
        speaks_for_us = holds(words_of(text), self._kit.pack.words.speaking_for_us)
        return len(of_the_business - self._known) <= _MOST_UNSUPPORTED and not speaks_for_us

    def _is_negated(self, text: str) -> bool:
        return self._kit.pack.words.is_negated(words_of(text))
