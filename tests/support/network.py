"""A bad network, the same on every run."""

import asyncio
import random

from speech.audio import FRAME_S


def impair(line, *, loss=0.0, reorder=0.0, jitter_s=0.0, seed=0):
    """Spoil the RTP that a dialled line sends from now on.

    `loss` and `reorder` are shares of packets. Each packet is delayed by up to `jitter_s`, and a
    reordered one by a frame and a half more, so that the next overtakes it.
    """
    chance = random.Random(seed)
    transmit = line.rtp.transmit
    loop = asyncio.get_running_loop()

    def transmit_badly(packet):
        lost, overtaken = chance.random() < loss, chance.random() < reorder
        delay_s = chance.uniform(0, jitter_s) + overtaken * 1.5 * FRAME_S
        if not lost:
            loop.call_later(delay_s, transmit, packet)

    line.rtp.transmit = transmit_badly
