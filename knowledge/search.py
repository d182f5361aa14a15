"""One search: the question and its rewrites, until something is sufficient or the time is up."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from config.pack.knowledge import UNANSWERED
from inference.embedder import Embedder
from inference.reranker import Reranker
from knowledge.judging import odds_of_others, odds_of_rehearsed
from knowledge.passage import Found, Hit
from knowledge.rewrites import Query, wordings
from knowledge.shelf import Candidate, Probe, Shelf, Usable
from knowledge.terms import Terms

_MOST_HITS = 10
_MOST_RERANKS = 5  # however many rewrites are tried
_LONGEST_QUESTION_WORDS = 40
_SAME_SUBJECT = 0.5  # an LLM's rewrite must be this like the question
_FOLLOW_UP_COVER = 0.75
_EXPECTED_ODDS = 1.0  # for what the classifier chose, or the passage that a follow-up is about
_HEADING_ODDS = 2.5
WORTH_SHOWING = 0.1  # the least confidence in a passage that an LLM is given


@dataclass(frozen=True)
class Stock:
    """It never changes, so a search needs no lock."""

    rehearsed: Shelf | None = None  # entries of an FAQ with many wordings each, which swamp any others
    others: Shelf | None = None
    known: Counter[str] = field(default_factory=Counter)  # the stems that they use
    version: str = ""
    has_documents: bool = False  # beside the pack's own FAQ


@dataclass
class Search:
    query: Query
    stock: Stock
    terms: Terms
    embedder: Embedder
    reranker: Reranker
    usable: Usable
    sayable: Usable  # it is slow, so it is asked only of likely answers
    reranks_left: int = _MOST_RERANKS

    def run(self, deadline: float) -> Found:
        found = Found()
        for rewrites, text in enumerate(wordings(self.query, self.terms, self.stock.known.keys())):
            if rewrites and time.monotonic() > deadline:
                break
            ranked = sorted(self._hits(text), key=lambda hit: hit.confidence)
            hits = sorted({id(hit.passage): hit for hit in ranked}.values(), key=lambda hit: -hit.confidence)
            if hits and (not found.hits or hits[0].confidence > found.hits[0].confidence):
                found = Found(tuple(hits[:_MOST_HITS]), query=text)
            found = replace(found, rewrites=rewrites)
            if found.hits and found.hits[0].confidence >= self.query.least:
                return replace(found, is_sufficient=not found.is_disowned)
        return found

    def _hits(self, wording: str) -> Iterator[Hit]:
        query, text = self.query, " ".join(wording.split()[-_LONGEST_QUESTION_WORDS:])
        [vector] = self.embedder.embed([text])
        if query.rewritten and vector @ self.embedder.embed([query.resolved])[0] < _SAME_SUBJECT:
            return
        # An answer to a follow-up must be about what is new in it, or the last answer would win again.
        is_follow_up = bool(query.previous) and wording == query.resolved
        subject = frozenset(self.terms(query.text if is_follow_up else text))
        told = query.told if is_follow_up else None
        spent = told if told and (told.questions or not subject) else None
        is_documented = False
        for shelf in filter(None, (self.stock.others, self.stock.rehearsed)):
            probe = Probe(vector, shelf.stems_of(text), subject, _FOLLOW_UP_COVER if is_follow_up else 0)
            candidates = shelf.candidates(probe, lambda one: one is not spent and self.usable(one), query.k)
            for candidate, odds in zip(candidates, self._odds(shelf, candidates, text), strict=True):
                passage = candidate.passage
                is_expected = passage is told or (
                    passage.intent and passage.intent == query.intent and odds > 0
                )
                odds += _EXPECTED_ODDS * bool(is_expected and passage.intent != UNANSWERED)
                if subject and not passage.questions and subject <= set(self.terms(passage.heading)):
                    # It asks about a whole section, whose start says what that is.
                    passage, odds = shelf.start_of(passage), odds + _HEADING_ODDS
                hit = Hit(passage, 1 / (1 + math.exp(-odds)), candidate.cover)
                # What the FAQ disowns, a document may answer.
                is_overruled = passage.intent == UNANSWERED and is_documented
                if not is_overruled and (hit.confidence < WORTH_SHOWING or self.sayable(passage)):
                    is_documented |= hit.confidence >= query.least and shelf is self.stock.others
                    yield hit

    def _odds(self, shelf: Shelf, candidates: Sequence[Candidate], text: str) -> list[float]:
        def rerank(candidate: Candidate) -> float | None:
            if not self.reranks_left:
                return None
            self.reranks_left -= 1
            passage = candidate.passage
            return self.reranker.score(
                text, f"{candidate.key} {passage.text}" if passage.questions else candidate.key
            )

        return (odds_of_others if shelf is self.stock.others else odds_of_rehearsed)(candidates, rerank)
