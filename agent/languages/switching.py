"""Hears a turn in whichever language it is in, and changes the call's language when the caller does."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from agent.kit import Kit
from agent.languages.detection import Guess, Request, request_in
from agent.languages.tongues import Tongues
from agent.state import State
from agent.turn import Event, Keyed, Said, Sentence, Turn
from agent.understanding.completeness import is_understood
from agent.understanding.heard import LANGUAGE, LONGEST_TURN_CHARS, Heard, family
from agent.understanding.keypad import language_keys, read_keys
from config.pack.knowledge import UNANSWERED
from language.phrases import words_of

_IN_ANY_LANGUAGE = ("opt_out", "forget_me", "distress.self_harm")
_AGAIN = ("repeat",)


class Switcher:
    def __init__(self, tongues: Tongues, offered: Sequence[str]) -> None:
        self._tongues, self._pack = tongues, tongues.own.kit.pack
        self._detector, self._keys = tongues.resources.listeners.detector, language_keys(offered)

    async def hear(self, state: State, event: Event, now: datetime) -> tuple[State, Heard]:
        """With the state to reply from, which is in the language of the reply."""
        if isinstance(event, Keyed):
            star, key = event.entry[:1], event.entry[1:].removesuffix("#")
            if star == "*" and (chosen := self._keys.get(key)) in state.languages:
                return await self._granted(state, chosen or ""), Heard(_AGAIN, keyed=True)
            return state, read_keys(event.entry, state, self._pack.plan)
        if not isinstance(event, Said):
            return state, Heard()
        text = event.text[-LONGEST_TURN_CHARS:]
        guess = self._detector.guess(words_of(text), state.language, state.languages)
        if event.language in state.languages:
            guess = Guess(event.language, is_plain=True)
        heard = await self._heard(event, guess, state, now)
        if request := request_in(text, state.language, is_about_speech=heard.has(LANGUAGE)):
            return await self._answered(request, guess, heard, state)
        is_other = guess.is_plain and guess.language != state.language and guess.language in state.languages
        if not is_other or state.chose_language:
            return state, heard
        kit = await self._kit(state, guess.language or "")
        return _carried_over(state, kit, is_retold=heard.has("repeat")), replace(heard, aside=False)

    async def with_menu(self, opening: Turn) -> Turn:
        """The keys come after the question, so a caller who answers it need not wait for them."""
        state, last = opening.state, opening.sentences
        for key, code in self._keys.items():
            if code in state.languages and code != state.language:
                wording = (await self._tongues.ready(code)).kit.wording
                offer = wording.sentences("key_for_language", {"key": key})
                last += tuple(replace(one, personal=False, phrases=()) for one in offer)
        return replace(opening, sentences=last, state=replace(state, last=last, heard=len(last)))

    async def _heard(self, said: Said, guess: Guess, state: State, now: datetime) -> Heard:
        async def hearing(language: str) -> Heard:
            return await (await self._tongues.ready(language)).listener.hear(said, state, now)

        # A further language understands the pack's own too.
        if guess.language in (None, state.language, self._pack.language):
            return await hearing(state.language)
        if guess.is_plain or not said.text.isascii():
            return await hearing(guess.language or "")
        heard = await hearing(state.language)
        is_clear = is_understood(heard, state) and not (heard.unclear_end or heard.maybe_opt_out)
        if guess.is_faint and is_clear:
            return heard
        other = await hearing(guess.language or "")
        if other.has(*_IN_ANY_LANGUAGE) or not is_understood(heard, state):
            return other
        return replace(heard, maybe_opt_out=heard.maybe_opt_out or other.maybe_opt_out)

    async def _answered(
        self, request: Request, guess: Guess, heard: Heard, state: State
    ) -> tuple[State, Heard]:
        others = [code for code in (guess.language, *state.languages) if code and code != state.language]
        wanted = request.wanted or next(iter(others), None)
        # The rest of the turn counts, but no yes does: the question may not have been understood.
        intents = self._pack.intents
        kept = tuple(
            label
            for label in heard.intents
            if label in _IN_ANY_LANGUAGE
            or family(label) == "distress"
            or (label in intents and family(label) == "question" and label not in (LANGUAGE, UNANSWERED))
            or (label == "human" and wanted not in state.languages)
        )
        rest = Heard(
            kept,
            slots={name: value for name, value in heard.slots.items() if not isinstance(value, str)},
            questions=tuple(one for one in heard.questions if one.label in kept),
            maybe_opt_out=heard.maybe_opt_out,
        )
        if wanted not in state.languages:
            return state, replace(rest, intents=(LANGUAGE if LANGUAGE in intents else UNANSWERED, *kept))
        return await self._granted(state, wanted or ""), replace(rest, intents=kept or _AGAIN)

    async def _kit(self, state: State, language: str) -> Kit:
        return self._tongues.under(state.variants, await self._tongues.ready(language)).kit

    async def _granted(self, state: State, language: str) -> State:
        kit = await self._kit(state, language)
        state = replace(_carried_over(state, kit, is_retold=True), chose_language=True, misses=0)
        if state.stage == "greeting":
            return state  # the opening, said again, is answer enough
        return replace(state, gist=(*kit.wording.sentences("switched", {}), *state.gist[:1]))


def _carried_over(state: State, kit: Kit, *, is_retold: bool) -> State:
    """`state` in the language of `kit`. With `is_retold`, the last reply is taken as not understood."""

    def reworded(sentences: tuple[Sentence, ...], *, notices: bool) -> tuple[Sentence, ...]:
        """A line that quotes the caller's details is left to the stage that says it."""
        lines = dict.fromkeys(one.line for one in sentences if one.notice == notices)
        fixed = (line for line in lines if line in kit.pack.lines and not kit.wording.needs(line))
        return tuple(one for line in fixed if line != "switched" for one in kit.wording.sentences(line, {}))

    untold = {one.line for one in state.last} if is_retold else set()
    if state.stage == "greeting":
        untold |= {line for line in state.told_now if line in kit.pack.lines and kit.pack.lines[line].notice}
    if state.is_over:
        last = reworded(state.last, notices=False)
    else:
        last = reworded(state.last if is_retold else state.unheard, notices=True)
    return replace(
        state,
        language=kit.pack.language,
        earlier=state.history,
        told=state.told_now - untold,
        last=last,
        heard=len(last) if state.is_over else 0,
        question_end=int(is_retold or not state.question_heard),
        gist=reworded(state.gist, notices=False),
    )
