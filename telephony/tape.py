"""A line that records both sides as they pass. It only copies bytes, and hands them over a part at a time."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import closing, contextmanager

import numpy as np

from speech.audio import RATE_HZ, seconds
from telephony.dialogue import Dialogue, Ledger
from telephony.line import Audio, KeyPress, Line
from telephony.rtp.g711 import PCMU

_PART_S = 30.0
_JITTER_S = 0.2  # audio that is later than this follows a silence
_MOST_AHEAD_S = 5.0  # a far end that sends faster than it speaks must not fill the memory
# A caller may still be saying a secret after the bot has begun to answer it.
_SECRET_LINGERS_S = 3.0


def _bytes(duration_s: float) -> int:
    return 2 * round(duration_s * RATE_HZ)


class Tape:
    def __init__(self, line: Line, is_secret: Callable[[], bool], keep: Callable[[bytes], None]) -> None:
        """`keep` is given mu-law, the caller's and the bot's samples by turns."""
        self._line, self._is_secret, self._keep = line, is_secret, keep
        self._caller, self._bot = bytearray(), bytearray()
        self._part_began, self._deaf_until = time.monotonic(), 0.0

    @property
    def number(self) -> str:
        return self._line.number

    async def events(self) -> AsyncIterator[Audio | KeyPress]:
        async for event in self._line.events():
            if isinstance(event, Audio):
                self._hear(event.pcm)
            yield event

    async def play(self, pcm: bytes) -> None:
        _pad(self._bot, self._now_s())
        self._bot += pcm
        await self._line.play(pcm)

    async def stop(self) -> float:
        del self._bot[_bytes(self._now_s()) :]
        return await self._line.stop()

    async def drain(self) -> None:
        await self._line.drain()

    async def hang_up(self) -> None:
        await self._line.hang_up()

    def close(self) -> None:
        self._hand_over(self._now_s())

    def _hear(self, pcm: bytes) -> None:
        now_s = self._now_s()
        if self._is_secret():
            self._deaf_until = time.monotonic() + _SECRET_LINGERS_S
        ahead_s = len(self._caller) / _bytes(1) - now_s
        if time.monotonic() >= self._deaf_until and ahead_s < _MOST_AHEAD_S:
            if ahead_s < -_JITTER_S - seconds(pcm):
                _pad(self._caller, now_s - seconds(pcm))
            self._caller += pcm

    def _now_s(self) -> float:
        """How far into the present part it is."""
        while time.monotonic() - self._part_began > _PART_S + 2 * _JITTER_S:
            self._hand_over(_PART_S)
        return time.monotonic() - self._part_began

    def _hand_over(self, duration_s: float) -> None:
        sides, size = [], _bytes(duration_s)
        for side in (self._caller, self._bot):
            _pad(side, duration_s)
            sides.append(np.frombuffer(side[:size], np.int16))
            del side[:size]
        self._part_began += duration_s
        self._keep(PCMU.encode(np.stack(sides, axis=1).tobytes()))


@contextmanager
def taped(line: Line, dialogue: Dialogue, ledger: Ledger) -> Iterator[Line]:
    """The line itself, unless the call is one that is recorded."""
    if "recording" not in dialogue.turn.state.can:
        yield line
        return
    with closing(Tape(line, lambda: dialogue.turn.expecting.secret, ledger.keep_audio)) as tape:
        yield tape


def _pad(side: bytearray, until_s: float) -> None:
    side += bytes(max(0, _bytes(until_s) - len(side)))
