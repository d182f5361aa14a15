"""A simulated customer, who knows what to answer only from the audio that it hears."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

import numpy as np

from speech.audio import FRAME_BYTES, frame_powers, to_samples
from speech.tts import Synthesizer, Voice
from telephony.caller import VOICED, Caller

MAX_TURNS = 25
_REPLY_LIMIT_S = 30.0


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


async def hold_call(
    caller: Caller,
    answer: Callable[[bytes], Awaitable[tuple[str, bytes]]],
    asks: Callable[[bytes], object],
    patience_s: float,
) -> AsyncIterator[Answered | Answering]:
    """Answer each reply until the far end hangs up or stops replying. `answer` gives text and its audio.

    A reply in which `asks` finds no question may only have paused, so it has `patience_s` to go on.
    """
    for turn in range(MAX_TURNS):
        if (began := await caller.first_sound(_REPLY_LIMIT_S)) is None:
            return
        yield Answered(began - caller.spoke_until if turn and not caller.talked_over else None)
        await caller.listen()
        while not asks(caller.received.since(began)) and await caller.listen(patience_s):
            pass
        if caller.hung_up:
            return
        text, pcm = await answer(caller.received.since(began))
        yield Answering(text)
        await caller.say(pcm)
