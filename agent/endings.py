"""Turns that end the call or ask for an effect, and what is said once the effect has settled."""

from datetime import datetime

from agent.diary import Diary, is_at
from agent.effects import BookVisit, CallBack, CaptureLead, OptOut, SendMessage, Transfer
from agent.reply import Reply
from agent.state import Ask
from agent.turn import Settled

_BOOKINGS_TRIED = 2


def end_if_asked(reply: Reply, labels: tuple[str, ...]) -> bool:
    """Act on the intents that end a call in any stage. An opt-out counts whatever else was said."""
    endings = {name: intent for name, intent in reply.pack.intents.items() if name in labels and intent.end}
    if not endings:
        return False
    name, first = next(iter(endings.items()))
    opt_out = next((intent for intent in endings.values() if intent.effect == "opt_out"), None)
    if opt_out:
        reply.effects.append(OptOut())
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


def after_the_end(reply: Reply) -> None:
    """The caller spoke over the goodbye. The sale stays closed, but a request still counts."""
    heard, state, intents = reply.heard, reply.state, reply.pack.intents
    urgent = tuple(
        label
        for label in heard.intents
        if label in intents
        and (
            intents[label].effect == "opt_out"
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
    if (
        names_another
        and heard.when
        and (at := Diary(reply.plan.call_backs, reply.now).as_wished(heard.when, None))
    ):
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
    """Say truthfully what happened. False when the conversation goes on."""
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
            case CallBack():
                reply.say("call_back_made")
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
                reply.end("converted", "booked", "goodbye")
            case BookVisit(at):
                reply.say("booking_failed")
                reply.set(offer=None, refused_times=(*reply.state.refused_times, at))
                if reply.state.earlier.count("booking_failed") + 1 < _BOOKINGS_TRIED:
                    return False
                reply.ask(Ask.CALL_BACK, "ask_call_back")
    return True
