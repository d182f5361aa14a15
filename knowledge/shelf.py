"""A fixed set of passages, ranked by meaning and by words, with the two rankings fused."""

import hashlib
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import bm25s
import numpy as np
import structlog

from inference.bert import Vectors
from knowledge.passage import KnowledgeError, Passage
from knowledge.vectors import VectorIndex

log = structlog.get_logger()
logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets its own to debug

Usable = Callable[[Passage], bool]

_DEPTH = 10  # passages that each ranking gives
_KEYS_FETCHED = (40, 600)  # the second, if too few of the first may be used
_FUSION_OFFSET = 5
_NEAREST_KEYS = 3
_SMOOTHING_PASSAGES = 30


@dataclass(frozen=True)
class Probe:
    """A question, as a shelf is searched for it."""

    vector: Vectors
    stems: list[str]
    subject: frozenset[str]  # the stems that an answer should hold
    least_cover: float = 0


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    key: str  # the nearest to the question
    sameness: float  # of that key
    likeness: float
    words: float  # its BM25 score, as a share of the best
    cover: float  # the share of the subject that it holds, rare words counting most
    matched: float  # how much of a subject that is


class Shelf:
    def __init__(
        self,
        entries: Sequence[tuple[Passage, Vectors]],
        index: VectorIndex,
        stems_of: Callable[[str], list[str]],
    ) -> None:
        """Each passage comes with a vector for each of its keys. `stems_of` gives the words that count."""
        self.passages, self._vectors = [one for one, _ in entries], [rows for _, rows in entries]
        self._index, self.stems_of = index, stems_of
        self._owners: dict[str, list[int]] = defaultdict(list)
        by_id = {}
        for at, (passage, rows) in enumerate(entries):
            for key, row in zip(passage.keys, rows, strict=True):
                name = hashlib.blake2b(key.encode(), digest_size=12).hexdigest()
                self._owners[name].append(at)
                by_id[name] = row
        index.hold(by_id)
        said = [
            stems_of(" ".join((*(one.questions or [one.heading]), one.text))) or [""] for one in self.passages
        ]
        self._stems = [frozenset(stems) for stems in said]
        self.uses = Counter(stem for stems in self._stems for stem in stems)
        self._starts = {passage.source: passage for passage in reversed(self.passages)}
        self._bm25 = bm25s.BM25()
        self._bm25.index(said, show_progress=False)

    def candidates(self, probe: Probe, usable: Usable, count: int) -> list[Candidate]:
        weights = {stem: self._weight(stem) for stem in probe.subject}
        whole = sum(weights.values())

        def matched(at: int) -> float:
            return sum(weight for stem, weight in weights.items() if stem in self._stems[at])

        def fits(at: int) -> bool:
            return usable(self.passages[at]) and matched(at) >= probe.least_cover * whole

        by_words, fused = self.by_words(probe.stems, fits), defaultdict[int, float](float)
        for ranking in (self.by_meaning(probe.vector, fits), by_words):
            for rank, at in enumerate(ranking):
                fused[at] += 1 / (_FUSION_OFFSET + rank)
        found = []
        for at in sorted(fused, key=fused.__getitem__, reverse=True)[:count]:
            rows, passage = self._vectors[at].astype(np.float32), self.passages[at]
            scores, centre = rows @ probe.vector, rows.sum(axis=0)
            # One near key may be an accident of wording, so the others have a say.
            likeness = (np.sort(scores)[-_NEAREST_KEYS:].mean() + scores.sum() / np.linalg.norm(centre)) / 2
            key, cover = passage.keys[scores.argmax()], matched(at) / (whole or 1)
            found.append(
                Candidate(
                    passage,
                    key,
                    float(scores.max()),
                    float(likeness),
                    by_words.get(at, 0),
                    cover,
                    matched(at),
                )
            )
        return found

    def start_of(self, passage: Passage) -> Passage:
        """The first passage under the same heading."""
        return self._starts[passage.source]

    def by_meaning(self, vector: Vectors, fits: Callable[[int], bool]) -> list[int]:
        """Empty while a Chroma server is away, when the words alone must do."""
        found: list[int] = []
        for count in _KEYS_FETCHED:
            try:
                names = self._index.nearest(vector, count)
            except KnowledgeError as error:
                log.warning("vector index failed", reason=str(error))
                break
            near = dict.fromkeys(at for name in names for at in self._owners.get(name, ()))
            found = [at for at in near if fits(at)]
            if len(found) >= min(_DEPTH, len(near)) / 2:
                break
        return found[:_DEPTH]

    def by_words(self, stems: list[str], fits: Callable[[int], bool]) -> dict[int, float]:
        """Best first, each with its score as a share of the best."""
        known = [stem for stem in stems if stem in self.uses]
        scores = self._bm25.get_scores(known) if known else np.zeros(0)
        found: dict[int, float] = {}
        for at in np.argsort(-scores)[: np.count_nonzero(scores)].tolist():
            if fits(at):
                found[at] = float(scores[at])
                if len(found) == _DEPTH:
                    break
        best = max(found.values(), default=1)
        return {at: score / best for at, score in found.items()}

    def _weight(self, stem: str) -> float:
        """From near 0 for a word of every passage, to 1 for a word of none."""
        count = len(self.passages) + _SMOOTHING_PASSAGES
        return math.log(count / (self.uses[stem] + 1)) / math.log(count)
