"""Judges whether a turn did something, and how finished it seems."""

from agent.state import ABOUT_CODES, ABOUT_TIME, YES_OR_NO, Ask, State
from agent.understanding.heard import Heard, family
from language.reading import Reading

# These alone neither answer a question nor ask for anything.
_IDLE = frozenset({"affirm", "deny", "inform", "preamble", "hello", "thanks", "out_of_scope", "need"})


def is_request(heard: Heard) -> bool:
    return bool(heard.tool) or not _IDLE.issuperset(map(family, heard.intents))


def is_answer(heard: Heard, state: State) -> bool:
    """Whether the turn gives what was asked for."""
    if state.asked is Ask.SLOT:
        return state.slot in heard.slots
    if state.asked in ABOUT_CODES or state.asked is Ask.RATING:
        return bool(heard.digits) or heard.answer is not None
    if state.asked is Ask.NEED:
        return heard.has("need") or heard.answer is not None
    if state.asked in ABOUT_TIME and heard.when is not None:
        return True
    if state.asked in (Ask.INTEREST, Ask.CHECK) and heard.slots:
        return True
    return heard.answer is not None and (state.asked in YES_OR_NO or state.asked in ABOUT_TIME)


def is_understood(heard: Heard, state: State) -> bool:
    return is_answer(heard, state) or is_request(heard) or bool(heard.slots) or heard.answer is False


def is_aside(heard: Heard, state: State) -> bool:
    """Over the bot's speech, a word or two that mean nothing are only a listener's noise."""
    return heard.aside or (heard.brief and not heard.trailing and not is_understood(heard, state))


def reading_of(heard: Heard, state: State) -> Reading:
    if heard.keyed:
        return Reading.COMPLETE
    # An apology is never urgent, and the words that make sense of these may be still to come.
    is_apology = not (is_understood(heard, state) or heard.implausible or state.asked is Ask.NEED)
    if heard.trailing or is_apology:
        return Reading.UNFINISHED
    # A greeting and a name are as likely to be the caller introducing themselves.
    is_introduction = heard.has("hello") and isinstance(heard.slots.get(state.slot or ""), str)
    if heard.implausible or heard.unclear_end or is_introduction:
        return Reading.OPEN
    is_correction = any(
        slot in state.slots and not isinstance(said, str) for slot, said in heard.slots.items()
    )
    is_whole = is_answer(heard, state) or is_request(heard) or is_correction
    return Reading.COMPLETE if is_whole else Reading.OPEN
