"""Rings a person for a caller, who hears a ringing tone meanwhile."""

import asyncio
import contextlib

import numpy as np

from speech.audio import RATE_HZ, to_pcm
from telephony.ari.client import AriClient
from telephony.ari.media import Media

_TONE_HZ = 400
_TONE_LEVEL = 0.25
_CADENCE_S = (0.4, 0.2, 0.4, 2.0)  # on, off, on, off


def _ringing_tone() -> bytes:
    is_on = np.concatenate([np.full(round(RATE_HZ * s), at % 2 == 0) for at, s in enumerate(_CADENCE_S)])
    wave = _TONE_LEVEL * np.sin(2 * np.pi * _TONE_HZ * np.arange(len(is_on)) / RATE_HZ)
    return to_pcm((wave * is_on).astype(np.float32))


class PersonLeg:
    def __init__(self, client: AriClient, channel_id: str) -> None:
        self.id = channel_id
        self.rung = False
        self._client = client
        self._answered = False
        self._decided = asyncio.Event()

    def decide(self, *, answered: bool) -> None:
        self._answered = answered
        self._decided.set()

    async def ring(self, target: str, ring_s: int, number: str, media: Media) -> bool:
        """Whether they answered. If not, their phone has stopped ringing."""
        self.rung, tone = True, _ringing_tone()
        try:
            await self._client.post(
                "channels",
                self.id,
                endpoint=target,
                app=self._client.app,
                callerId=number,
                formats="ulaw,alaw",  # left to itself, Asterisk picks a rate that it cannot bridge to a phone
                timeout=str(ring_s),
            )
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(ring_s):
                    while not self._decided.is_set():
                        await media.play(tone)
                        with contextlib.suppress(TimeoutError):
                            await asyncio.wait_for(self._decided.wait(), sum(_CADENCE_S))
            await media.stop()
            return self._answered
        finally:
            if not self._answered:
                await self._client.delete("channels", self.id)
