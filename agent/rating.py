"""Asks, last of all, how the call was. Only where the operator has turned that on."""

from dataclasses import replace

from agent.heard import Heard, family
from agent.kit import Kit
from agent.mood import is_cool
from agent.reply import Reply
from agent.state import Ask
from language.numbers import find_numbers
from language.phrases import words_of

MARKS = ("1", "2", "3", "4", "5")
_ASKED_AFTER = ("converted", "follow_up", "declined")
_LONGEST_ANSWER_WORDS = 12
# A number in such a turn is about something else: "can we make it four instead?"
_OTHER_MATTERS = ("callback", "cancel", "repeat")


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


def as_a_rating(heard: Heard, text: str, kit: Kit) -> Heard:
    """ "Four", "I'd say a four" and "four out of five" are ratings. What ends a call still comes first."""
    numbers, intents = [str(one.value) for one in find_numbers(text, kit.table)], kit.pack.intents
    # Hindi gives the scale first, and English last.
    given = [one for one in numbers if one != MARKS[-1]] or numbers[:1]
    is_plain = len(numbers) <= 2 and len(given) == 1 and len(words_of(text)) <= _LONGEST_ANSWER_WORDS
    is_bare = len(words_of(text)) == 1
    is_other = heard.names_time or "?" in text or any(family(one) in _OTHER_MATTERS for one in heard.intents)
    ends = any(intents[label].end for label in heard.intents if label in intents)
    if not is_plain or given[0] not in MARKS or ((is_other or ends) and not is_bare):
        return heard
    return replace(Heard(("inform",), digits=given[0]), maybe_opt_out=heard.maybe_opt_out and not is_bare)
