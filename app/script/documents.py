"""What is said of a document as it is added or listed, and when it may not replace another."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from agent.gate.passages import faults, sentences_of
from agent.kit import Kit
from agent.replying.script import MOST_SENTENCES
from agent.turn import as_text
from config.pack.knowledge import Labels
from config.pack.shape import Shape
from knowledge.passage import Passage
from knowledge.volume import passages_of
from storage.documents import StoredDocument

if TYPE_CHECKING:  # listing documents must not pay for importing their readers
    from knowledge.ingest import Ingested


class Listed(Shape):
    name: str
    passages: int
    title: str | None
    dated: date | None
    expires: date | None
    stages: tuple[str, ...]
    sensitivity: str
    expired: bool


def listed(name: str, labels: Sequence[Labels], today: date) -> Listed:
    """`labels` are those of each of its passages."""
    first = labels[0].model_dump(include=set(Labels.model_fields))
    first["sensitivity"] = " and ".join(sorted({one.sensitivity for one in labels}))
    return Listed(name=name, passages=len(labels), expired=(labels[0].expires or today) < today, **first)


def would_bare(former: StoredDocument | None, new: Iterable[Passage]) -> bool:
    """Whether callers could be told a document that is now internal."""
    return former is not None and _is_internal(passages_of(former)) and not _is_internal(new)


def _is_internal(passages: Iterable[Passage]) -> bool:
    return all(passage.labels.sensitivity == "internal" for passage in passages)


def notes(kit: Kit, document: "Ingested", today: date) -> Iterator[str]:
    yield from (f"Left out, as it speaks to the bot: {sentence}" for sentence in document.orders)
    public = [passage for passage in document.passages if passage.is_usable(None, today)]
    if not public:
        yield "No caller will be told it, as it is internal or has expired."
    for passage in public:
        yield from (
            f"Will not be used ({why}): {text}" for text, why in faults(passage, today, kit.wording, kit.gate)
        )
        if unsaid := sentences_of(passage, kit.wording)[MOST_SENTENCES - 1 :]:
            yield f"Will not be said, as an answer is {MOST_SENTENCES - 1} sentences: {as_text(unsaid)}"
