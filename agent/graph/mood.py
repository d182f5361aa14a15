"""How the caller feels about the call."""

from collections.abc import Sequence

from agent.replying.reply import Reply
from config.pack.loading import Pack
from language.phrases import spans, starts_with

_WORD_WEIGHT = 0.45
_NEGATION_REACH_WORDS = 2
_MEMORY = 0.6  # the share of the mood that is left a turn later
_COOL = -0.5
_SOUR = -0.8


def sentiment(words: Sequence[str], labels: Sequence[str], pack: Pack) -> float:
    """Of one turn, from -1 to 1: by its intents, and by warm and sour words."""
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


def note_mood(reply: Reply) -> None:
    reply.set(mood=_MEMORY * min(reply.state.mood, 0) + reply.heard.sentiment)


def is_cool(reply: Reply) -> bool:
    """Such a caller is not asked twice."""
    return reply.state.mood <= _COOL


def has_soured(reply: Reply) -> bool:
    return reply.heard.sentiment < 0 and reply.state.mood <= _SOUR
