"""Embeddings of a pack's own texts, kept on disk: an edited pack embeds only what is new."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import structlog

from inference.bert import Vectors
from inference.embedder import Embedder

log = structlog.get_logger()


def cached_vectors(texts: Sequence[str], embedder: Embedder, shelf: Path) -> Vectors:
    folder, known = shelf / embedder.name, dict[str, Vectors]()
    for path in sorted(folder.glob("*.npz")):
        with (
            suppress(OSError, ValueError, EOFError, BadZipFile),
            path.open("rb") as file,
            np.load(file) as stored,
        ):
            known.update(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
    if new := sorted(set(texts) - known.keys()):
        log.info("learning new examples", count=len(new))
        vectors = np.concatenate(list(embedder.embed_many(new))).astype(np.float16)
        folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(folder / f"{secrets.token_hex(8)}.npz", texts=new, vectors=vectors)
        known.update(zip(new, vectors, strict=True))
    return np.array([known[text] for text in texts], np.float32)
