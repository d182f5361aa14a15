"""A simulated customer, who knows what to answer only from the audio that it hears."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, utils

from speech.audio import FRAME_BYTES, RATE_HZ, frame_powers, to_samples
from speech.stt import Recognizer
from speech.tts import Synthesizer, Voice
from telephony.caller import VOICED, Caller

_QUESTION_S = 10
_LEAST_LIKENESS = 78
MAX_TURNS = 25
_WAIT_FOR_QUESTION_S = 5.0


@dataclass(frozen=True)
class Answered:
    """The far end began to speak, so long after the customer's last word."""

    delay_s: float | None  # None for the opening, or if it began before the customer had finished


@dataclass(frozen=True)
class Answering:
    text: str


def ending_voiced(pcm: bytes) -> bytes:
    """Cut after the last voiced frame, which is where a reply's delay starts."""
    return pcm[: (np.flatnonzero(frame_powers(to_samples(pcm)) > VOICED)[-1] + 1) * FRAME_BYTES]


def utter(synthesizer: Synthesizer, text: str, voice: Voice) -> bytes:
    return ending_voiced(b"".join(piece.pcm for piece in synthesizer.speak(text, voice)))


def question_in(pcm: bytes, recognizer: Recognizer, questions: Mapping[str, str]) -> str | None:
    """Which question is near the end of a reply. `questions` gives the line of each wording."""
    heard = utils.default_process(recognizer.transcribe(to_samples(pcm)[-_QUESTION_S * RATE_HZ :]).text)
    likeness, line = max(
        (fuzz.partial_ratio(utils.default_process(wording), heard.ljust(len(wording))), line)
        for wording, line in questions.items()
    )
    return line if likeness >= _LEAST_LIKENESS else None


async def hold_call(
    caller: Caller,
    answer: Callable[[bytes], Awaitable[tuple[str, bytes]]],
    asks: Callable[[bytes], object] = bool,
) -> AsyncIterator[Answered | Answering]:
    """Answer each reply until the far end hangs up or stops replying. `answer` gives text and its audio.

    A reply in which `asks` finds no question may only have paused, so it is given time to go on.
    """
    for turn in range(MAX_TURNS):
        if (began := await caller.first_sound()) is None:
            return
        yield Answered(began - caller.spoke_until if turn and not caller.talked_over else None)
        reply = await caller.listen()
        while reply and not asks(reply.pcm) and (more := await caller.listen(_WAIT_FOR_QUESTION_S)):
            reply = more
        if reply is None or caller.hung_up:
            return
        text, pcm = await answer(reply.pcm)
        yield Answering(text)
        await caller.say(pcm)
