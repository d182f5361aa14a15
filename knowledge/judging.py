"""How likely each candidate is to answer a question, as log odds.

The weights were set on model-written questions, for the default embedder and reranker.
"""

from collections.abc import Callable, Sequence

from knowledge.shelf import Candidate

Rerank = Callable[[Candidate], float | None]
"""The cross-encoder's score, or None when there is no time left for one."""

_IN_DOUBT = 1.5  # within this of even odds, or of the best
_WORST_RERANK = -11.0
_NEARLY_THE_SAME = 0.88
_MOST_RERANKED = 4
_PLAUSIBLE_LIKENESS, _PLAUSIBLE_COVER = 0.35, 0.6


def odds_of_rehearsed(candidates: Sequence[Candidate], rerank: Rerank) -> list[float]:
    """Entries with many wordings of their question are mostly told apart without the cross-encoder."""
    odds = [
        15 * one.likeness + 13 * one.words + 4 * one.cover + one.matched - 25.3 + _if_the_same(one)
        for one in candidates
    ]
    best = max(odds, default=0)
    close = [at for at, one in enumerate(odds) if one > best - _IN_DOUBT / 2]
    if best > -_IN_DOUBT and (best < _IN_DOUBT / 2 or len(close) > 1):
        for at in close[:2]:
            if (score := rerank(candidates[at])) is not None:
                odds[at] += 0.15 * (score + 2)
    return odds


def odds_of_others(candidates: Sequence[Candidate], rerank: Rerank) -> list[float]:
    plausible = [
        one for one in candidates if one.likeness >= _PLAUSIBLE_LIKENESS or one.cover >= _PLAUSIBLE_COVER
    ]
    plausible.sort(key=lambda one: one.likeness + 0.15 * one.words, reverse=True)
    scores = {id(one): score for one in plausible[:_MOST_RERANKED] if (score := rerank(one)) is not None}
    return [
        7.5 * one.likeness
        + 1.5 * one.matched
        + 0.6 * scores.get(id(one), _WORST_RERANK)
        - 5
        + _if_the_same(one)
        for one in candidates
    ]


def _if_the_same(candidate: Candidate) -> float:
    """A question that is all but one of an entry's own is that entry's, whichever others share its words."""
    return 60 * max(0, candidate.sameness - _NEARLY_THE_SAME)
