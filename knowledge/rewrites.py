"""Other ways to put a question, for when the first finds nothing sufficient."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from config.pack.knowledge import USUAL_K
from knowledge.passage import Passage
from knowledge.terms import Terms

MOST_REWRITES = 3

_SHORTEST_MENDED_LETTERS = 6
_MOST_MENDED = 3


@dataclass(frozen=True)
class Query:
    text: str
    with_context: str = ""  # with what the caller said to lead up to it
    previous: str = ""  # the question that it follows up
    told: Passage | None = None  # the answer to that one
    rewritten: str = ""  # by an LLM; if given, nothing else is tried
    least: float = 0.5  # the confidence that suffices
    intent: str | None = None  # that the classifier gave it
    k: int = USUAL_K  # candidates from each shelf

    @property
    def resolved(self) -> str:
        return f"{self.previous} {self.text}".strip()


def wordings(query: Query, terms: Terms, known: Collection[str]) -> Iterator[str]:
    """The question and its rewrites, the likeliest first. `known` are the stems that the passages use."""
    if query.rewritten:
        yield query.rewritten
        return
    tried: list[str] = []
    for text in _wordings(query, terms, known):
        if text and text not in tried and len(tried) <= MOST_REWRITES:
            tried.append(text)
            yield text


def _wordings(query: Query, terms: Terms, known: Collection[str]) -> Iterator[str]:
    if query.previous and not terms(query.text):
        yield query.resolved
        return
    # An FAQ's entries stand alone, but a document's sentences mean little apart from their subject.
    is_in_document = query.previous and query.told and not query.told.questions
    yield from (query.resolved,) if is_in_document else ()
    yield from (query.with_context, query.text, query.resolved)
    words = terms.usual_words(query.text)
    stems = terms.stems(words)
    strange = [
        at for at, stem in enumerate(stems) if stem not in known and len(stem) >= _SHORTEST_MENDED_LETTERS
    ]
    for at in strange[:_MOST_MENDED]:
        if stems[at].isalpha() and (
            near := process.extractOne(stems[at], known, scorer=OSA.distance, score_cutoff=1)
        ):
            words[at] = near[0]
    yield " ".join(words)
