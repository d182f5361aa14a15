"""A sentence that is rendered while it plays."""

import asyncio

import pytest

from speech.audio import RATE_HZ, seconds
from speech.voice_cache import Clip
from telephony.playback import Cue, Playback
from tests.support.virtual_time import run_virtually

SECOND = bytes(2 * RATE_HZ)


class QueueingLine:
    played_s = 0

    async def play(self, pcm):
        self.played_s += seconds(pcm)

    async def drain(self):
        pass


@pytest.mark.parametrize(("rest_after_s", "ending", "played_s"), [(6, "finished", 6), (10, "failed", 5)])
def test_a_stall_is_timed_from_the_end_of_what_is_queued(rest_after_s, ending, played_s):
    async def play():
        line, clip, endings = QueueingLine(), Clip(), []
        finished, failed = (lambda: endings.append("finished")), (lambda: endings.append("failed"))
        playback = Playback(line, 0.2, asyncio.create_task, finished, failed)
        with clip.filling():
            clip.add(5 * SECOND, ())
            playback.say([Cue(clip)], lambda: None)
            await asyncio.sleep(rest_after_s)
            clip.add(SECOND, ())
        await playback.finished()
        return endings, line.played_s

    assert run_virtually(play()) == ([ending], played_s)
