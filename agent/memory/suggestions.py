"""Suggests something unasked, to a caller who has agreed to that, and seldom."""

from datetime import datetime, timedelta

from agent.effects import Remind
from agent.graph.diary import Diary
from agent.graph.mood import is_cool
from agent.replying.reply import Reply
from agent.state import Ask
from config.pack.memory import Suggestion
from language.dates import When

RELEVANT = 0.5
"""The cosine from which two texts are on one subject. tests/memory/test_suggestions.py calibrates it."""

_USEFUL_BY_LEVEL = {1: 0.7, 2: 0.4}
_GAP = timedelta(minutes=10)
_REST_AFTER_A_NO = timedelta(minutes=30)
_REMINDER_LEADS = (timedelta(days=1), timedelta(hours=1))


def suggest(reply: Reply) -> bool:
    """In place of the next question, once the caller's turn is finished and answered. True if it did."""
    caller, heard, keeping = reply.state.caller, reply.heard, reply.pack.memory
    if not (keeping and "suggestions" in caller.consents and caller.profile.proactivity):
        return False
    is_busy = heard.trailing or heard.unclear_end or reply.state.postponed or reply.script.room < 1
    if is_busy or is_cool(reply) or (caller.quiet_until and reply.now < caller.quiet_until):
        return False
    fit = [
        (relevance * one.usefulness, name)
        for name, one in keeping.suggestions.items()
        if (relevance := heard.relevance.get(name, 0)) >= (keeping.relevance or RELEVANT)
        and one.usefulness >= _USEFUL_BY_LEVEL[caller.profile.proactivity]
        and name not in caller.profile.muted
        and _is_of_use(reply, one)
    ]
    if not fit:
        return False
    _, name = max(fit)
    reply.proactivity = "made"
    reply.set_caller(suggested=name, quiet_until=reply.now + _GAP)
    reply.ask(Ask.SUGGESTED, keeping.suggestions[name].ask)
    return True


def take_answer(reply: Reply) -> None:
    """Anything but a yes is a no, and nobody is asked twice."""
    heard, name = reply.heard, reply.state.caller.suggested
    assert reply.pack.memory and name
    one = reply.pack.memory.suggestions[name]
    if not (heard.answer and reply.before.question_heard):
        rest(reply)
    elif not one.effect:
        reply.proactivity = "accepted"
        reply.tell(*one.accepted)
    elif heard.clear_yes and reply.state.offer and (at := _reminder_time(reply)):
        reply.proactivity = "accepted"
        reply.say("noting")
        reply.effects.append(Remind(at, reply.state.offer))
        reply.binding = not heard.keyed
        reply.set(asked=None)
    else:
        reply.proactivity = "declined"
        reply.say("no_reminder")


def rest(reply: Reply) -> None:
    reply.proactivity = reply.proactivity or "declined"
    reply.set_caller(quiet_until=reply.now + _REST_AFTER_A_NO)


def _is_of_use(reply: Reply, one: Suggestion) -> bool:
    state = reply.state
    if one.effect:
        return state.outcome == "converted" and "remind" in state.can and _reminder_time(reply) is not None
    is_told = any(line in state.earlier or reply.script.has(line) for line in (one.ask, *one.accepted))
    return not is_told


def _reminder_time(reply: Reply) -> datetime | None:
    """Within the hours in which the pack rings people."""
    visit, diary = reply.state.offer, Diary(reply.plan.call_backs, reply.now)
    wishes = (visit - lead for lead in _REMINDER_LEADS) if visit else ()
    return next(filter(None, (diary.as_wished(When(at.date(), at.time()), None) for at in wishes)), None)
