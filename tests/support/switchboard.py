"""A switchboard with no bot behind it, and test tones, for testing the adapters alone."""

import asyncio
import contextlib

import numpy as np
import psutil

from speech.audio import FRAME_SAMPLES, RATE_HZ, to_pcm, to_samples
from telephony.line import Audio

PATIENCE_S = 15


def tone(hertz, seconds):
    return to_pcm(0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE_HZ)) / RATE_HZ))


def tone_frames(pcm, hertz):
    """How many 20 ms frames of `pcm` hold that tone."""
    samples = to_samples(pcm)
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    wave = np.exp(2j * np.pi * hertz * np.arange(FRAME_SAMPLES) / RATE_HZ)
    return int((np.abs(frames @ wave) * 2 / FRAME_SAMPLES > 0.2).sum())


async def hear(line, hertz=None, frames=1):
    """Listen until so many frames of a tone have come or, without one, until the call ends."""
    heard, count = bytearray(), 0
    async with asyncio.timeout(2 * PATIENCE_S):
        async for event in line.events():
            heard += event.pcm
            if hertz and (count := count + tone_frames(event.pcm, hertz)) >= frames:
                return bytes(heard)
    assert hertz is None, f"the call ended after {count} of {frames} frames"
    return bytes(heard)


async def eventually(condition, patience_s=PATIENCE_S):
    async with asyncio.timeout(patience_s):
        while True:
            met = condition()
            if await met if asyncio.iscoroutine(met) else met:
                return
            await asyncio.sleep(0.02)


@contextlib.contextmanager
def no_socket_left():
    def sockets():
        return {(link.type, link.laddr) for link in psutil.Process().net_connections()}

    before = sockets()
    yield
    assert sockets() <= before


class FakeSwitchboard:
    """Echoes audio and notes keys, unless given another session."""

    def __init__(self, session=None, room=100):
        self.session = session or self.echo
        self.room, self.is_open = room, True
        self.reserved = self.released = 0
        self.numbers, self.dialled = [], []
        self.keys = ""

    @property
    def busy(self):
        return self.reserved - self.released

    def reserve(self):
        if self.busy >= self.room or not self.is_open:
            return False
        self.reserved += 1
        return True

    def release(self):
        self.released += 1

    async def converse(self, line):
        self.numbers.append(line.number)
        self.dialled.append(line.dialled)
        await self.session(line)

    async def echo(self, line):
        async for event in line.events():
            if isinstance(event, Audio):
                await line.play(event.pcm)
            else:
                self.keys += event.key
