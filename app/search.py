"""A search of the library, as people and programs outside a call are shown it."""

from datetime import date
from itertools import islice
from typing import Any, get_args

from config.pack.knowledge import Stage
from knowledge.library import Library
from knowledge.passage import KnowledgeError
from knowledge.rewrites import Query
from language.phrases import words_of

LONGEST_QUESTION_CHARS = 1000


def search(
    library: Library,
    question: str,
    today: date,
    limit: int,
    stage: str | None = None,
    *,
    everything: bool = False,
) -> dict[str, Any]:
    """`sufficient` says whether the bot would answer from the first hit."""
    if stage not in (None, *get_args(Stage)):
        raise KnowledgeError(f"There is no stage {stage}: give one of {', '.join(get_args(Stage))}.")
    if len(question) > LONGEST_QUESTION_CHARS or not (words := words_of(question)):
        raise KnowledgeError(
            f"Give a question of some words, and at most {LONGEST_QUESTION_CHARS:,} characters."
        )
    found = library.find(Query(" ".join(words)), stage, today, everything=everything)
    shown = islice((hit for hit in found.hits if everything or library.is_sayable(hit.passage, today)), limit)
    hits = [
        {"source": hit.passage.source, "text": hit.passage.text, "confidence": round(hit.confidence, 3)}
        | hit.passage.labels.model_dump(mode="json", include={"dated", "expires", "sensitivity"})
        for hit in shown
    ]
    return {"question": question, "sufficient": found.is_sufficient, "hits": hits}
