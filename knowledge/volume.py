"""One document's passages with their vectors, and the form in which it is stored."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from config.pack.loading import FAQ_LINE, Pack
from inference.bert import Vectors
from inference.embedder import Embedder
from inference.vector_cache import cached_vectors
from knowledge.passage import PACK_FAQ, Passage
from storage.documents import StoredDocument

Volume = list[tuple[Passage, Vectors]]
"""Each passage with a vector for each of its keys."""


def _volume(passages: Sequence[Passage], vectors: Vectors) -> Volume:
    ends = np.cumsum([len(passage.keys) for passage in passages])
    return list(zip(passages, np.split(vectors, ends[:-1]), strict=True))


@cache
def _as_json() -> TypeAdapter[list[Passage]]:
    return TypeAdapter(list[Passage])


def passages_of(document: StoredDocument) -> list[Passage]:
    return _as_json().validate_json(document.content)


def to_stored(
    name: str, passages: list[Passage], embedder: Embedder, advance: Callable[[int], object] = lambda _: None
) -> StoredDocument:
    """This embeds every key, and tells `advance` how many more are done."""
    vectors = bytearray()
    for some in embedder.embed_many([key for passage in passages for key in passage.keys]):
        vectors += some.astype("<f2").tobytes()
        advance(len(some))
    content = _as_json().dump_json(passages, exclude_defaults=True)
    return StoredDocument(
        name, hashlib.sha256(content).hexdigest()[:12], content.decode(), embedder.name, bytes(vectors)
    )


def from_stored(document: StoredDocument) -> Volume:
    passages = passages_of(document)
    keys = sum(len(passage.keys) for passage in passages)
    return _volume(passages, np.frombuffer(document.vectors, "<f2").reshape(keys, -1))


def pack_volume(pack: Pack, text_of: Callable[[str], str], embedder: Embedder, cache_dir: Path) -> Volume:
    """The pack's own FAQ, if it has one. `text_of` gives the words of a line."""
    passages = []
    for name, entry in pack.faq.items():
        line = pack.intents[entry.intent].say[0] if entry.intent else FAQ_LINE + name
        passages.append(Passage(PACK_FAQ, name, text_of(line), entry, entry.questions, line, entry.intent))
    keys = [key for passage in passages for key in passage.keys]
    return _volume(passages, cached_vectors(keys, embedder, cache_dir / "questions")) if passages else []
