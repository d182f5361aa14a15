"""Puts the question again after a turn that did not answer it, with more help each time."""

from dataclasses import replace

from agent.graph.call_backs import call_back
from agent.graph.stages.greeting import announce
from agent.graph.stages.pitch import pitch_result
from agent.graph.stages.route import END, open_stage
from agent.memory.talk import part
from agent.replying.reply import Reply
from agent.state import Ask
from agent.understanding.completeness import is_answer

_MISSES_BEFORE_KEYS = 2
_MISSES_BEFORE_MENU = 3
_MISSES_BEFORE_GIVING_UP = 5


def repeat_notices(reply: Reply) -> None:
    """A notice of the pitch is left to that stage, which says it after the figures that it qualifies."""
    pitched = pitch_result(reply).say if reply.state.checked and reply.before.stage == "pitch" else ()
    announce(reply)
    for sentence in reply.before.unheard:
        if sentence.notice and sentence.line not in pitched and not sentence.personal:
            reply.tell(sentence.line)


def apology_for(reply: Reply) -> str | None:
    """None where the words were plain enough, and only did not answer."""
    heard = reply.heard
    if heard.keyed:
        return None if heard.intents else "wrong_key"
    if heard.trailing or is_answer(heard, reply.before):
        return None
    if heard.has("out_of_scope") and reply.state.identified:  # that line says what the call is about
        return "out_of_scope"
    return None if heard.has("hello", "thanks", "affirm", "need") and not heard.has("deny") else "missed"


def miss(reply: Reply, apology: str | None) -> str:
    misses = reply.state.misses + 1
    reply.set(misses=misses)
    if misses >= _MISSES_BEFORE_GIVING_UP:
        call_back(reply, "not_understood", "follow_up", ("giving_up",))
        return END
    reply.offer_keys |= misses >= _MISSES_BEFORE_KEYS
    is_menu_instead = misses == _MISSES_BEFORE_MENU and apology in ("missed", "out_of_scope")
    if apology and not is_menu_instead:
        reply.say(apology)
    if is_menu_instead or apology == "wrong_key":
        read_menu(reply)
    return ask_again(reply)


def read_menu(reply: Reply) -> None:
    slot = reply.before.slot
    # While a figure is asked for, the menu's keys would be taken as digits.
    if "main" in reply.plan.menus and (slot is None or reply.plan.slots[slot].kind == "name"):
        reply.tell(reply.plan.menus["main"].line)
    else:
        reply.offer_keys = True


def ask_again(reply: Reply) -> str:
    repeat_notices(reply)
    reply.answering = None
    reply.heard = replace(reply.heard, intents=(), when=None)
    asked = reply.before.asked
    aside = {Ask.STOP: "ask_stop", Ask.CALL_BACK: "ask_call_back", Ask.CALL_TIME: "ask_call_time"}
    if asked in aside:
        reply.ask(asked, aside[asked])
        return END
    return open_stage(reply)


def go_on(reply: Reply) -> str:
    """Finish a reply that has dealt with the turn, unless it is already waiting for something."""
    if reply.is_asking or reply.effects:
        return END
    if reply.state.outcome is None:
        return ask_again(reply)
    part(reply)
    return END
