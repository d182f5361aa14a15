"""What a caller's words or keys call for in any stage, the most urgent first. The sale comes last."""

from dataclasses import replace

from agent.graph.answers import answer_questions, note_gaps
from agent.graph.call_backs import arrange_call_back
from agent.graph.endings import end_if_asked
from agent.graph.mood import has_soured, note_mood
from agent.graph.noting import note_segment, note_slots
from agent.graph.reprompts import apology_for, ask_again, go_on, miss, read_menu, repeat_notices
from agent.graph.stages.objection import REFUSALS_TO_END
from agent.graph.stages.route import END, open_stage, pitch_inputs
from agent.memory.preferences import note_preferences
from agent.memory.suggestions import suggest
from agent.memory.talk import attend_to_memory, part
from agent.replying.reply import Reply
from agent.state import Ask
from agent.understanding.completeness import is_answer, is_request, is_understood
from agent.understanding.heard import NEGATIVE, family

_SILENCES_WHILE_HOLDING = 3


def triage(reply: Reply) -> str:
    """Each step gives the next node if it has dealt with the turn."""
    reply.set(silences=0, patience=0)
    note_slots(reply)
    note_segment(reply)
    note_mood(reply)
    if _ends_the_call(reply):
        return END
    note_gaps(reply)
    repeat_notices(reply)
    return (
        _doubtful_opt_out(reply)
        or _memory(reply)
        or _not_understood(reply)
        or _wait_or_repeat(reply)
        or _back_off(reply)
        or _requests_and_sale(reply)
    )


def _ends_the_call(reply: Reply) -> bool:
    heard, before = reply.heard, reply.before
    confirms_opt_out = before.asked is Ask.STOP and heard.answer and (before.question_heard or heard.keyed)
    # When the call is ending anyway there is no chance to ask, so a doubtful opt-out is honoured.
    is_ending = any(one.end and not one.effect for one in reply.reactions)
    opts_out = confirms_opt_out or (is_ending and heard.maybe_opt_out)
    return end_if_asked(reply, (*heard.intents, "opt_out") if opts_out else heard.intents)


def _doubtful_opt_out(reply: Reply) -> str | None:
    if not reply.heard.maybe_opt_out or reply.heard.has("callback") or reply.before.asked is Ask.STOP:
        return None
    note_preferences(reply)
    reply.ask(Ask.STOP, "ask_stop")
    return END


def _memory(reply: Reply) -> str | None:
    return go_on(reply) if attend_to_memory(reply) else None


def _not_understood(reply: Reply) -> str | None:
    heard, before = reply.heard, reply.before
    if heard.implausible and not heard.trailing:
        slot = heard.implausible[0]
        if slot in pitch_inputs(reply):
            reply.set(slots={name: value for name, value in reply.state.slots.items() if name != slot})
        return miss(reply, reply.plan.slots[slot].implausible or "missed")
    if heard.answer and not _yes_counts(reply):
        reply.heard = heard = replace(heard, answer=None, clear_yes=False)
    if not (is_understood(heard, before) or has_soured(reply) or _is_answer_enough(reply)):
        return miss(reply, apology_for(reply))
    if before.asked is not Ask.BOOK or heard.answer is not True:  # closing counts a doubtful yes as a miss
        reply.set(misses=0)
    return None


def _wait_or_repeat(reply: Reply) -> str | None:
    heard = reply.heard
    if heard.has("wait") and (family(heard.intents[-1]) == "wait" or not _says_more(reply)):
        reply.say("listening" if heard.has("wait.to_speak") else "waiting")
        reply.set(patience=_SILENCES_WHILE_HOLDING)
        reply.hold()
        return END
    if heard.has("repeat") and not _says_more(reply):
        reply.repeat()
        return ask_again(reply)
    return None


def _back_off(reply: Reply) -> str | None:
    """Stop selling to someone who has soured, and go on only if they say so."""
    if not has_soured(reply) or reply.heard.has("callback", "goodbye"):
        return None
    if "back_off" in reply.state.earlier or reply.heard.answer is False or reply.state.refusals:
        reply.end("declined", "back_off", "goodbye")
    else:
        reply.set(refusals=REFUSALS_TO_END - 1, stage="objection")
        reply.say("back_off")
        reply.ask(Ask.GO_ON, "ask_carry_on")
    return END


def _requests_and_sale(reply: Reply) -> str:
    heard, before = reply.heard, reply.before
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
    refuses = any(one.refusal for one in reply.reactions) or reply.answer_to(Ask.GO_ON) is False
    if refuses or heard.has("refuse", "objection"):
        return "objection"
    gives_something = heard.slots or heard.names_time or is_answer(heard, before)
    if heard.has("question") and not gives_something and suggest(reply):
        return END
    return open_stage(reply)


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
