"""The turns of a call that are about the caller's own data, in any stage and after the sale has ended."""

from dataclasses import replace

from agent.graph.rating import ask_for_rating
from agent.graph.stages.greeting import notice_of_keeping
from agent.memory import consent, proof, suggestions
from agent.memory.preferences import note_preferences
from agent.memory.requests import take_request
from agent.replying.reply import Reply
from agent.state import ABOUT_CODES, ABOUT_MEMORY, Ask
from agent.turn import Signal
from agent.understanding.completeness import is_request
from agent.understanding.heard import IS_RECORDED

_MOST_REMARKS = 8
_SILENCES_FOR_A_CODE = 2  # that pass while the caller looks for one, or thinks of one
_SHORTEST_REMARK_WORDS = 5


def attend_to_memory(reply: Reply) -> bool:
    """True if nothing else in the turn needs an answer. The reply may still lack its question."""
    heard, asked = reply.heard, reply.before.asked
    _note_for_the_writer(reply)
    has_preference = note_preferences(reply)
    rest = tuple(label for label in heard.intents if not label.startswith(("style.", "suggest.", "memory.")))
    says_more = bool(heard.slots) or is_request(replace(heard, intents=rest))
    if asked in ABOUT_MEMORY:
        is_diverted = heard.has("memory", "suggest.more") or (says_more and not _stays_on_it(reply))
        reply.set(patience=0)
        if is_diverted and (not heard.digits or heard.has("memory.try")):
            _leave(reply, asked)
        else:
            _take_answer(reply, asked, is_declined=has_preference and asked is Ask.SUGGESTED)
            if not (reply.is_asking or reply.effects):
                take_request(reply)
            return True
    if asks_if_recorded := heard.has(IS_RECORDED):
        reply.tell(notice_of_keeping(reply) or "not_recorded")
    if take_request(reply):
        return True
    return (has_preference or asks_if_recorded) and not says_more and heard.answer is None


def attend_to_signal(reply: Reply, signal: Signal) -> None:
    """Silence, or a doubtful answer, to a question about memory."""
    asked = reply.before.asked
    assert asked in ABOUT_MEMORY
    if signal is Signal.SILENCE and reply.state.patience:
        reply.set(patience=reply.state.patience - 1)
        reply.ask(asked, "ask_code_again")
    elif signal is Signal.DOUBT or (asked is Ask.NEW_CODE and not reply.state.misses):
        _take_answer(reply, asked, is_declined=False)
    else:
        _leave(reply, asked)


def part(reply: Reply) -> None:
    """The last words of a call whose outcome is settled: one more question, or goodbye."""
    if not (suggestions.suggest(reply) or consent.offer_to_remember(reply) or ask_for_rating(reply)):
        reply.set(asked=None)
        reply.say("goodbye")


def _stays_on_it(reply: Reply) -> bool:
    """Whether the turn only puts its answer off, asks why, or gives it in other words."""
    asks_why = not {"question.other", "question.privacy"}.isdisjoint(reply.heard.intents)
    return (
        reply.heard.has("repeat", "wait", "secret")
        or (asks_why and reply.before.asked is not Ask.SUGGESTED)
        or (reply.before.asked is Ask.SUGGESTED and reply.heard.has("interested") and not reply.heard.slots)
    )


def _take_answer(reply: Reply, asked: Ask, *, is_declined: bool) -> None:
    heard = reply.heard
    if asked is Ask.SUGGESTED and heard.has("repeat") and reply.pack.memory and reply.state.caller.suggested:
        reply.ask(asked, reply.pack.memory.suggestions[reply.state.caller.suggested].ask)
    elif asked is Ask.SUGGESTED:
        reply.heard = replace(heard, answer=not is_declined and (heard.answer or heard.has("interested")))
        suggestions.take_answer(reply)
    elif asked in ABOUT_CODES and heard.has("wait"):
        reply.set(patience=_SILENCES_FOR_A_CODE)
        reply.ask(asked, "waiting")
    elif "question.privacy" in heard.intents:
        _explain(reply, asked)
    elif asked is Ask.NEW_CODE:
        consent.take_new_code(reply)
    elif asked is not Ask.CODE:
        consent.take_answer(reply, asked)
    elif heard.answer is False and not heard.digits:
        reply.set_caller(wish=None)
        reply.say("without_code")
    else:
        proof.take_code(reply)


def _explain(reply: Reply, asked: Ask) -> None:
    """Someone who asks what they would be agreeing to has not said no, and uses up no repeat."""
    if asked in ABOUT_CODES:
        reply.ask(asked, "ask_code" if asked is Ask.CODE else "ask_new_code")
        return
    privacy = reply.pack.intents.get("question.privacy")
    for line in privacy.say if privacy else ():
        reply.say(line)
    if asked is Ask.REMEMBER:
        consent.ask_to_remember(reply)
    else:
        reply.ask(asked, "ask_suggest")


def _leave(reply: Reply, asked: Ask) -> None:
    """The caller went on to something else. That agrees to nothing, and is no answer to the sale."""
    reply.set_caller(wish=None)
    reply.heard = replace(reply.heard, answer=None, clear_yes=False)
    reply.answering = None
    if asked is Ask.SUGGESTED:
        suggestions.rest(reply)
    elif asked is not Ask.CODE:
        consent.give_up(reply, asked)


def _note_for_the_writer(reply: Reply) -> None:
    caller, keeping = reply.state.caller, reply.pack.memory
    if not (keeping and caller.on_file and reply.state.identified):
        return
    shown = dict.fromkeys((*caller.shown, *(one for one in reply.heard.intents if one in keeping.intents)))
    reply.set_caller(shown=tuple(shown))
    is_telling = reply.heard.has("inform", "need", "objection") or not reply.heard.intents
    if is_telling and len(reply.said.split()) >= _SHORTEST_REMARK_WORDS:
        reply.set_caller(remarks=(*caller.remarks, reply.said)[-_MOST_REMARKS:])
