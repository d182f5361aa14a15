"""The index of vectors. It holds no text, and can always be rebuilt."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol

import numpy as np

from config.settings import Settings
from inference.bert import Vectors
from knowledge.passage import KnowledgeError

_BATCH = 256
_SERVER_TIMEOUT_S = 1.0


class VectorIndex(Protocol):
    def hold(self, vectors: Mapping[str, Vectors]) -> None:
        """Hold these and no others. An id stands for its vector, so one that is held is not sent again."""

    def nearest(self, vector: Vectors, count: int) -> list[str]: ...


class ChromaIndex:
    """In this process's memory, or on a Chroma server that several nodes share."""

    def __init__(self, settings: Settings, name: str) -> None:
        import chromadb
        from chromadb.config import Settings as Options

        # Left to itself, Chroma takes settings from our `.env` file, and embeds with a model that it fetches.
        options: Any = {"_env_file": None, "anonymized_telemetry": False, "chroma_otel_granularity": None}
        with self._faults():
            if settings.chroma_url is None:
                options["chroma_api_impl"] = "chromadb.api.rust.RustBindingsAPI"
                client = chromadb.EphemeralClient(Options(**options))
                name = secrets.token_hex(8)
            else:
                token = settings.chroma_token
                client = chromadb.HttpClient(
                    str(settings.chroma_url).rstrip("/"),
                    headers={"Authorization": f"Bearer {token.get_secret_value()}"} if token else None,
                    settings=Options(**options),
                )
                # It has no setting for this, and would keep a worker waiting for ever.
                client._server._session.timeout = _SERVER_TIMEOUT_S  # type: ignore[attr-defined]
            self._collection = client.get_or_create_collection(
                name, embedding_function=None, configuration={"hnsw": {"space": "ip", "ef_construction": 48}}
            )

    def hold(self, vectors: Mapping[str, Vectors]) -> None:
        with self._faults():
            held = set(self._collection.get(include=[])["ids"])
            new, stale = [key for key in vectors if key not in held], list(held - vectors.keys())
            for at in range(0, len(new), _BATCH):
                some = new[at : at + _BATCH]
                self._collection.upsert(some, np.array([vectors[key] for key in some], np.float32))
            for at in range(0, len(stale), _BATCH):
                self._collection.delete(stale[at : at + _BATCH])

    def nearest(self, vector: Vectors, count: int) -> list[str]:
        with self._faults():
            return self._collection.query(vector[None], n_results=count, include=[])["ids"][0]

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # its own, its HTTP library's, and plain `Exception`
            raise KnowledgeError(
                f"Chroma cannot be used ({type(error).__name__}): check TRUNKCALL_CHROMA_URL."
            ) from error
