"""How the caller feels about the call."""

from agent.replying.reply import Reply

_MEMORY = 0.6  # the share of the mood that is left a turn later
_COOL = -0.5
_SOUR = -0.8


def note_mood(reply: Reply) -> None:
    reply.set(mood=_MEMORY * min(reply.state.mood, 0) + reply.heard.sentiment)


def is_cool(reply: Reply) -> bool:
    """Such a caller is not asked twice."""
    return reply.state.mood <= _COOL


def has_soured(reply: Reply) -> bool:
    return reply.heard.sentiment < 0 and reply.state.mood <= _SOUR
