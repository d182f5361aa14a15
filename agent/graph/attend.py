"""The graph's first node. It sorts a turn by what caused it, and says which node comes next."""

from agent.graph.afterwards import after_the_end
from agent.graph.call_backs import call_back
from agent.graph.noting import note_segment
from agent.graph.reprompts import ask_again, go_on, miss
from agent.graph.settling import settle
from agent.graph.stages.pitch import pitch_result
from agent.graph.stages.route import END
from agent.graph.triage import triage
from agent.memory.requests import take_request
from agent.memory.talk import attend_to_signal
from agent.replying.reply import Reply
from agent.state import ABOUT_MEMORY
from agent.turn import Drafted, Settled, Signal

_SILENCE_PROMPTS = 2


def attend(reply: Reply) -> str:
    event = reply.event
    if event is None:
        note_segment(reply)
        return "greeting"
    if isinstance(event, Drafted):
        _say_draft(reply, event)
        return END
    if isinstance(event, Settled):
        reply.answering = None
        if settle(reply, event):
            return END
        take_request(reply)
        return go_on(reply)
    if reply.before.asked in ABOUT_MEMORY and event in (Signal.SILENCE, Signal.DOUBT):
        attend_to_signal(reply, Signal(event))
        return go_on(reply)
    if reply.state.outcome is not None:
        return after_the_end(reply)
    if isinstance(event, Signal):
        return _signal(reply, event)
    return triage(reply)


def _say_draft(reply: Reply, draft: Drafted) -> None:
    pitch_result(reply)  # so that its figures may be quoted
    reply.say_draft(reply.kit.wording.drafted(draft.text))
    reply.hold()


def _signal(reply: Reply, signal: Signal) -> str:
    state = reply.state
    match signal:
        case Signal.FAULT:
            call_back(reply, "fault", "fault", ("fault",))
        case Signal.TIME_UP:
            reply.end("time_up", "time_up", "goodbye")
        case Signal.DOUBT:
            reply.offer_keys = True
            return miss(reply, "doubt")
        case Signal.SILENCE if state.patience:
            reply.set(patience=state.patience - 1)
            reply.hold()
        case Signal.SILENCE if state.silences < _SILENCE_PROMPTS:
            reply.set(silences=state.silences + 1)
            reply.offer_keys = state.silences > 0
            reply.say("silence")
            return ask_again(reply)
        case Signal.SILENCE:
            reply.end("no_response", "released", "goodbye")
    return END
