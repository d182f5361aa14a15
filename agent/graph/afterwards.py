"""A turn after the outcome, often over the goodbye. The sale stays closed, but a request counts."""

from dataclasses import replace

from agent.effects import OptOut
from agent.graph.call_backs import call_back, call_back_as_wished
from agent.graph.diary import is_at
from agent.graph.endings import STOPPING, end_if_asked
from agent.graph.rating import take_rating
from agent.graph.reprompts import go_on
from agent.graph.stages.route import END
from agent.memory.talk import attend_to_memory
from agent.replying.reply import Reply
from agent.state import Ask
from agent.turn import Signal

_MAY_GO_ON = ("converted", "follow_up", "declined")  # outcomes after which memory may still be talked about
_NEVER_TOO_LATE = ("distress.self_harm", "unsafe.minors")


def after_the_end(reply: Reply) -> str:
    heard, asked = reply.heard, reply.before.asked
    is_urgent = any(one.end for one in reply.reactions) or heard.has("cancel")
    may_go_on = reply.state.outcome in _MAY_GO_ON and not isinstance(reply.event, Signal)
    if may_go_on and heard.maybe_opt_out:
        if asked:  # there is no question after this one, so a doubtful opt-out is honoured
            reply.heard = replace(heard, intents=(*heard.intents, "opt_out"))
    elif asked is Ask.RATING and take_rating(reply):
        return END
    elif may_go_on and not is_urgent and (asked or heard.has("memory")) and attend_to_memory(reply):
        return go_on(reply)
    reply.set(asked=None)
    if not (_take_urgent(reply) or _change_visit(reply) or _change_call_back(reply)):
        _part_again(reply)
    return END


def _take_urgent(reply: Reply) -> bool:
    outcome, intents = reply.state.outcome, reply.pack.intents
    effects = STOPPING if outcome in ("opted_out", "escalated") else (*STOPPING, "transfer")
    urgent = tuple(
        label
        for label in reply.heard.intents
        if label in intents and (intents[label].effect in effects or label in _NEVER_TOO_LATE)
    )
    if not end_if_asked(reply, urgent):
        return False
    if outcome in ("opted_out", "converted") and OptOut() not in reply.effects:
        reply.set(outcome=outcome)
    return True


def _change_visit(reply: Reply) -> bool:
    heard, state = reply.heard, reply.state
    if state.outcome != "converted" or not state.offer:
        return False
    is_moved = heard.when is not None and not is_at(heard.when, state.offer) and not heard.has("goodbye")
    if is_changed := is_moved or heard.has("cancel"):
        call_back(reply, "change_visit", "follow_up", ("change_visit",))
    return is_changed


def _change_call_back(reply: Reply) -> bool:
    heard, state = reply.heard, reply.state
    was_timed = state.outcome == "follow_up" and "calling_back_at" in state.earlier
    names_another = heard.names_time and not heard.has("goodbye", "thanks")
    return was_timed and names_another and call_back_as_wished(reply)


def _part_again(reply: Reply) -> None:
    """With the answer to one question, and what the caller spoke over."""
    heard, script = reply.heard, reply.script
    asked = [label for label in heard.intents if label.startswith(("question", "are_you_bot"))]
    for line in reply.pack.intents[asked[0]].say if asked else ():
        reply.say(line)
    for sentence in reply.before.last if heard.has("repeat") else reply.before.unheard:
        if sentence.line != "goodbye" and not script.has(sentence.line) and script.room > 1:
            script.sentences.append(sentence)
    if not script.has("opted_out"):
        reply.say("goodbye")
