"""An answered leg as a `Line`."""

import asyncio
from collections.abc import AsyncIterator, Callable

from telephony.ari.dialled import DialledLeg
from telephony.ari.leg import Ending, Leg
from telephony.ari.transfer import put_through
from telephony.calls import GOODBYE_TAIL_S
from telephony.line import Audio, KeyPress
from telephony.trunk import Unanswered

# Starts to ring an endpoint, from a caller id, for so many seconds. Raises `Unanswered` if it cannot.
Ring = Callable[[str, str, int], DialledLeg]


class AriLine:
    def __init__(self, number: str, leg: Leg, ring: Ring, dialled: str = "") -> None:
        self.number, self.dialled = number, dialled
        self._leg = leg
        self._ring = ring

    def events(self) -> AsyncIterator[Audio | KeyPress]:
        return self._leg.inbox

    async def play(self, pcm: bytes) -> None:
        await self._leg.media.play(pcm)

    async def stop(self) -> float:
        return await self._leg.media.stop()

    async def drain(self) -> None:
        await self._leg.media.drain()

    async def transfer(self, target: str, ring_s: int, summary: bytes = b"") -> bool:
        if self._leg.ending or self._leg.partner:
            return False
        try:
            person = self._ring(target, self.number, ring_s)
        except Unanswered:
            return False
        return await put_through(self._leg, person, summary)

    async def hang_up(self) -> None:
        if self._leg.inbox.closed:
            return
        try:
            if not await self.stop():
                now = asyncio.get_running_loop().time()
                await asyncio.sleep(max(0, self._leg.media.last_audio_at + GOODBYE_TAIL_S - now))
        finally:
            self._leg.end(Ending.HANG_UP)
