"""Turns that end the call or ask for an effect, and what is said once the effect has settled."""

from datetime import datetime
from zoneinfo import ZoneInfo

from agent.effects import (
    BookVisit,
    CallBack,
    CaptureLead,
    Consent,
    Erase,
    Forget,
    OptOut,
    Remind,
    SendMessage,
    Transfer,
)
from agent.graph.diary import Diary, is_at
from agent.memory import consent
from agent.memory.caller import Caller
from agent.memory.requests import COPY, settle_forgetting
from agent.replying.reply import Reply
from agent.state import Ask
from agent.turn import Settled
from language.dates import When

_BOOKINGS_TRIED = 2
_STOPPING = ("opt_out", "erase")


def end_if_asked(reply: Reply, labels: tuple[str, ...]) -> bool:
    """Act on the intents that end a call in any stage. An opt-out counts whatever else was said."""
    endings = {name: intent for name, intent in reply.pack.intents.items() if name in labels and intent.end}
    if not endings:
        return False
    name, first = next(iter(endings.items()))
    stops = [intent for intent in endings.values() if intent.effect in _STOPPING]
    if stops:
        opt_out = next((intent for intent in stops if intent.effect == "erase"), stops[0])
        first = opt_out if first in stops else first
        gone = Erase() if opt_out.effect == "erase" else reply.heard.to_forget
        reply.effects += [gone, OptOut()] if gone else [OptOut()]
        agreed = ("no_visit",) if reply.answer_to(Ask.BOOK) and first is opt_out else ()
        reply.end("opted_out", *first.say, *opt_out.say, *agreed)
    elif first.effect == "transfer" and "transfer" in reply.state.can:
        reply.effects.append(Transfer())
        reply.end(first.end or name, "transferring")
    elif first.effect == "capture_lead":
        reply.effects.append(CaptureLead(name))
        reply.end(first.end or name, *first.say)
    elif first.effect:
        call_back(reply, name, first.end or name, first.say)
    elif name == "minor" and reply.state.caller.has_just_enrolled:
        # A child's consent is none. The goodbye follows the withdrawal.
        reply.end(first.end or name, *first.say[:1])
        consent.withdraw(reply)
    else:
        reply.end(first.end or name, *first.say)
    return True


def call_back(
    reply: Reply, reason: str, outcome: str, lines: tuple[str, ...], at: datetime | None = None
) -> None:
    for line in lines:
        reply.say(line, at)
    reply.effects.append(CallBack(at, reason))
    reply.end(outcome)


def call_back_time(reply: Reply, wish: When) -> datetime | None:
    """The wish and the pack's hours are both read in the caller's own zone."""
    zone = reply.state.caller.profile.zone
    now = reply.now.astimezone(ZoneInfo(zone)) if zone else reply.now
    return Diary(reply.plan.call_backs, now).as_wished(wish, None)


def after_the_end(reply: Reply) -> None:
    """The caller spoke over the goodbye. The sale stays closed, but a request still counts."""
    heard, state, intents = reply.heard, reply.state, reply.pack.intents
    urgent = tuple(
        label
        for label in heard.intents
        if label in intents
        and (
            intents[label].effect in _STOPPING
            or label in ("distress.self_harm", "unsafe.minors")
            or (intents[label].effect == "transfer" and state.outcome not in ("opted_out", "escalated"))
        )
    )
    if end_if_asked(reply, urgent):
        if state.outcome in ("opted_out", "converted") and OptOut() not in reply.effects:
            reply.set(outcome=state.outcome)
        return
    if state.outcome == "converted" and state.offer:
        is_moved = heard.when and not is_at(heard.when, state.offer) and not heard.has("goodbye")
        if is_moved or heard.has("cancel"):
            call_back(reply, "change_visit", "follow_up", ("change_visit",))
            return
    names_another = (
        state.outcome == "follow_up"
        and "calling_back_at" in state.earlier
        and heard.names_time
        and not heard.has("goodbye", "thanks")
    )
    if names_another and heard.when and (at := call_back_time(reply, heard.when)):
        call_back(reply, "requested", "follow_up", ("calling_back_at",), at)
        return
    asked = [label for label in heard.intents if label.startswith(("question", "are_you_bot"))]
    for line in intents[asked[0]].say if asked else ():
        reply.say(line)
    missed = reply.before.last if heard.has("repeat") else reply.before.unheard
    for sentence in missed:
        if sentence.line != "goodbye" and not reply.script.has(sentence.line) and reply.script.room > 1:
            reply.script.sentences.append(sentence)
    if not reply.script.has("opted_out"):
        reply.say("goodbye")


def settle(reply: Reply, settled: Settled) -> bool:
    """Say truthfully what happened. False if the reply lacks its question or its goodbye."""
    if not reply.before.pending:
        reply.hold()
    for effect in reply.before.pending:
        failed = effect in settled.failed
        match effect:
            case OptOut():
                reply.say("opt_out_failed" if failed else "opted_out")
            case CallBack() if failed:
                outcome = "fault" if reply.state.outcome == "follow_up" else reply.state.outcome
                reply.end(outcome or "fault", "call_back_failed", "goodbye")
            case Erase():
                reply.set(slots={}, gaps=(), caller=Caller())
                reply.say("erase_failed" if failed else "erased")
            case Consent():
                consent.settle(reply, effect, failed=failed)
                return False
            case Forget():
                settle_forgetting(reply, effect, failed=failed)
                if OptOut() not in reply.before.pending:
                    return False
            case Remind(at):
                reply.say("not_saved" if failed else "reminder_set", at)
                return False
            case CaptureLead() if effect == COPY:
                reply.say("not_saved" if failed else "copy_requested")
                return False
            case CallBack(_, reason):
                reply.say("call_back_made")
                if reason == "requested":
                    return False
                reply.say("goodbye")
            case CaptureLead():
                reply.say("lead_failed" if failed else "lead_passed_on")
                reply.say("goodbye")
            case Transfer() if failed:
                call_back(reply, "human", "escalated", ("transfer_failed",))
            case SendMessage():
                reply.say("message_failed" if failed else "message_sent")
                return False
            case BookVisit() if not failed:
                reply.end("converted", "booked")
                return False
            case BookVisit(at):
                reply.say("booking_failed")
                reply.set(offer=None, refused_times=(*reply.state.refused_times, at))
                if reply.state.earlier.count("booking_failed") + 1 < _BOOKINGS_TRIED:
                    return False
                reply.ask(Ask.CALL_BACK, "ask_call_back")
    return True
