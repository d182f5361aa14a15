"""The simulated caller's end of a line: it speaks, listens, times the replies and records the call."""

import asyncio
import math
import time
import wave
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from config.background import alongside
from speech.audio import FRAME_S, RATE_HZ, power, seconds, to_samples
from telephony.line import Audio, Line

VOICED = power(-45)
"""Both ends of a delay are packets at least this loud."""

_TURN_ENDS_S = 0.7
_REPLY_LIMIT_S = 15.0
_STILL_SPEAKING_S = 0.15


@dataclass
class Track:
    """Audio, and when each piece of it was sent or arrived."""

    pieces: list[tuple[float, bytes]] = field(default_factory=list)

    def since(self, start: float) -> bytes:
        """End to end as they were sent, however late they came."""
        return b"".join(piece for at, piece in self.pieces if at >= start)

    def between(self, start: float, end: float) -> bytes:
        """Laid out in time, with silence where no packet came."""
        pcm = bytearray()
        for at, piece in self.pieces:
            if start <= at <= end:
                if (behind := round((at - start - seconds(bytes(len(pcm)))) / FRAME_S)) > 2:
                    pcm += bytes(behind * round(2 * RATE_HZ * FRAME_S))
                pcm += piece
        return bytes(pcm)


@dataclass(frozen=True)
class Reply:
    pcm: bytes
    began: float
    ended: float


class Caller:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.began = time.monotonic()
        self.sent, self.received = Track(), Track()
        self.voiced: list[float] = []  # when each voiced packet arrived
        self.spoke_until = self.began
        self.hung_up = False
        self._listened = 0
        self._news = asyncio.Event()

    async def say(self, pcm: bytes) -> None:
        """Returns when the last packet has gone. To time a reply by it, end `pcm` on a voiced frame."""
        self.sent.pieces.append((time.monotonic(), pcm))
        await self.line.play(pcm)
        await self.line.drain()
        self.spoke_until = time.monotonic()
        self._listened = len(self.voiced)

    @property
    def talked_over(self) -> bool:
        """Whether the far end was speaking as the caller finished. What follows is then no reply."""
        return self._listened > 0 and self.spoke_until - self.voiced[self._listened - 1] < _STILL_SPEAKING_S

    async def first_sound(self, limit_s: float = _REPLY_LIMIT_S) -> float | None:
        """When the first voiced packet that has not been listened to arrived; None if none comes."""
        try:
            async with asyncio.timeout(limit_s):
                while len(self.voiced) == self._listened and not self.hung_up:
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            return None
        return self.voiced[self._listened] if len(self.voiced) > self._listened else None

    async def listen(self, limit_s: float = _REPLY_LIMIT_S, quiet_s: float = _TURN_ENDS_S) -> Reply | None:
        """What the far end says next, up to a pause of `quiet_s`."""
        if (began := await self.first_sound(limit_s)) is None:
            return None
        while not self.hung_up and (left := self.voiced[-1] + quiet_s - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)
        self._listened = len(self.voiced)
        return Reply(self.received.between(began, self.voiced[-1] + 2 * FRAME_S), began, self.voiced[-1])

    def save(self, path: Path) -> None:
        """A stereo WAV, with the caller on the left and the far end on the right."""
        sides = [
            np.frombuffer(track.between(self.began, math.inf), np.int16)
            for track in (self.sent, self.received)
        ]
        length = max(len(side) for side in sides)
        with path.open("wb") as file, wave.open(file, "wb") as recording:
            recording.setparams((2, 2, RATE_HZ, 0, "NONE", ""))
            recording.writeframes(
                np.stack([np.pad(side, (0, length - len(side))) for side in sides], 1).tobytes()
            )

    async def _receive(self) -> None:
        async for event in self.line.events():
            if isinstance(event, Audio):
                now, samples = time.monotonic(), to_samples(event.pcm)
                self.received.pieces.append((now, event.pcm))
                if samples @ samples > VOICED * len(samples):
                    self.voiced.append(now)
                    self._news.set()
        self.hung_up = True
        self._news.set()


@asynccontextmanager
async def on_the_line(line: Line) -> AsyncIterator[Caller]:
    caller = Caller(line)
    async with alongside(caller._receive()):
        yield caller
