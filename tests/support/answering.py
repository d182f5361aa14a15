"""The whole bot on an outbound call, from the moment that it is answered, with the test as the callee."""

import asyncio
import contextlib
import time
from datetime import timedelta

import numpy as np

from app.bot import Bot
from speech.audio import RATE_HZ, to_pcm, whole_frames
from speech.voice_cache import VoiceCache
from telephony.caller import on_the_line
from telephony.sip import SipEndpoint, dial
from tests.support.rig import Call


def beep(*hertz, seconds=0.4):
    times = np.arange(round(seconds * RATE_HZ)) / RATE_HZ
    return whole_frames(to_pcm(sum(0.2 * np.sin(2 * np.pi * one * times) for one in hertz or [1000])))


class Callee(Call):
    talk = None

    async def play(self, *script):
        """Each part is text to say, audio, or seconds to wait."""
        for part in script:
            await (asyncio.sleep(part) if isinstance(part, int | float) else self.say(part))

    async def until_hung_up(self):
        """The bot's speech from here on."""
        replies = []
        while reply := await self.caller.listen(limit_s=90):
            replies.append(reply)
        return replies


@contextlib.asynccontextmanager
async def answered(
    rig, lead=None, *, engines=None, through=lambda line: line, settings=None, records=None, **call_out
):
    """Which end sent the INVITE makes no difference to a line. `talk` is set once the block has hung up."""
    callee, began, engines = Callee(rig), time.monotonic(), engines or rig.engines
    settings = rig.settings.model_copy(update={"sip_port": 0, **(settings or {})})
    voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, settings.cache_dir)

    class Ringing(Bot):
        async def converse(self, line):
            callee.talk = await self.call_out(through(line), lead or {"name": "Priya"}, **call_out)

    def clock():
        return rig.now + timedelta(seconds=time.monotonic() - began)

    async with (
        contextlib.aclosing(voice),
        SipEndpoint(
            settings, Ringing(settings, engines, voice, records or callee.record, clock, callee.note)
        ) as sip,
        dial("127.0.0.1", sip.port, number="+919876543210") as line,
        on_the_line(line) as callee.caller,
    ):
        yield callee
