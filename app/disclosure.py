"""Follows whether a caller has heard who is speaking, for `audit verify` to count."""

from agent.turn import Turn
from storage.calls import Disclosure

_NOTICE = "opening"


def disclosed(so_far: Disclosure | None, turn: Turn) -> Disclosure:
    """After a turn, as it was played."""
    state, so_far = turn.state, so_far or Disclosure(False, 0)
    others = sum(sentence.line != _NOTICE for sentence in state.last[: state.heard])
    # Whoever cuts the notice short to end the call is let go at once, and is told nothing else.
    is_parting = state.is_over or turn.effects
    is_under_way = any(sentence.line == _NOTICE for sentence in state.unheard)
    return Disclosure(
        so_far.notice_heard or _NOTICE in state.told_now,
        so_far.lines_heard + (0 if is_parting or is_under_way else others),
    )
