"""Plays recorded turns, with their real pauses, to the whole bot over SIP on the virtual clock."""

import asyncio
import time
from itertools import cycle, pairwise
from pathlib import Path

from benchmarks.calls import Figures
from benchmarks.recordings import recordings
from tests.support.rig import Rig

# The recordings answer other questions than ours, so each is played after one of these in turn.
_QUESTIONS = ("interest", "lender", "amount", "rate", "check", "visit", "when")
_SETTLE_S = 3


async def pauses(rig: Rig, data: Path) -> Figures:
    clips = recordings(data / "bank-calls")
    in_pieces, spoken_in = 0, list[bool]()
    for clip, question in zip(clips, cycle(_QUESTIONS)):
        async with rig.call(question) as call:
            began, opening = time.monotonic(), call.state
            await call.say(clip.pcm)
            await asyncio.sleep(_SETTLE_S)
        starts = [at - began for before, at in pairwise(call.caller.voiced) if at - before > 0.5]
        for (_, end, _), (start, _, _) in pairwise(clip.labels["segments"]):
            spoken_in.append(any(end <= at <= start for at in starts))
        # A reply that follows a roll-back starts from the same state as the one that it replaces.
        in_pieces += any(before != opening for before in call.answered)
    return {
        "turns": len(clips),
        "in_pieces": in_pieces,
        "pauses": len(spoken_in),
        "spoken_in_percent": 100 * sum(spoken_in) / len(spoken_in),
    }
