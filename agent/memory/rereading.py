"""Reads a turn again for what it says about memory, which the classifier alone would get wrong."""

from dataclasses import replace

from agent.kit import Kit
from agent.memory.spoken import asks_about, digits_in, name_in, topic_in
from agent.state import ABOUT_CODES, ABOUT_MEMORY, Ask, State
from agent.understanding.heard import NEGATIVE, Heard, family
from agent.understanding.ratings import as_a_rating
from config.pack.words import Words
from config.remembered import CODE_DIGITS
from language.phrases import holds, starts_with, without, words_of

_COUNT_BESIDE_A_CODE = ("opt_out", "forget_me", "distress.self_harm")
_ENDS_THE_TALK = (*_COUNT_BESIDE_A_CODE, "distress", "human", "wrong_number", "minor")
_NEVER_A_MERE_NO = (*_ENDS_THE_TALK, "question", "repeat", "goodbye", "suggest", "style")


def reread(heard: Heard, text: str, state: State, kit: Kit) -> Heard:
    if digits := _code_in(heard, text, state, kit):
        urgent = tuple(label for label in heard.intents if label in _COUNT_BESIDE_A_CODE)
        return Heard(
            urgent if state.asked in ABOUT_CODES else (*urgent, "memory.try"),
            digits=digits,
            trailing=len(digits) < CODE_DIGITS,
            maybe_opt_out=heard.maybe_opt_out,
        )
    if heard.has("forget_me") and not heard.has("opt_out"):
        heard = _short_of_erasure(heard, words_of(text), state, kit.pack.words)
    is_just_saved = any(sentence.line == "remembered" for sentence in state.last)
    if is_just_saved and holds(words_of(text), kit.pack.words.unkeeping) and not heard.has(*_ENDS_THE_TALK):
        return Heard(("memory.stop",), maybe_opt_out=heard.maybe_opt_out)
    if state.asked is Ask.RATING:
        return as_a_rating(heard, text, kit)
    if state.asked in ABOUT_MEMORY:
        heard = _as_an_answer(heard, text, state, kit.pack.words)
    return _with_wishes(heard, text, state, kit.pack.words)


def _code_in(heard: Heard, text: str, state: State, kit: Kit) -> str:
    if state.asked in ABOUT_CODES:
        digits = digits_in(text, kit.table)
        return "" if heard.has("wait") and len(digits) == 1 else digits  # "One second."
    on_file = state.caller.on_file
    if on_file and on_file.holder and state.identified and holds(words_of(text), kit.pack.words.code_cues):
        return digits if len(digits := digits_in(text, kit.table)) == CODE_DIGITS else ""
    return ""


def _short_of_erasure(heard: Heard, words: list[str], state: State, table: Words) -> Heard:
    """An erasure takes the visit and blocks the number for good, so it must be what was meant."""
    is_a_no = holds(words, table.negations) and holds(words, table.storing)
    if is_a_no and not holds(words, table.undoing):
        if state.asked in (Ask.REMEMBER, Ask.NEW_CODE):
            return Heard(("deny",), answer=False, maybe_opt_out=heard.maybe_opt_out)
        if state.caller.has_just_enrolled:
            return Heard(("memory.stop",), maybe_opt_out=heard.maybe_opt_out)
    if holds(words, table.wondering):
        return Heard(("memory.how",), maybe_opt_out=heard.maybe_opt_out)
    if holds(words, table.retractions) and (heard.slots or holds(words, table.restarts)):
        others = tuple(label for label in heard.intents if label != "forget_me")
        return replace(heard, intents=(*others, "deny"), answer=False)
    return heard


def _as_an_answer(heard: Heard, text: str, state: State, table: Words) -> Heard:
    """ "I don't have one" is about the code here, and "please don't" turns down no loan."""
    words, kinds = without(words_of(text), table.false_negations), set(map(family, heard.intents))
    is_negated = holds(words, table.negations)
    is_keep = "memory.keep" in heard.intents and kinds <= {"memory", "affirm", "thanks"}
    agreeing = table.storing | table.what_is_kept | table.assents | table.courtesies
    is_leave = holds(words, table.storing) and holds(words, table.assents) and not without(words, agreeing)
    if state.asked is Ask.REMEMBER and (is_keep or is_leave):
        is_clear = not (is_negated or holds(words, table.hedges) or "?" in text or heard.trailing)
        return Heard(("affirm",), answer=True, clear_yes=is_clear)
    is_asking = "?" in text or starts_with(words, table.question_words) or heard.has("question")
    goes_on = heard.has(*_ENDS_THE_TALK) or (state.asked is Ask.CODE and heard.has("memory"))
    is_open = heard.answer is not False and not heard.clear_yes and state.asked is not Ask.SUGGESTED
    if is_asking and is_open and holds(words, table.about_keeping) and not goes_on:
        return Heard(("question.privacy",), maybe_opt_out=heard.maybe_opt_out)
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
        and not heard.has(*NEGATIVE, "memory.stop")
    ):
        return Heard(("memory.drop",), maybe_opt_out=maybe_opt_out)
    if state.caller.on_file and state.identified:
        return replace(heard, name=name_in(text, table, is_asked_for="style.name" in heard.intents))
    return heard
