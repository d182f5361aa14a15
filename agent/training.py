"""Fits the classifier's weights, and calibrates them on examples that the fit did not see."""

import os
import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import structlog
from numpy.typing import NDArray

from inference.embedder import Embedder, Vectors

log = structlog.get_logger()

Indices = NDArray[np.intp]
Grams = tuple[Indices, Vectors]  # the buckets of a text's n-grams, and their weights

BUCKETS = 1 << 15
_EPOCHS = 5
_FITS = 3
_BATCH = 128
_HELD_OUT_ONE_IN = 8
_SHARPNESSES = np.geomspace(0.5, 3, 40, dtype=np.float32)
_CHUNK_TEXTS = 512


def embeddings(texts: Sequence[str], embedder: Embedder, cache_dir: Path) -> Vectors:
    """Kept on disk, as they are nearly all of the work: an edited pack embeds only its new examples."""
    folder, known = cache_dir / "examples" / embedder.name, dict[str, Vectors]()
    for path in sorted(folder.glob("*.npz")):
        with (
            suppress(OSError, ValueError, EOFError, BadZipFile),
            path.open("rb") as file,
            np.load(file) as stored,
        ):
            known.update(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
    if new := sorted(set(texts) - known.keys(), key=lambda text: (len(text), text)):
        log.info("learning new examples", count=len(new))
        chunks = [new[at : at + _CHUNK_TEXTS] for at in range(0, len(new), _CHUNK_TEXTS)]
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            vectors = np.concatenate(list(threads.map(embedder.embed, chunks))).astype(np.float16)
        folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(folder / f"{secrets.token_hex(8)}.npz", texts=new, vectors=vectors)
        known.update(zip(new, vectors, strict=True))
    return np.array([known[text] for text in texts], np.float32)


def train(meanings: Vectors, grams: Sequence[Grams], wanted: Indices, labels: int) -> tuple[Vectors, Vectors]:
    """Weights for the embedding and for the n-grams, scaled so that probabilities mean what they say."""
    chance = np.random.default_rng(0)

    def batch(rows: Indices) -> tuple[Indices, Vectors]:
        """The buckets that these rows use, and the rows over just those."""
        used, columns = np.unique(np.concatenate([grams[row][0] for row in rows]), return_inverse=True)
        dense = np.zeros((len(rows), len(used)), np.float32)
        places = np.repeat(np.arange(len(rows)), [len(grams[row][0]) for row in rows])
        dense[places, columns] = np.concatenate([grams[row][1] for row in rows])
        return used, dense

    def batches(rows: Indices) -> list[Indices]:
        return np.array_split(chance.permutation(rows), max(1, len(rows) // _BATCH))

    def fit(rows: Indices) -> tuple[Vectors, Vectors]:
        by_meaning, by_gram = (np.zeros((size, labels), np.float32) for size in (meanings.shape[1], BUCKETS))
        steps = [some for _ in range(_EPOCHS) for some in batches(rows)]
        for some, rate in zip(steps, np.linspace(1, 0, len(steps), dtype=np.float32), strict=True):
            used, dense = batch(some)
            error = softmax(meanings[some] @ by_meaning + dense @ by_gram[used])
            error[np.arange(len(some)), wanted[some]] -= 1
            by_meaning -= rate * (meanings[some].T @ error)
            by_gram[used] -= rate * (dense.T @ error)
        return by_meaning, by_gram

    everything = np.arange(len(wanted))
    by_meaning, by_gram = fit(everything[everything % _HELD_OUT_ONE_IN > 0])
    surprise = np.zeros(len(_SHARPNESSES))
    for some in batches(everything[::_HELD_OUT_ONE_IN]):
        used, dense = batch(some)
        shares = softmax(_SHARPNESSES[:, None, None] * (meanings[some] @ by_meaning + dense @ by_gram[used]))
        surprise -= np.log(shares[:, np.arange(len(some)), wanted[some]] + 1e-9).sum(axis=1)
    # Averaged, so that the order of the examples does not decide close cases.
    by_meaning, by_gram = (
        np.mean(parts, axis=0) for parts in zip(*(fit(everything) for _ in range(_FITS)), strict=True)
    )
    sharpness = _SHARPNESSES[surprise.argmin()]
    return sharpness * by_meaning, sharpness * by_gram


def softmax(scores: Vectors) -> Vectors:
    odds: Vectors = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds
