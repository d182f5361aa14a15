"""Embeddings of a pack's own texts, kept on disk: an edited pack embeds only what is new."""

import secrets
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import structlog

from inference.arrays import load_arrays, save_arrays
from inference.bert import Vectors
from inference.embedder import Embedder

log = structlog.get_logger()


def cached_vectors(texts: Sequence[str], embedder: Embedder, shelf: Path) -> Vectors:
    folder, known = shelf / embedder.name, dict[str, Vectors]()
    for path in sorted(folder.glob("*.npz")):
        if stored := load_arrays(path, "texts", "vectors"):
            known.update(zip(stored[0].tolist(), stored[1], strict=True))
    if new := sorted(set(texts) - known.keys()):
        log.info("learning new examples", count=len(new))
        vectors = np.concatenate(list(embedder.embed_many(new))).astype(np.float16)
        save_arrays(folder / f"{secrets.token_hex(8)}.npz", compress=True, texts=new, vectors=vectors)
        known.update(zip(new, vectors, strict=True))
    return np.array([known[text] for text in texts], np.float32)
