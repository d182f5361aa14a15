"""Turns that end the call or ask for an effect, and what is said once the effect has settled."""

from datetime import datetime

from agent import diary
from agent.effects import BookVisit, CallBack, OptOut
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
        reply.end("opted_out", *first.say, *opt_out.say)
    elif first.effect == "call_back":
        call_back(reply, name, first.end or name, first.say)
    else:
        reply.end(first.end or name, *first.say)
    return True


def call_back(
    reply: Reply, reason: str, outcome: str, lines: tuple[str, ...], at: datetime | None = None
) -> None:
    for line in lines:
        reply.say(line, reply.values(at))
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
            or label == "distress.self_harm"
            or (intents[label].effect and state.outcome not in ("opted_out", "escalated"))
        )
    )
    if end_if_asked(reply, urgent):
        if state.outcome in ("opted_out", "converted") and OptOut() not in reply.effects:
            reply.set(outcome=state.outcome)
        return
    if state.outcome == "converted" and state.offer:
        is_moved = heard.when and not diary.is_at(heard.when, state.offer) and not heard.has("goodbye")
        if is_moved or heard.has("cancel"):
            call_back(reply, "change_visit", "follow_up", ("change_visit",))
            return
    for label in heard.intents:
        if label in intents and not intents[label].end and label.startswith(("question", "are_you_bot")):
            for line in intents[label].say:
                reply.say(line)
    missed = reply.before.last if heard.has("repeat") else reply.before.unheard
    reply.sentences += [s for s in missed if s.line != "goodbye" and s not in reply.sentences]
    if all(sentence.line != "opted_out" for sentence in reply.sentences):
        reply.say("goodbye")


def settle(reply: Reply, settled: Settled) -> bool:
    """Say truthfully what happened. False when the conversation goes on from the closing stage."""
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
            case BookVisit() if not failed:
                reply.end("converted", "booked", "goodbye")
            case BookVisit(at):
                reply.say("booking_failed")
                reply.set(offer=None, refused_times=(*reply.state.refused_times, at))
                if reply.state.earlier.count("booking_failed") + 1 < _BOOKINGS_TRIED:
                    return False
                reply.ask(Ask.CALL_BACK, "ask_call_back")
    return True
