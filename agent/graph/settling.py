"""What is said once a turn's effects have run, or failed."""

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
from agent.graph.call_backs import call_back
from agent.memory import consent
from agent.memory.caller import Caller
from agent.memory.requests import COPY, settle_forgetting
from agent.replying.reply import Reply
from agent.state import Ask
from agent.turn import Settled

_BOOKINGS_TRIED = 2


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
