"""The graph's first node: whatever is handled alike in every stage, before the stage has its say."""

from dataclasses import replace

from agent.graph import endings
from agent.graph.answers import answer_questions, note_gaps
from agent.graph.call_backs import arrange_call_back
from agent.graph.mood import has_soured, note_mood
from agent.graph.rating import take_rating
from agent.graph.reprompts import apology_for, ask_again, miss, read_menu, repeat_notices
from agent.graph.segments import note_segment
from agent.graph.stages.objection import REFUSALS_TO_END
from agent.graph.stages.pitch import pitch_result
from agent.graph.stages.route import END, open_stage, pitch_inputs
from agent.memory.preferences import note_preferences
from agent.memory.requests import take_request
from agent.memory.suggestions import suggest
from agent.memory.talk import attend_to_memory, attend_to_signal, part
from agent.replying.reply import Reply
from agent.state import ABOUT_MEMORY, Ask
from agent.turn import Drafted, Settled, Signal
from agent.understanding.completeness import is_answer, is_request, is_understood
from agent.understanding.heard import NEGATIVE, family

_SILENCE_PROMPTS = 2
_SILENCES_WHILE_HOLDING = 3
_MAY_GO_ON = ("converted", "follow_up", "declined")  # outcomes after which memory may still be talked about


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
        if endings.settle(reply, event):
            return END
        take_request(reply)
        return _go_on(reply)
    if reply.before.asked in ABOUT_MEMORY and event in (Signal.SILENCE, Signal.DOUBT):
        attend_to_signal(reply, Signal(event))
        return _go_on(reply)
    if reply.state.outcome is not None:
        return _after_the_end(reply)
    if isinstance(event, Signal):
        return _signal(reply, event)
    reply.set(silences=0, patience=0)
    return _caller(reply)


def _after_the_end(reply: Reply) -> str:
    heard, intents = reply.heard, reply.pack.intents
    is_urgent = any(intents[label].end for label in heard.intents if label in intents) or heard.has("cancel")
    is_said = reply.state.outcome in _MAY_GO_ON and not isinstance(reply.event, Signal)
    if is_said and heard.maybe_opt_out:
        # There is no question after this one, so a doubtful opt-out is honoured.
        reply.heard = replace(heard, intents=(*heard.intents, "opt_out")) if reply.before.asked else heard
    elif reply.before.asked is Ask.RATING and take_rating(reply):
        return END
    elif (
        is_said and not is_urgent and (reply.before.asked or heard.has("memory")) and attend_to_memory(reply)
    ):
        return _go_on(reply)
    reply.set(asked=None)
    endings.after_the_end(reply)
    return END


def _go_on(reply: Reply) -> str:
    """Finish a reply that has dealt with the turn, unless it is already waiting for something."""
    if reply.is_asking or reply.effects:
        return END
    if reply.state.outcome is None:
        return ask_again(reply)
    part(reply)
    return END


def _say_draft(reply: Reply, draft: Drafted) -> None:
    pitch_result(reply)  # so that its figures may be quoted
    reply.say_draft(reply.kit.wording.drafted(draft.text))
    reply.hold()


def _signal(reply: Reply, signal: Signal) -> str:
    state = reply.state
    match signal:
        case Signal.FAULT:
            endings.call_back(reply, "fault", "fault", ("fault",))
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


