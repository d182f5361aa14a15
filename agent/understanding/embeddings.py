"""The embeddings of recent texts: a turn is heard again at every pause, and a profile at every turn."""

import hashlib
from collections.abc import Iterable

from inference.bert import Vectors
from inference.embedder import Embedder

_MOST_KEPT = 2048


class Embeddings:
    def __init__(self, embedder: Embedder) -> None:
        self.embedder = embedder
        self._recent: dict[bytes, Vectors] = {}

    def if_kept(self, text: str) -> Vectors | None:
        return self._recent.get(_digest(text))

    def of(self, texts: Iterable[str]) -> list[Vectors]:
        """This may run the embedder, so it belongs in the pool."""
        if len(self._recent) >= _MOST_KEPT:
            self._recent = {}
        vectors = []
        for text in texts:
            if (vector := self.if_kept(text)) is None:
                vector = self._recent[_digest(text)] = self.embedder.embed([text])[0]
            vectors.append(vector)
        return vectors


def _digest(text: str) -> bytes:
    """Keeps callers' words out of memory."""
    return hashlib.blake2b(text.encode(), digest_size=16).digest()
