"""Asks, last of all, how the call was. Only where the operator has turned that on."""

from agent.graph.mood import is_cool
from agent.replying.reply import Reply
from agent.state import Ask

_ASKED_AFTER = ("converted", "follow_up", "declined")


def ask_for_rating(reply: Reply) -> bool:
    """Once, and never of someone who is upset. True if it asked."""
    state, pack = reply.state, reply.pack
    if "rating" not in state.can or state.rating is not None or "ask_rating" in pack.borrowed:
        return False
    upsets = {"back_off"}.union(*(one.say for one in pack.intents.values() if one.mood < 0 and one.refusal))
    was_sour = is_cool(reply) or not upsets.isdisjoint(state.earlier)
    if was_sour or state.outcome not in _ASKED_AFTER or not state.identified or reply.script.room < 1:
        return False
    reply.set(rating=0)
    reply.ask(Ask.RATING, "ask_rating")
    return True


def take_rating(reply: Reply) -> bool:
    """False if the turn held none. Nobody is asked twice."""
    if not reply.heard.digits:
        return False
    reply.set(rating=int(reply.heard.digits), asked=None)
    reply.say("rated")
    reply.say("goodbye")
    return True
