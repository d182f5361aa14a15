"""Says which intent some words have: logistic regression over their embedding and character n-grams.

The embedding knows that "take me off your list" is like "remove my number", but finds "call me again"
close to "don't call me again". The n-grams, marked where a negation governs them, tell those apart and
survive mis-spelling.
"""

import hashlib
import json
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from agent.understanding.embeddings import Embeddings
from agent.understanding.training import BUCKETS, Grams, softmax, train
from config.pack.loading import Pack
from config.pack.words import ClauseWords
from inference.bert import Vectors
from inference.cache import built
from inference.embedder import Embedder
from inference.vector_cache import cached_vectors
from language.phrases import without, words_of
from language.sound import sound_key
from language.table import load_table

Votes = Mapping[str, float]

_METHOD = 3  # raise it when features or training change, so that cached heads are trained again
_GRAM_CHARS = (3, 4, 5)
_WORD_WEIGHT = 2.0
_GRAMS_NORM = 1.5  # beside an embedding of length 1
_NEGATION_REACH_WORDS = 4
_FEWEST_EXAMPLES, _AMPLE_EXAMPLES = 10, 60
_HANDICAP = 2
_REMEMBERED_WORDS = 16384
_MOST_BORROWED = 80  # of the examples of one intent


def clause_key(words: Sequence[str], table: ClauseWords) -> str:
    """A clause as the classifier sees it."""
    return " ".join(word for word in words if word not in table.fillers and word not in table.courtesies)


class Classifier:
    def __init__(
        self, pack: Pack, embedder: Embedder, cache_dir: Path, base: "Classifier | None" = None
    ) -> None:
        """A further language's also learns from the meanings of the examples of its `base`."""
        self.embedder, self._cache_dir, self._base = embedder, cache_dir, base
        self._shelf = cache_dir / (f"examples-{pack.language}" if base else "examples")
        self._words = pack.words
        self._sound = lru_cache(_REMEMBERED_WORDS)(
            lambda word: sound_key(word, load_table(pack.language)) or word
        )
        self._labels = list(pack.examples)
        self._examples = {
            clause_key(words_of(text), pack.words): label
            for label, texts in pack.examples.items()
            for text in texts
        }
        # An author's ten examples of an intent must hold their own against the language's thousands.
        counts = np.array([len(texts) for texts in (pack.base or pack).examples.values()], np.float32)
        self._handicaps = _HANDICAP * np.log(_AMPLE_EXAMPLES / counts.clip(_FEWEST_EXAMPLES, _AMPLE_EXAMPLES))
        self.embeddings: Embeddings = base.embeddings if base else Embeddings(embedder)
        negations = sorted(pack.words.negations), sorted(pack.words.false_negations)
        recipe = json.dumps([_METHOD, embedder.name, self._labels, self._examples, negations])
        self._name: str = hashlib.sha256(
            (recipe + (base._name + repr(load_table(pack.language).sound.spellings) if base else "")).encode()
        ).hexdigest()[:16]
        folder = built(cache_dir / "classifiers" / self._name, self._train)
        self._by_meaning, self._by_gram = np.load(folder / "by_meaning.npy"), np.load(folder / "by_gram.npy")

    def for_language(self, pack: Pack) -> "Classifier":
        return Classifier(pack, self.embedder, self._cache_dir, self)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(" ".join(self._examples).split())

    def example(self, clause: str) -> str | None:
        """The intent of a clause that is, word for word, one of the examples."""
        return self._examples.get(clause) or (self._base.example(clause) if self._base else None)

    def meanings_of(self, texts: Sequence[str]) -> Vectors:
        """For texts of the pack, whose embeddings are kept on disk."""
        return cached_vectors(texts, self.embedder, self._shelf)

    def classify(self, clause: str, meaning: Vectors) -> Votes:
        """The probability of each intent."""
        if (
            self._base
            and clause.isascii()
            and self._vocabulary.isdisjoint(set(clause.split()) - self._base._vocabulary)
        ):
            return self._base.classify(clause, meaning)
        buckets, weights = self._grams(clause)
        shares = softmax(meaning @ self._by_meaning + weights @ self._by_gram[buckets] + self._handicaps)
        return dict(zip(self._labels, shares.tolist(), strict=True))

    def _grams(self, clause: str) -> Grams:
        said = clause.split()
        # By sound, "call" and its spelling in another script are one word, so English examples teach both.
        words = list(map(self._sound, said)) if self._base else said
        features: dict[str, float] = {}
        for pair in zip(["^", *words], [*words, "$"], strict=True):
            features[" ".join(pair)] = _WORD_WEIGHT
        for word in words:
            features[f"={word}"] = _WORD_WEIGHT
            padded = f"<{word}>"
            for size in _GRAM_CHARS:
                features |= {padded[at : at + size]: 1.0 for at in range(len(padded) - size + 1)}
        features |= {f"={word}": _WORD_WEIGHT for word in said}
        meant = without(said, self._words.false_negations)
        for index, word in enumerate(meant):
            if word in self._words.negations:
                features["!"] = 2 * _WORD_WEIGHT
                # India's languages put a negation between its object and its verb, or after both.
                start = index + 1 if word.isascii() else max(0, index - _NEGATION_REACH_WORDS // 2)
                reach = meant[start : start + _NEGATION_REACH_WORDS + (not word.isascii())]
                features |= {f"!{negated}": _WORD_WEIGHT for negated in reach}
        hashed = {zlib.crc32(name.encode()) % BUCKETS: weight for name, weight in features.items()}
        weights = np.array(list(hashed.values()), np.float32)
        return np.array(list(hashed), np.intp), _GRAMS_NORM * weights / np.linalg.norm(weights)

    def _sample(self) -> list[str]:
        by_label = defaultdict(list)
        for clause, label in self._examples.items():
            by_label[label].append(clause)
        return [
            one for clauses in by_label.values() for one in clauses[:: 1 + len(clauses) // _MOST_BORROWED]
        ]

    def _train(self, folder: Path) -> None:
        own, borrowed = list(self._examples), self._base._sample() if self._base else []
        wanted = np.array([self._labels.index(self.example(clause) or "") for clause in (*own, *borrowed)])
        sources = ((self, own), (self._base, borrowed))
        meanings = np.concatenate(
            [source.meanings_of(texts) for source, texts in sources if source and texts]
        )
        grams = list(map(self._grams, (*own, *borrowed)))
        by_meaning, by_gram = train(meanings, grams, wanted, len(self._labels), len(borrowed))
        np.save(folder / "by_meaning.npy", by_meaning)
        np.save(folder / "by_gram.npy", by_gram)
