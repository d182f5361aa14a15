"""How warm or sour one turn is."""

from collections.abc import Sequence

from config.pack.loading import Pack
from language.phrases import spans, starts_with

_WORD_WEIGHT = 0.45
_NEGATION_REACH_WORDS = 2


def sentiment(words: Sequence[str], labels: Sequence[str], pack: Pack) -> float:
    """From -1 to 1: by its intents, and by warm and sour words."""
    table = pack.words
    score = sum(pack.intents[label].mood for label in set(labels) if label in pack.intents)
    for start, end in spans(words, table.warm | table.sour):
        is_negated = not table.negations.isdisjoint(words[max(0, start - _NEGATION_REACH_WORDS) : start])
        is_negated |= starts_with(words[end:], table.withdrawals_after)
        if " ".join(words[start:end]) in table.warm:
            score += -_WORD_WEIGHT / 2 if is_negated else _WORD_WEIGHT
        elif not is_negated:
            score -= _WORD_WEIGHT
    return round(max(-1.0, min(1.0, score)), 2)
