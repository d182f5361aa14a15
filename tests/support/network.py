"""A bad network and a bad line, the same on every run."""

import asyncio
import random

from speech.audio import FRAME_BYTES, FRAME_S, power, to_pcm, to_samples
from telephony.rtp.g711 import PCMU

RTP_HEADER_BYTES = 12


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


def echo(caller, *, decibels, delay_s):
    """Mix what the caller hears into what it sends, as a speakerphone or a hybrid does."""
    transmit, loop = caller.line.rtp.transmit, asyncio.get_running_loop()
    echoed = 0

    def transmit_with_echo(packet):
        nonlocal echoed
        header, payload = packet[:RTP_HEADER_BYTES], packet[RTP_HEADER_BYTES:]
        pieces = caller.received.pieces
        if (
            2 * len(payload) == FRAME_BYTES
            and echoed < len(pieces)
            and pieces[echoed][0] + delay_s <= loop.time()
        ):
            returned = to_samples(pieces[echoed][1]) * power(decibels) ** 0.5
            payload = PCMU.encode(to_pcm(to_samples(PCMU.decode(payload)) + returned))
            echoed += 1
        transmit(header + payload)

    caller.line.rtp.transmit = transmit_with_echo
