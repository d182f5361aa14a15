"""What a keypad entry means, given the question that was asked."""

import re
from collections.abc import Sequence

from agent.state import ABOUT_CODES, Ask, State
from agent.understanding.figures import keyed_figure
from agent.understanding.heard import Heard
from agent.understanding.ratings import MARKS
from config.pack.schema import Plan

_ANYWHERE = {"0": "human", "9": "opt_out"}
_LANGUAGE_KEYS = "12345678"
_YES_NO = {"1": "affirm", "2": "deny"}
_HINTS = {Ask.WHEN: "keys_when", Ask.CALL_TIME: "keys_call_time"}
_FIGURE = re.compile(r"[0-9]{1,15}(\*[0-9]{1,2})?")


def asks_figure(state: State, plan: Plan) -> bool:
    if state.asked in ABOUT_CODES:
        return True
    slot = plan.slots.get(state.slot or "")
    return state.outcome is None and slot is not None and (slot.kind != "name" or slot.digits > 0)


def hint_for(ask: Ask, slot_name: str | None, plan: Plan) -> str | None:
    """The line that says which keys answer a question, if any do."""
    if ask in ABOUT_CODES:
        return "keys_figure"
    if slot_name is None:
        return None if ask in (Ask.NEED, Ask.RATING) else _HINTS.get(ask, "keys_yes_no")
    slot = plan.slots[slot_name]
    if slot.kind != "name" or slot.digits:
        return "keys_figure"
    return plan.menus[slot.menu].line if slot.menu else None


def language_keys(languages: Sequence[str]) -> dict[str, str]:
    """The key that chooses each. It comes after a star, so that it works while a figure is asked for too."""
    return dict(zip(_LANGUAGE_KEYS, languages, strict=False)) if len(languages) > 1 else {}


def read_keys(entry: str, state: State, plan: Plan) -> Heard:
    keys = entry.removesuffix("#")
    if keys.startswith("*") and keys[1:] in _ANYWHERE:
        return Heard((_ANYWHERE[keys[1:]],), keyed=True)
    if state.asked in ABOUT_CODES and len(keys) != 1:
        return Heard(digits=keys, keyed=True) if keys.isdecimal() else Heard(("deny",), False, keyed=True)
    if state.asked is Ask.RATING and keys in MARKS:
        return Heard(("inform",), digits=keys, keyed=True)
    if state.slot and asks_figure(state, plan):
        if not _FIGURE.fullmatch(keys):
            return Heard(() if keys else ("unsure",), keyed=True)
        if digits := plan.slots[state.slot].digits:
            return Heard(("inform",), slots={state.slot: keys} if len(keys) == digits else {}, keyed=True)
        figure = keyed_figure(state.slot, plan.slots[state.slot], float(keys.replace("*", ".")))
        if figure.plausible:
            return Heard(("inform",), slots={figure.slot: figure.value}, keyed=True)
        return Heard(("inform",), implausible=(figure.slot,), keyed=True)
    if keys in _ANYWHERE:
        return Heard((_ANYWHERE[keys],), keyed=True)
    if keys in _YES_NO and state.asked is not Ask.SLOT:
        is_yes = _YES_NO[keys] == "affirm"
        return Heard((_YES_NO[keys],), answer=is_yes, clear_yes=is_yes, keyed=True)
    for name in (plan.slots[state.slot].menu if state.slot else None, "main"):
        if name in plan.menus and (choice := plan.menus[name].keys.get(keys)):
            if choice.intent:
                return Heard((choice.intent,), keyed=True)
            if choice.answer and state.slot:
                return Heard(("inform",), slots={state.slot: choice.answer}, keyed=True)
    return Heard(keyed=True)
