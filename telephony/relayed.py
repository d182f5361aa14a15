"""A `Line` that a browser or another process plays. The player holds the queue of audio, and we its clock."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from speech.audio import FRAME_BYTES, seconds
from telephony.inbox import Inbox
from telephony.line import Audio, KeyPress

# More is asked for this long before the player runs out, to cover the network's jitter.
_LEAD_S = 0.02


class RelayedLine:
    number = ""

    def __init__(self, send: Callable[[bytes], None], flush: Callable[[], None]) -> None:
        """`flush` has the player drop the audio that it has been sent."""
        self._send, self._flush, self._inbox = send, flush, Inbox()
        self._sounds_until, self._stopped = 0.0, asyncio.Event()

    def hear(self, pcm: bytes) -> None:
        """A last frame that is not whole is dropped."""
        for end in range(FRAME_BYTES, len(pcm) + 1, FRAME_BYTES):
            self._inbox.put(Audio(pcm[end - FRAME_BYTES : end]))

    def press(self, key: str) -> None:
        self._inbox.put(KeyPress(key))

    def events(self) -> AsyncIterator[Audio | KeyPress]:
        return self._inbox

    async def play(self, pcm: bytes) -> None:
        if not self._inbox.closed:
            self._sounds_until = max(self._sounds_until, time.monotonic()) + seconds(pcm)
            self._stopped.clear()
            self._send(pcm)

    async def stop(self) -> float:
        unheard_s, self._sounds_until = max(0, self._sounds_until - time.monotonic()), 0
        self._stopped.set()
        self._flush()
        return unheard_s

    async def drain(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._sounds_until - _LEAD_S - time.monotonic()):
                await self._stopped.wait()

    async def hang_up(self) -> None:
        self.close()

    def close(self) -> None:
        self._inbox.close()
        self._stopped.set()
