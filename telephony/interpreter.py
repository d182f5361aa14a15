"""Hears a turn in the call's language, and again in another if it may have been in that."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from agent.effects import OptOut
from agent.state import State
from agent.turn import Said, Turn
from language.reading import Reading
from speech.hearing import Hearing, HearingError
from speech.listener import Stretch
from speech.stt import Transcript, bare_words

ENGLISH = "en"

# An English model is this confident of English, and seldom of anything else.
_SURELY_ENGLISH = 0.55
_PLAINLY_ENGLISH = 0.8  # and never this
_GUESSING = 0.3
_GUESSING_WHEN_BUSY = 0.45
_DOUBTFUL = 0.45  # in another language
_SURE_CHANCE = 0.7  # by the recogniser that tells languages apart
_LEAST_WORDS = 3
_WORDS_TO_OVERRULE = 5  # a turn that made sense in the language of the call
_LEAST_SPEECH_S = 0.7
# Most turns that make no sense are only unfinished, and a second hearing of each would slow every call.
_PATIENCE_S = 0.45
_SECOND_DUE_S = 1.3
_SECOND_LIMIT_S = 3.0


@dataclass(frozen=True)
class Take:
    """One hearing of a turn, and the reply to it."""

    transcript: Transcript
    turn: Turn
    transcribed_at: float


Respond = Callable[[Said], Awaitable[Turn]]


class Interpreter:
    def __init__(self, hearings: Mapping[str, Hearing], in_turn: asyncio.Lock) -> None:
        """By language. English is always there, and is by far the quickest.

        All calls share `in_turn`, so that second hearings never keep every core from the voices.
        """
        self.hearings, self._in_turn = hearings, in_turn

    async def take(
        self, state: State, prompt: str, speech: Sequence[Stretch], due: float | None, respond: Respond
    ) -> Take | None:
        """None if there were no words."""
        others = [code for code in state.languages if code not in (state.language, ENGLISH)]
        hearing = self.hearings[state.language].words(speech, prompt, due)
        if state.language == ENGLISH:
            first = await _answered(heard := await hearing, respond)
            # Another language's model costs several English turns, so a busy server wants more doubt first.
            is_strained = self.hearings[ENGLISH].is_strained
            if heard.confidence >= (_GUESSING_WHEN_BUSY if is_strained else _PLAINLY_ENGLISH):
                return first
        else:
            heard, english = await asyncio.gather(hearing, self._words(ENGLISH, speech, due))
            first = await _answered(heard, respond)
            if english.confidence >= _GUESSING and len(english.text.split()) > 1:
                chances = {state.language: 1.0}  # which still lets an opt-out or a request through
                if english.confidence >= _SURELY_ENGLISH or not _is_settled(first):
                    chances = await self.hearings[state.language].chances(speech, due)
                first = await _better(state, first, english, chances, respond)
        if not others or spoken_s(speech) < _LEAST_SPEECH_S or _is_settled(first):
            return first
        if not first or first.turn.reading is not Reading.COMPLETE:
            await asyncio.sleep(min(_PATIENCE_S, speech[-1].end + _PATIENCE_S - time.monotonic()))
            due = speech[-1].end + _SECOND_DUE_S
        with suppress(TimeoutError):  # a call must not fail for want of it
            async with asyncio.timeout(_SECOND_LIMIT_S), self._in_turn:
                return await self._in_another(state, others, first, speech, due, respond)
        return first

    async def _in_another(
        self,
        state: State,
        others: Sequence[str],
        first: Take | None,
        speech: Sequence[Stretch],
        due: float | None,
        respond: Respond,
    ) -> Take | None:
        chances = await self.hearings[others[0]].chances(speech, due)
        if chances.get(state.language, 0) >= _SURE_CHANCE:
            return first
        likeliest = max(others, key=lambda code: chances.get(code, 0))
        return await _better(state, first, await self._words(likeliest, speech, due), chances, respond)

    async def first_words(self, state: State, speech: Sequence[Stretch], due: float) -> list[Transcript]:
        """Of whoever picked up, who may speak any language: as English, then as another if that is poor."""
        english = await self.hearings[ENGLISH].words(speech, "", due)
        others = [code for code in (state.language, *state.languages) if code != ENGLISH]
        if not others or english.confidence >= _SURELY_ENGLISH or spoken_s(speech) < _LEAST_SPEECH_S:
            return [english]
        if (await self.hearings[others[0]].chances(speech, due)).get(ENGLISH, 0) >= _SURE_CHANCE:
            return [english]
        return [english, await self._words(others[0], speech, due)]

    async def _words(self, language: str, speech: Sequence[Stretch], due: float | None) -> Transcript:
        """A hearing that the call can do without."""
        try:
            return await self.hearings[language].words(speech, "", due)
        except HearingError:
            return Transcript("", 0, language, 0)


def spoken_s(speech: Sequence[Stretch]) -> float:
    return sum(stretch.end - stretch.start for stretch in speech)


async def _answered(heard: Transcript, respond: Respond, language: str | None = None) -> Take | None:
    if not heard.text:
        return None
    transcribed_at = time.monotonic()
    return Take(heard, await respond(Said(heard.text, heard.confidence, language)), transcribed_at)


def _opts_out(take: Take | None) -> bool:
    return take is not None and OptOut() in take.turn.effects


def _is_settled(take: Take | None) -> bool:
    if take is None:
        return False
    least = _SURELY_ENGLISH if take.transcript.language == ENGLISH else _DOUBTFUL
    return _opts_out(take) or (take.turn.reading is Reading.COMPLETE and take.transcript.confidence >= least)


async def _better(
    state: State, first: Take | None, other: Transcript, chances: Mapping[str, float], respond: Respond
) -> Take | None:
    """`first`, unless the other language's words have the better claim."""
    own_chance, chance = (chances.get(code, 0) for code in (state.language, other.language))
    # Whisper takes an Indian accent for an Indian language, so good English stays English.
    is_english = state.language == ENGLISH and first and first.transcript.confidence >= _SURELY_ENGLISH
    made_sense = first and first.turn.reading is Reading.COMPLETE
    is_enough = len(bare_words(other.text)) >= (_WORDS_TO_OVERRULE if made_sense else _LEAST_WORDS)
    # Where the English model only guesses, its words must show that they are English.
    is_guess = other.language == ENGLISH and other.confidence < _SURELY_ENGLISH
    is_sure = chance >= _SURE_CHANCE and is_enough and not is_english and not is_guess
    second = await _answered(other, respond, other.language if is_sure else None)
    if not second or _opts_out(first):
        return first
    if is_sure or _opts_out(second) or second.turn.state.language != state.language:
        return second
    is_found = second.turn.reading is Reading.COMPLETE and not second.turn.binding
    return second if is_found and not _is_settled(first) and chance >= own_chance else first