def _caller(reply: Reply) -> str:
    heard, before = reply.heard, reply.before
    _note_slots(reply)
    note_segment(reply)
    note_mood(reply)
    confirms_opt_out = before.asked is Ask.STOP and heard.answer and (before.question_heard or heard.keyed)
    intents = reply.pack.intents
    # When the call is ending anyway there is no chance to ask, so a doubtful opt-out is honoured.
    is_ending = any(
        intents[label].end and not intents[label].effect for label in heard.intents if label in intents
    )
    opts_out = confirms_opt_out or (is_ending and heard.maybe_opt_out)
    if endings.end_if_asked(reply, heard.intents + (("opt_out",) if opts_out else ())):
        return END
    note_gaps(reply)
    repeat_notices(reply)
    if heard.maybe_opt_out and not heard.has("callback") and before.asked is not Ask.STOP:
        note_preferences(reply)
        reply.ask(Ask.STOP, "ask_stop")
        return END
    if attend_to_memory(reply):
        return _go_on(reply)
    heard = reply.heard
    if heard.implausible and not heard.trailing:
        slot = heard.implausible[0]
        reply.set(
            slots={k: v for k, v in reply.state.slots.items() if k != slot or k not in pitch_inputs(reply)}
        )
        return miss(reply, reply.plan.slots[slot].implausible or "missed")
    if heard.answer and not _yes_counts(reply):
        reply.heard = heard = replace(heard, answer=None, clear_yes=False)
    if not (is_understood(heard, before) or has_soured(reply) or _is_answer_enough(reply)):
        return miss(reply, apology_for(reply))
    if before.asked is not Ask.BOOK or heard.answer is not True:
        reply.set(misses=0)

    if heard.has("wait") and (family(heard.intents[-1]) == "wait" or not _says_more(reply)):
        reply.say("listening" if heard.has("wait.to_speak") else "waiting")
        reply.set(patience=_SILENCES_WHILE_HOLDING)
        reply.hold()
        return END
    if heard.has("repeat") and not _says_more(reply):
        reply.repeat()
        return ask_again(reply)
    if has_soured(reply) and not heard.has("callback", "goodbye"):
        _back_off(reply)
        return END
    if answer_questions(reply):
        return END
    if heard.has("options") and reply.script.room > 1:
        read_menu(reply)
    if arrange_call_back(reply):
        return END
    if heard.has("goodbye") and not (before.asked is Ask.BOOK and heard.answer):
        reply.end("declined")
        part(reply)
        return END
    if heard.has("interested", "book"):
        reply.set(willing=True)
    refuses = any(intents[label].refusal for label in heard.intents if label in intents)
    objects = refuses or heard.has("refuse", "objection") or reply.answer_to(Ask.GO_ON) is False
    if objects:
        return "objection"
    was_only_asking = heard.has("question") and not (
        heard.slots or heard.names_time or is_answer(heard, before)
    )
    return END if was_only_asking and suggest(reply) else open_stage(reply)


def _back_off(reply: Reply) -> None:
    """Stop selling, and go on only if the caller says so."""
    if "back_off" in reply.state.earlier or reply.heard.answer is False or reply.state.refusals:
        reply.end("declined", "back_off", "goodbye")
        return
    reply.set(refusals=REFUSALS_TO_END - 1, stage="objection")
    reply.say("back_off")
    reply.ask(Ask.GO_ON, "ask_carry_on")


def _is_answer_enough(reply: Reply) -> bool:
    """An optional slot is not worth a second question: "it's with the man near the market" will do."""
    slot, heard = reply.before.slot, reply.heard
    if (reply.before.asked is Ask.NEED or reply.before.errand) and not (heard.trailing or heard.aside):
        return True
    if slot and reply.plan.slots[slot].optional and heard.has("inform") and not heard.trailing:
        reply.set(skipped=reply.state.skipped | {slot})
        return True
    return False


def _says_more(reply: Reply) -> bool:
    heard = reply.heard
    others = tuple(label for label in heard.intents if family(label) not in ("wait", "repeat"))
    if heard.intents[-1] in NEGATIVE:
        return True
    return bool(heard.slots) or heard.names_time or is_request(replace(heard, intents=others))


def _yes_counts(reply: Reply) -> bool:
    before = reply.before
    if reply.heard.keyed:
        # A key may cut a question short, but not the day and time that it would book.
        return before.asked is not Ask.BOOK or before.heard >= before.question_end - 1 > 0
    # "Yes, but" agrees to nothing, yet is reason enough to begin.
    return before.question_heard and (before.asked is Ask.INTEREST or not reply.heard.trailing)


def _note_slots(reply: Reply) -> None:
    state, given = reply.state, reply.heard.slots
    if not given:
        return
    changed = {name for name, value in given.items() if state.slots.get(name) != value}
    reply.set(slots={**state.slots, **given}, skipped=state.skipped - set(given))
    if not given.keys().isdisjoint(reply.plan.stages.discovery.slots):
        reply.set(willing=True)
    if changed & pitch_inputs(reply):
        # Whatever quoted the old figures is no longer true, and a yes in the same breath was to those.
        unchanged = {*state.slots, "name"} - changed
        stale = {line for line in state.told if not reply.kit.wording.needs(line) <= unchanged}
        reply.set(checked=False, told=state.told - stale)
        if reply.answering in (Ask.CHECK, Ask.BOOK, Ask.VISIT):
            reply.answering = None
