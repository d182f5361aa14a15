"""Everything that the bot can answer from, and the search over it."""

import hashlib
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from config.pack.knowledge import UNANSWERED
from config.pack.loading import Pack
from config.settings import Settings
from inference.embedder import Embedder
from inference.reranker import Reranker
from knowledge.judging import Rerank, odds_of_others, odds_of_rehearsed
from knowledge.passage import Found, Hit
from knowledge.rewrites import Query, wordings
from knowledge.shelf import Candidate, Probe, Shelf, Usable
from knowledge.terms import Terms
from knowledge.vectors import ChromaIndex, VectorIndex
from knowledge.volume import Volume, pack_volume

_REHEARSED_QUESTIONS = 12
_CANDIDATES = 8
_MOST_HITS = 10
_MOST_RERANKS = 5  # in one search, however many rewrites it tries
_LONGEST_QUESTION_WORDS = 40
_SAME_SUBJECT = 0.5  # an LLM's rewrite must be this like the question
_EXPECTED_ODDS = 1.0
_FOLLOW_UP_COVER = 0.75


@dataclass(frozen=True)
class Stock:
    """It never changes, so a search needs no lock."""

    rehearsed: Shelf | None = None  # entries of an FAQ with many wordings each, which swamp any others
    others: Shelf | None = None
    known: Counter[str] = field(default_factory=Counter)  # the stems that they use
    version: str = ""


class Library:
    def __init__(self, pack: Pack, settings: Settings, text_of: Callable[[str], str]) -> None:
        """`text_of` gives the words of one of the pack's lines."""
        self._pack, self._settings, self.terms = pack, settings, Terms(pack)
        self._own = pack_volume(pack, text_of, self.embedder, settings.cache_dir) if pack.faq else []
        self._indexes: dict[str, VectorIndex] = {}
        self.held = Stock()

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self._settings.search_embedder, self._settings.cache_dir)

    @cached_property
    def reranker(self) -> Reranker:
        return Reranker(self._settings.reranker, self._settings.cache_dir)

    def stock(self, documents: Sequence[Volume]) -> None:
        """Hold these documents beside the pack's FAQ. Until it returns, searches use what was held before."""
        entries = [*self._own, *(entry for volume in documents for entry in volume)]
        rehearsed, others = (
            [entry for entry in entries if (len(entry[0].questions) >= _REHEARSED_QUESTIONS) == many]
            for many in (True, False)
        )
        if entries:
            self.reranker.score("", "")  # no caller should wait for it to load
        shelves = (
            # How a question is put tells such entries apart, so there every word counts.
            self._shelf("faq", rehearsed, lambda text: self.terms.stems(self.terms.usual_words(text))),
            self._shelf("documents", others, self.terms),
        )
        passages = [passage for passage, _ in entries]
        self.held = Stock(
            *shelves,
            sum((shelf.uses for shelf in shelves if shelf), Counter[str]()),
            hashlib.sha256(repr([(one.source, one.text) for one in passages]).encode()).hexdigest()[:12],
        )

    def find(self, query: Query, stage: str | None, today: date, usable: Usable | None = None) -> Found:
        """This runs models, so it belongs in the pool. By default it finds what a caller may be told."""
        held, found = self.held, Found()
        usable = usable or (lambda passage: passage.is_usable(stage, today))
        deadline = time.monotonic() + self._pack.plan.knowledge.deadline_ms / 1000
        reranks = iter(range(_MOST_RERANKS))
        for rewrites, text in enumerate(wordings(query, self.terms, held.known.keys()) if held.known else ()):
            if rewrites and time.monotonic() > deadline:
                break
            hits = self._hits(held, query, " ".join(text.split()[-_LONGEST_QUESTION_WORDS:]), usable, reranks)
            if hits and (not found.hits or hits[0].confidence > found.hits[0].confidence):
                found = Found(hits, query=text)
            found = replace(found, rewrites=rewrites)
            if found.hits and found.hits[0].confidence >= query.least:
                return replace(found, is_sufficient=not found.is_disowned)
        return found

    def _hits(
        self, held: Stock, query: Query, text: str, usable: Usable, reranks: Iterator[int]
    ) -> tuple[Hit, ...]:
        [vector] = self.embedder.embed([text])
        if (
            query.rewritten
            and vector @ self.embedder.embed([f"{query.previous} {query.text}"])[0] < _SAME_SUBJECT
        ):
            return ()
        # An answer to a follow-up must be about what is new in it, or the last answer would win again.
        is_follow_up = bool(query.previous) and text.startswith(query.previous)
        subject = frozenset(self.terms(query.text if is_follow_up else text))

        told = query.told if is_follow_up and not subject else None

        def rerank(candidate: Candidate) -> float | None:
            if next(reranks, None) is None:
                return None
            passage = candidate.passage
            return self.reranker.score(
                text, f"{candidate.key} {passage.text}" if passage.questions else candidate.key
            )

        judges: list[tuple[Shelf | None, Callable[[Sequence[Candidate], Rerank], list[float]]]]
        judges, hits = [(held.others, odds_of_others), (held.rehearsed, odds_of_rehearsed)], list[Hit]()
        for shelf, judge in judges:
            if shelf is None:
                continue
            is_documented = any(hit.confidence >= query.least for hit in hits)
            probe = Probe(vector, shelf.stems_of(text), subject, _FOLLOW_UP_COVER if is_follow_up else 0)
            candidates = shelf.candidates(probe, lambda one: one is not told and usable(one), _CANDIDATES)
            for one, odds in zip(candidates, judge(candidates, rerank), strict=True):
                intent = one.passage.intent
                # What the FAQ disowns, a document may answer.
                if not (intent == UNANSWERED and is_documented):
                    is_expected = intent and intent == query.intent != UNANSWERED and odds > 0
                    confidence = 1 / (1 + math.exp(-odds - _EXPECTED_ODDS * bool(is_expected)))
                    hits.append(Hit(one.passage, confidence, one.cover))
        return tuple(sorted(hits, key=lambda hit: hit.confidence, reverse=True)[:_MOST_HITS])

    def _shelf(self, kind: str, entries: Volume, stems_of: Callable[[str], list[str]]) -> Shelf | None:
        if entries and kind not in self._indexes:
            owner = repr((self._settings.tenant, self._pack.name, self.embedder.name))
            name = f"trunkcall-{kind}-{hashlib.sha256(owner.encode()).hexdigest()[:16]}"
            self._indexes[kind] = ChromaIndex(self._settings, name)
        if not entries and kind in self._indexes:
            self._indexes[kind].hold({})
        return Shelf(entries, self._indexes[kind], stems_of) if entries else None
