"""Reads a turn again for what it says about memory, which the classifier alone would get wrong."""

from dataclasses import replace

from agent.heard import NEGATIVE, Heard, family
from agent.kit import Kit
from agent.memory.spoken import asks_about, digits_in, name_in, topic_in
from agent.rating import as_a_rating
from agent.state import ABOUT_CODES, ABOUT_MEMORY, Ask, State
from config.pack.schema import Words
from config.remembered import CODE_DIGITS
from language.phrases import holds, without, words_of

_COUNT_BESIDE_A_CODE = ("opt_out", "forget_me", "distress.self_harm")
_NEVER_A_MERE_NO: tuple[str, ...] = (
    *_COUNT_BESIDE_A_CODE,
    "distress",
    "human",
    "wrong_number",
    "question",
    "repeat",
    "goodbye",
)
_NEVER_A_MERE_NO += ("suggest", "style", "minor")


def reread(heard: Heard, text: str, state: State, kit: Kit) -> Heard:
    if state.asked in ABOUT_CODES and (digits := digits_in(text, kit.table)):
        urgent = (label for label in heard.intents if label in _COUNT_BESIDE_A_CODE)
        return Heard(tuple(urgent), digits=digits, trailing=len(digits) < CODE_DIGITS)
    if state.asked is Ask.RATING:
        return as_a_rating(heard, text, kit)
    if state.asked in ABOUT_MEMORY:
        heard = _as_an_answer(heard, text, state, kit.pack.words)
    return _with_wishes(heard, text, state, kit.pack.words)


def _as_an_answer(heard: Heard, text: str, state: State, table: Words) -> Heard:
    """ "I don't have one" is about the code here, and "please don't" turns down no loan."""
    words, kinds = without(words_of(text), table.false_negations), set(map(family, heard.intents))
    is_negated = holds(words, table.negations)
    if (
        state.asked is Ask.REMEMBER
        and "memory.keep" in heard.intents
        and kinds <= {"memory", "affirm", "thanks"}
    ):
        is_clear = not (is_negated or holds(words, table.hedges) or "?" in text or heard.trailing)
        return Heard(("affirm",), answer=True, clear_yes=is_clear)
    is_no = kinds & {*NEGATIVE, "withhold"} or (state.asked in ABOUT_CODES and "unsure" in kinds)
    is_no = is_no or (is_negated and (state.asked in ABOUT_CODES or heard.brief))
    if is_no and not (heard.has(*_NEVER_A_MERE_NO) or heard.slots or heard.names_time):
        return Heard(("deny",), answer=False, maybe_opt_out=heard.maybe_opt_out)
    return heard


def _with_wishes(heard: Heard, text: str, state: State, table: Words) -> Heard:
    """What is to be avoided or forgotten can be anything, so such a request is also told by how it opens."""
    on_file = state.caller.on_file
    if heard.has("opt_out") and on_file and on_file.consents and holds(words_of(text), table.consent_cues):
        return replace(heard, intents=(*heard.intents, "forget_me"))
    is_avoiding = asks_about(text, table.avoid_leads, table.avoid_tails, table) and len(heard.intents) <= 1
    if heard.has("forget_me", "callback") or heard.names_time or (heard.has("opt_out") and not is_avoiding):
        return heard
    # If it sounded like an opt-out, the bot goes on to ask.
    maybe_opt_out = heard.maybe_opt_out or heard.has("opt_out")
    if is_avoiding or "style.avoid" in heard.intents:
        return Heard(("style.avoid",), topic=topic_in(text, table), maybe_opt_out=maybe_opt_out)
    if (
        state.caller.proven
        and asks_about(text, table.forget_leads, table.forget_tails, table)
        and not heard.has(*NEGATIVE)
    ):
        return Heard(("memory.drop",), maybe_opt_out=maybe_opt_out)
    if state.caller.on_file and state.identified:
        return replace(heard, name=name_in(text, table, is_asked_for="style.name" in heard.intents))
    return heard
