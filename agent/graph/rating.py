"""Asks, last of all, how the call was. Only where the operator has turned that on."""

from dataclasses import replace

from agent.graph.mood import is_cool
from agent.kit import Kit
from agent.replying.reply import Reply
from agent.state import Ask
from agent.understanding.heard import Heard, family
from language.numbers import find_numbers
from language.phrases import words_of

MARKS = ("1", "2", "3", "4", "5")
_ASKED_AFTER = ("converted", "follow_up", "declined")
# With any other intent, a number may be about something else: "can we make it four instead?"
_BESIDE_A_RATING = frozenset({"inform", "affirm", "thanks", "goodbye", "preamble", "out_of_scope"})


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
    """The classifier knows no ratings, and takes "two out of five" for an opt-out."""
    numbers, rest = find_numbers(text, kit.table), text
    for number in reversed(numbers):
        rest = f"{rest[: number.start]} {rest[number.end :]}"
    # Hindi gives the scale first, and English last.
    values = [str(number.value) for number in numbers]
    given = [one for one in values if one != MARKS[-1]] or values[:1]
    mark = given[0] if len(given) == 1 and len(values) <= 2 and given[0] in MARKS else ""
    if numbers and kit.pack.words.around_a_rating.issuperset(words_of(rest)):
        return Heard(("inform",), digits=mark, answer=None if mark else False)
    is_only_praise = _BESIDE_A_RATING.issuperset(map(family, heard.intents)) and not heard.names_time
    return replace(heard, digits=mark) if is_only_praise else heard
