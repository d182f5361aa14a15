"""A caller's channel as a `Line`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from telephony.ari.media import Media
from telephony.calls import GOODBYE_TAIL_S
from telephony.inbox import Inbox
from telephony.line import Audio, KeyPress


class AriLine:
    def __init__(
        self,
        number: str,
        inbox: Inbox,
        media: Media,
        end_call: Callable[[], None],
        transfer: Callable[[str, int], Awaitable[bool]],
    ) -> None:
        self.number = number
        self.transfer = transfer
        self._inbox = inbox
        self._media = media
        self._end_call = end_call

    def events(self) -> AsyncIterator[Audio | KeyPress]:
        return self._inbox

    async def play(self, pcm: bytes) -> None:
        await self._media.play(pcm)

    async def stop(self) -> float:
        return await self._media.stop()

    async def drain(self) -> None:
        await self._media.drain()

    async def hang_up(self) -> None:
        if self._inbox.closed:
            return
        try:
            if not await self.stop():
                now = asyncio.get_running_loop().time()
                await asyncio.sleep(max(0, self._media.last_audio_at + GOODBYE_TAIL_S - now))
        finally:
            self._end_call()
