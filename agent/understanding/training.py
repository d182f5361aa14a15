"""Fits the classifier's weights, and calibrates them on examples that the fit did not see."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from inference.bert import Vectors

Indices = NDArray[np.intp]
Grams = tuple[Indices, Vectors]  # the buckets of a text's n-grams, and their weights

BUCKETS = 1 << 15
_EPOCHS = 5
_FITS = 3
_BATCH = 128
_HELD_OUT_ONE_IN = 8
_MOST_REPEATS = 8  # of a language's own examples, so that a few are not drowned by borrowed ones
_SHARPNESSES = np.geomspace(0.5, 3, 40, dtype=np.float32)


def train(
    meanings: Vectors, grams: Sequence[Grams], wanted: Indices, labels: int, borrowed: int = 0
) -> tuple[Vectors, Vectors]:
    """Weights for the embedding and for the n-grams, scaled so that probabilities mean what they say.

    The last `borrowed` rows are in another language. They help the fit, and take no part in the calibration.
    """
    chance, own = np.random.default_rng(0), len(wanted) - borrowed
    repeats = min(1 + borrowed // max(2 * own, 1), _MOST_REPEATS)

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
        rows = np.concatenate([np.repeat(rows, repeats), np.arange(own, len(wanted))])
        steps = [some for _ in range(_EPOCHS) for some in batches(rows)]
        for some, rate in zip(steps, np.linspace(1, 0, len(steps), dtype=np.float32), strict=True):
            used, dense = batch(some)
            error = softmax(meanings[some] @ by_meaning + dense @ by_gram[used])
            error[np.arange(len(some)), wanted[some]] -= 1
            by_meaning -= rate * (meanings[some].T @ error)
            by_gram[used] -= rate * (dense.T @ error)
        return by_meaning, by_gram

    everything = np.arange(own)
    by_meaning, by_gram = fit(everything[everything % _HELD_OUT_ONE_IN > 0])
    surprise = np.zeros(len(_SHARPNESSES))
    for some in batches(everything[::_HELD_OUT_ONE_IN]) if own else ():
        used, dense = batch(some)
        shares = softmax(_SHARPNESSES[:, None, None] * (meanings[some] @ by_meaning + dense @ by_gram[used]))
        surprise -= np.log(shares[:, np.arange(len(some)), wanted[some]] + 1e-9).sum(axis=1)
    # Averaged, so that the order of the examples does not decide close cases.
    by_meaning, by_gram = (
        np.mean(parts, axis=0) for parts in zip(*(fit(everything) for _ in range(_FITS)), strict=True)
    )
    sharpness = _SHARPNESSES[surprise.argmin()] if own else np.float32(1)
    return sharpness * by_meaning, sharpness * by_gram


def softmax(scores: Vectors) -> Vectors:
    odds: Vectors = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds
