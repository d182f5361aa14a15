"""Agrees a time to ring the caller back. It can interrupt any stage."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from agent.effects import CallBack
from agent.graph.diary import Diary
from agent.replying.reply import Reply
from agent.state import Ask


def arrange_call_back(reply: Reply) -> bool:
    """True if the turn was about a call-back, and the reply is complete."""
    heard = reply.heard
    is_arranging = reply.answering in (Ask.CALL_TIME, Ask.CALL_BACK)
    if reply.answering in (Ask.BOOK, Ask.WHEN) and "callback" not in heard.intents:
        # While a visit is being fixed, "I'm busy" is about the visit.
        if heard.has("callback"):
            reply.heard = replace(heard, answer=False, clear_yes=False)
        return False
    if not is_arranging and not heard.has("callback"):
        return False

    if heard.names_time:
        if call_back_as_wished(reply):
            reply.binding = True
        else:
            reply.tell("call_hours")
            reply.ask(Ask.CALL_TIME, "ask_call_time")
    elif not is_arranging or heard.when:
        reply.ask(Ask.CALL_TIME, "ask_call_time")
    elif heard.answer is False or heard.has("goodbye"):
        reply.end("declined", "declined", "goodbye")
    elif heard.answer or heard.has("callback", "unsure"):
        call_back(reply, "requested", "follow_up", ("calling_back",))
        reply.binding = not heard.keyed
    elif heard.slots or heard.has("interested", "book", "objection"):
        return False
    elif reply.answering is Ask.CALL_BACK:
        reply.ask(Ask.CALL_BACK, "ask_call_back")
    else:
        reply.ask(Ask.CALL_TIME, "ask_call_time")
    return True


def call_back_as_wished(reply: Reply) -> bool:
    """False if we cannot ring at the time just named. That and our hours are in the caller's zone."""
    wish, zone = reply.heard.when, reply.state.caller.profile.zone
    now = reply.now.astimezone(ZoneInfo(zone)) if zone else reply.now
    if at := wish and Diary(reply.plan.call_backs, now).as_wished(wish, None):
        call_back(reply, "requested", "follow_up", ("calling_back_at",), at)
    return at is not None


def call_back(
    reply: Reply, reason: str, outcome: str, lines: tuple[str, ...], at: datetime | None = None
) -> None:
    for line in lines:
        reply.say(line, at)
    reply.effects.append(CallBack(at, reason))
    reply.end(outcome)
