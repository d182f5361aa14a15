"""Reads a turn as a whole: for set phrases, unsafe talk, and answers that need their question."""

from dataclasses import replace

from agent.gate.ban import Ban
from agent.state import Ask, State
from agent.understanding.completeness import is_request
from agent.understanding.heard import Heard
from agent.understanding.priors import MACHINE
from agent.understanding.signs import Signs
from config.pack.loading import Pack
from language.patterns import spaced
from language.phrases import words_of

_BINDS_NOBODY = (Ask.INTEREST, Ask.GO_ON, Ask.VISIT)
# What answers to "am I speaking with..." mean after any other question.
_OUT_OF_PLACE = {"itself": "hello", "absent": "inform"}


class WholeTurn:
    def __init__(self, pack: Pack, signs: Signs) -> None:
        self._words, self._signs = pack.words, signs
        self._doubts = Signs({"opt_out": pack.words.doubtful_opt_outs})
        self._unsafe = {label: Ban(rule) for label, rule in pack.moderation.items()}
        self._endings = {label for label, intent in pack.intents.items() if intent.end}

    def read(self, heard: Heard, text: str, state: State) -> Heard:
        words = spaced(text)
        if shown := self._signs.shown_by(words):
            heard = replace(heard, intents=(*heard.intents, *shown), clear_yes=False, aside=False)
        if heard.has("opt_out") and self._doubts.shown_by(words):
            others = tuple(label for label in heard.intents if label != "opt_out")
            heard = replace(heard, intents=others, maybe_opt_out=True)
        if unsafe := [label for label, ban in self._unsafe.items() if ban.is_broken_by(words)]:
            # Nothing else that was said is acted on, unless it ends the call.
            endings = (label for label in heard.intents if label in self._endings)
            return Heard((*unsafe, *endings), maybe_opt_out=heard.maybe_opt_out)
        heard = replace(heard, intents=tuple(label for label in heard.intents if label != MACHINE))
        if state.asked in _BINDS_NOBODY and words.strip() in self._words.murmured_assents:
            return replace(heard, intents=("affirm",), answer=True, trailing=False)
        if words.strip() in self._words.bare_assents:
            return Heard(("repeat",), aside=True) if "?" in text else Heard(("affirm",), True, aside=True)
        if state.asked is not Ask.PERSON:
            return replace(heard, intents=tuple(_OUT_OF_PLACE.get(label, label) for label in heard.intents))
        first_name = words_of(state.lead["name"])[:1]
        gives_name = first_name == words.split()[-1:] and "?" not in text and not is_request(heard)
        if heard.answer is None and (heard.has("itself") or gives_name):
            return replace(heard, answer=True, unclear_end=False)
        return heard
