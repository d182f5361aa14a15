"""Rings a person for a caller and briefs them, while the caller hears a ringing tone."""

import asyncio

import numpy as np
import structlog

from speech.audio import RATE_HZ, to_pcm
from telephony.ari.client import AriError
from telephony.ari.leg import Ending, Leg
from telephony.ari.media import Media

log = structlog.get_logger()

_TONE_HZ = 400
_TONE_LEVEL = 0.25
_CADENCE_S = (0.4, 0.2, 0.4, 2.0)  # on, off, on, off


def _ringing_tone() -> bytes:
    is_on = np.concatenate([np.full(round(RATE_HZ * s), at % 2 == 0) for at, s in enumerate(_CADENCE_S)])
    wave = _TONE_LEVEL * np.sin(2 * np.pi * _TONE_HZ * np.arange(len(is_on)) / RATE_HZ)
    return to_pcm((wave * is_on).astype(np.float32))


async def _ring(media: Media) -> None:
    tone = _ringing_tone()
    while True:
        await media.play(tone)
        await asyncio.sleep(sum(_CADENCE_S))


async def put_through(caller: Leg, person: Leg, summary: bytes) -> bool:
    """The person takes the bot's place in the caller's bridge, or else is hung up, however this ends."""
    caller.partner = person
    ringing = asyncio.create_task(_ring(caller.media), name="ringing tone")
    try:
        if await person.ready():
            await person.media.play(summary)
            await person.media.drain()
            await person.enter(caller.bridge_id)
        if not person.ending:
            caller.hand_to(person)
            person.hand_to(caller)
    except (AriError, TimeoutError) as error:
        log.warning("ari transfer failed", reason=str(error) or "Asterisk sent no event")
    finally:
        ringing.cancel()
        if not caller.transferred:
            caller.partner = None
            person.end(Ending.HANG_UP)
            await caller.media.stop()
    return caller.transferred
