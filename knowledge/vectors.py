"""The index of vectors. It holds no text, and can always be rebuilt."""

import secrets
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from types import SimpleNamespace
from typing import Any, Protocol

import numpy as np
import structlog

from config.settings import Settings
from inference.bert import Vectors
from knowledge.passage import KnowledgeError

log = structlog.get_logger()

_BATCH = 256  # far below what any server gives as its most
_PAGE = 5000  # SQLite, under Chroma, fails on a query for over 32,766 ids
_QUERY_TIMEOUT_S, _WRITE_TIMEOUT_S = 1.0, 30.0
RETRY_S = 5.0


class VectorIndex(Protocol):
    def hold(self, vectors: Mapping[str, Vectors]) -> None:
        """Hold these and no others. An id stands for its vector, so one that is held is not sent again."""

    def nearest(self, vector: Vectors, count: int) -> list[str]: ...


class ChromaIndex:
    """In this process's memory, or on a Chroma server that several nodes share."""

    def __init__(self, settings: Settings, name: str) -> None:
        self._name = name if settings.chroma_url else secrets.token_hex(8)
        self._vectors: Mapping[str, Vectors] = {}
        self._writing, self._is_away = threading.Lock(), threading.Lock()
        with _faults():
            self._client = _on_the_server(settings) if settings.chroma_url else _in_memory()
        self.hold({}, keeps_others=True)

    def hold(self, vectors: Mapping[str, Vectors], *, keeps_others: bool = False) -> None:
        with self._writing, _faults(), self._patiently():
            self._collection = self._client.get_or_create_collection(
                self._name,
                embedding_function=None,  # or it would fetch a model of its own
                configuration={"hnsw": {"space": "ip", "ef_construction": 48}},
            )
            held = set(self._held())
            new = [key for key in vectors if key not in held]
            for at in range(0, len(new), _BATCH):
                some = new[at : at + _BATCH]
                self._collection.upsert(some, np.array([vectors[key] for key in some], np.float32))
            if not keeps_others:
                self._vectors, stale = vectors, list(held - vectors.keys())
                for at in range(0, len(stale), _BATCH):
                    self._collection.delete(stale[at : at + _BATCH])

    def nearest(self, vector: Vectors, count: int) -> list[str]:
        """After one fault it finds nothing, at once, until the server is back and holds every vector."""
        if self._is_away.locked():
            return []
        try:
            with _faults():
                return list(self._collection.query(vector[None], n_results=count, include=[])["ids"][0])
        except KnowledgeError:
            if self._is_away.acquire(blocking=False):
                threading.Thread(target=self._restore, daemon=True).start()
            raise

    def _restore(self) -> None:
        """A server may come back empty. Another node may by then have newer documents, which must stay."""
        while True:
            time.sleep(RETRY_S)
            with suppress(KnowledgeError):
                self.hold(self._vectors, keeps_others=True)
                self._is_away.release()
                log.info("vector index is back")
                return

    def _held(self) -> Iterator[str]:
        for offset in count(0, _PAGE):
            yield from (page := self._collection.get(include=[], limit=_PAGE, offset=offset)["ids"])
            if len(page) < _PAGE:
                return

    @contextmanager
    def _patiently(self) -> Iterator[None]:
        """The client has no setting for a timeout, and would keep a worker waiting for ever."""
        session: Any = getattr(self._client._server, "_session", None) or SimpleNamespace()
        session.timeout = _WRITE_TIMEOUT_S
        try:
            yield
        finally:
            session.timeout = _QUERY_TIMEOUT_S


def _options(**own: Any) -> Any:
    from chromadb.config import Settings as Options

    # Left to itself, Chroma takes settings from our `.env` file.
    quiet: Any = {"_env_file": None, "anonymized_telemetry": False, "chroma_otel_granularity": None}
    return Options(**quiet, **own)


def _in_memory() -> Any:
    import chromadb

    return chromadb.EphemeralClient(_options(chroma_api_impl="chromadb.api.rust.RustBindingsAPI"))


def _on_the_server(settings: Settings) -> Any:
    import chromadb
    import httpx2

    url, token = str(settings.chroma_url).rstrip("/"), settings.chroma_token
    headers = {"Authorization": f"Bearer {token.get_secret_value()}"} if token else {}
    # The client asks the server some questions as it is made, before it can be given a timeout.
    heartbeat = f"{url.removesuffix('/api/v2')}/api/v2/heartbeat"
    httpx2.get(heartbeat, headers=headers, timeout=_WRITE_TIMEOUT_S).raise_for_status()
    return chromadb.HttpClient(url, headers=headers, settings=_options())


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # its own, its HTTP library's, and plain `Exception`
        raise KnowledgeError(
            f"Chroma cannot be used ({type(error).__name__}): check TRUNKCALL_CHROMA_URL."
        ) from error
