"""Whole calls through Asterisk, so many at once, timed at the callers."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import pairwise

from benchmarks.customers import Customer
from config.timing import Timing
from speech.audio import FRAME_S, to_samples
from telephony.caller import Caller, on_the_line
from telephony.ear import Ear
from telephony.sip import CallRefused
from tests.support.asterisk import Asterisk

_RAMP_S_PER_CALL = 1.5
_LONGEST_RAMP_S = 36
_UNANSWERED_S = 10
_MAX_TURNS = 20
_PEER_QUESTIONS = ("ask_interest", "ask_lender", "ask_amount", "ask_rate", "ask_check", "ask_visit")
_SILENT_PEAK = 1e-3
# The bot sends its gap between sentences as digital silence. Speech never holds this much of it.
_GAP_FRAMES = 8
_ROLLBACK_S = Timing().rollback_ms / 1000 - 2 * FRAME_S


@dataclass
class Run:
    """A turn that is unanswered, or that the bot talks over, has an infinite delay."""

    counts_from: float
    delays_s: list[float] = field(default_factory=list)
    holes_s: list[float] = field(default_factory=list)
    gaps_s: list[float] = field(default_factory=list)
    finished: list[Customer] = field(default_factory=list)
    refused: int = 0

    async def time_reply(self, caller: Caller, answer: bytes) -> None:
        await caller.say(answer)
        began = await caller.first_sound(_UNANSWERED_S)
        if caller.spoke_until >= self.counts_from:
            missed = began is None or caller.talked_over
            self.delays_s.append(math.inf if missed else began - caller.spoke_until)

    def find_holes(self, caller: Caller, began: float, ended: float) -> None:
        """Asterisk sends no packet while it has no audio from the bot, so a late packet marks a hole."""
        packets = [piece for piece in caller.received.pieces if began <= piece[0] <= ended]
        silent_frames, missing_s = 0, 0.0
        for (before, _), (at, pcm) in pairwise(packets):
            missing_s += at - before - FRAME_S
            if abs(to_samples(pcm)).max() < _SILENT_PEAK:
                silent_frames += 1
                continue
            # What follows an effect is a new sentence, which waits for the end of the roll-back window.
            awaited_effect = missing_s > 2 * FRAME_S and at - missing_s <= began + _ROLLBACK_S <= at
            if silent_frames >= _GAP_FRAMES or awaited_effect:
                self.gaps_s.append(silent_frames * FRAME_S + missing_s)
            elif missing_s > FRAME_S:
                self.holes_s.append(missing_s)
            silent_frames, missing_s = 0, 0.0


Talk = Callable[[Run, Caller, Customer], Awaitable[None]]


def with_the_bot(ear: Ear) -> Talk:
    async def talk(run: Run, caller: Caller, customer: Customer) -> None:
        for _ in range(_MAX_TURNS):
            if (reply := await caller.listen()) is None:
                return
            run.find_holes(caller, reply.began, reply.ended)
            if caller.hung_up:
                return
            if question := ear.question_in(caller.received.since(reply.began)):
                await run.time_reply(caller, customer.answer(question))
            elif await caller.first_sound(2) is None and not caller.hung_up:
                await run.time_reply(caller, customer.answer("otherwise"))
            elif not caller.hung_up:
                run.gaps_s.append(caller.voiced[-1] - reply.ended)

    return talk


async def with_the_peer(run: Run, caller: Caller, customer: Customer) -> None:
    await caller.listen()
    for question in _PEER_QUESTIONS:
        await run.time_reply(caller, customer.answer(question))
        await caller.listen(limit_s=0.1)


async def hold_calls(
    asterisk: Asterisk, extension: str, talk: Talk, customers: list[Customer], at_once: int, rounds: int
) -> Run:
    """Lanes start in turn and redial until each has made `rounds` calls. Turns count once all are up."""
    ramp_s = min(_LONGEST_RAMP_S, _RAMP_S_PER_CALL * (at_once - 1))
    run, done = Run(time.monotonic() + ramp_s), [0] * at_once
    enough = asyncio.Event()

    async def lane(index: int) -> None:
        await asyncio.sleep(ramp_s * index / at_once)
        for customer in customers[index::at_once]:
            try:
                async with asterisk.dial(customer.number, to=extension) as line, on_the_line(line) as caller:
                    await talk(run, caller, customer)
            except CallRefused:
                run.refused += 1
            run.finished.append(customer)
            done[index] += 1
            if min(done) >= rounds:
                enough.set()
                return

    async with asyncio.TaskGroup() as group:
        lanes = [group.create_task(lane(index)) for index in range(at_once)]
        await enough.wait()
        for task in lanes:
            task.cancel()
    return run
