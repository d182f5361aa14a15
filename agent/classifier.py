"""Says which intent a clause has: kernel logistic regression over embeddings and character n-grams.

The embedding knows that "take me off your list" is like "remove my number", but finds "call me again"
close to "don't call me again". The n-grams, marked where a negation governs them, tell those apart and
survive mis-spelling. The kernel falls off with distance, so text unlike any example gets no confident vote.
"""

import hashlib
import json
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.phrases import without, words_of
from config.pack.loading import Pack
from config.pack.schema import Words
from inference.embedder import Embedder, Vectors
from inference.hub import ModelError, built

Votes = Mapping[str, float]

_METHOD = 1  # raise it when features or training change, so that cached heads are trained again
_BUCKETS = 1 << 14
_GRAM_CHARS = (3, 4, 5)
_WORD_WEIGHT = 2.0
_NEGATION_REACH_WORDS = 4
_KERNEL_SHARPNESS = 1.5
_GRAM_SHARE = 0.5
_RIDGE = 0.004
_STEPS = 500
_MOMENTUM = 0.95
_REMEMBERED_CLAUSES = 2048


def clause_key(words: Sequence[str], table: Words) -> str:
    """A clause as the classifier sees it."""
    return " ".join(word for word in words if word not in table.fillers and word not in table.courtesies)


class Classifier:
    def __init__(self, pack: Pack, embedder: Embedder, cache_dir: Path) -> None:
        self._embedder = embedder
        self._words = pack.words
        self._labels = list(pack.examples)
        self._examples = {
            clause_key(words_of(text), pack.words): label
            for label, texts in pack.examples.items()
            for text in texts
        }
        self._recent: dict[bytes, Votes] = {}
        negations = sorted(pack.words.negations), sorted(pack.words.false_negations)
        recipe = json.dumps([_METHOD, embedder.name, self._labels, self._examples, negations])
        folder = cache_dir / "classifiers" / hashlib.sha256(recipe.encode()).hexdigest()[:16]
        built(folder, self._train)
        try:
            self._anchors, self._by_anchor, self._by_gram = (
                np.load(folder / f"{name}.npy") for name in ("anchors", "by_anchor", "by_gram")
            )
        except (OSError, ValueError, EOFError) as error:
            raise ModelError(f"The classifier in {folder} is damaged: delete that folder.") from error

    def known(self, clause: str) -> Votes | None:
        """The votes for `clause` if they cost nothing: it is an example, or was classified a moment ago."""
        if label := self._examples.get(clause):
            return {label: 1.0}
        return self._recent.get(_digest(clause))

    def classify(self, clause: str) -> Votes:
        """The probability of each intent. This runs the embedder, so it belongs in the pool."""
        buckets, weights = self._grams(clause)
        scores = _kernel(self._anchors @ self._embedder.embed([clause])[0]) @ self._by_anchor
        votes = dict(
            zip(self._labels, _softmax(scores + weights @ self._by_gram[buckets]).tolist(), strict=True)
        )
        if len(self._recent) >= _REMEMBERED_CLAUSES:
            self._recent.clear()
        # A turn is heard again at every pause. The digest keeps callers' words out of this memory.
        self._recent[_digest(clause)] = votes
        return votes

    def _grams(self, clause: str) -> tuple[NDArray[np.intp], Vectors]:
        words = clause.split()
        features: dict[str, float] = {}
        for pair in zip(["^", *words], [*words, "$"], strict=True):
            features[" ".join(pair)] = _WORD_WEIGHT
        for word in words:
            features[f"={word}"] = _WORD_WEIGHT
            padded = f"<{word}>"
            for size in _GRAM_CHARS:
                features |= {padded[at : at + size]: 1.0 for at in range(len(padded) - size + 1)}
        meant = without(words, self._words.false_negations)
        for index, word in enumerate(meant):
            if word in self._words.negations:
                features["!"] = 2 * _WORD_WEIGHT
                reach = meant[index + 1 : index + 1 + _NEGATION_REACH_WORDS]
                features |= {f"!{negated}": _WORD_WEIGHT for negated in reach}
        hashed = {zlib.crc32(name.encode()) % _BUCKETS: weight for name, weight in features.items()}
        weights = np.array(list(hashed.values()), np.float32)
        return np.array(list(hashed), np.intp), weights / np.linalg.norm(weights)

    def _train(self, folder: Path) -> None:
        clauses = list(self._examples)
        anchors = self._embedder.embed(clauses)
        grams = np.zeros((len(clauses), _BUCKETS), np.float32)
        for row, clause in zip(grams, clauses, strict=True):
            buckets, weights = self._grams(clause)
            row[buckets] = weights
        wanted = np.eye(len(self._labels), dtype=np.float32)[
            [self._labels.index(label) for label in self._examples.values()]
        ]
        by_anchor = _fit(_kernel(anchors @ anchors.T) + _GRAM_SHARE * (grams @ grams.T), wanted)
        np.save(folder / "anchors.npy", anchors)
        np.save(folder / "by_anchor.npy", by_anchor)
        np.save(folder / "by_gram.npy", _GRAM_SHARE * (grams.T @ by_anchor))


def _fit(kernel: Vectors, wanted: Vectors) -> Vectors:
    """Nesterov's method on the dual weights, with the longest step that is stable for this kernel."""
    step = np.float32(8 / kernel.sum(axis=1).max())
    weights, velocity = np.zeros_like(wanted), np.zeros_like(wanted)
    for _ in range(_STEPS):
        ahead = weights + _MOMENTUM * velocity
        velocity = _MOMENTUM * velocity - step * (_softmax(kernel @ ahead) - wanted + _RIDGE * ahead)
        weights += velocity
    return weights


def _kernel(cosines: Vectors) -> Vectors:
    return np.asarray(np.exp(_KERNEL_SHARPNESS * (cosines - 1)), np.float32)


def _softmax(scores: Vectors) -> Vectors:
    odds: Vectors = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def _digest(clause: str) -> bytes:
    return hashlib.blake2b(clause.encode(), digest_size=16).digest()
