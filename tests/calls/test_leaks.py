"""Nothing of a call may outlive it."""

import asyncio
import contextlib
import gc
from collections import Counter

import psutil

from app.bot import open_bot
from app.records import open_records
from telephony.caller import on_the_line
from telephony.sip import SipEndpoint, dial

OURS = {"agent", "app", "asyncio", "_asyncio", "privacy", "speech", "storage", "telephony"}
# What caches hold, each of which has a bound.
CACHED = {"Clip", "Spoken", "Event", "_Scan", "Mention", "Means", "Sentence", "TimerHandle"}


def alive():
    gc.collect()
    kinds = Counter(map(type, gc.get_objects()))
    ours = {
        kind.__name__: count for kind, count in kinds.items() if str(kind.__module__).split(".")[0] in OURS
    }
    return Counter(ours), psutil.Process().num_fds()


async def test_calls_that_end_in_every_way_leave_no_object_task_or_descriptor(rig, tmp_path):
    async def ring(number, *steps):
        async with (
            dial("127.0.0.1", sip.port, number=f"+9198000{number:05}") as line,
            on_the_line(line) as caller,
        ):
            for step in steps:
                if isinstance(step, bytes):
                    await caller.say(step)
                else:
                    await (line.press(step) if isinstance(step, str) else asyncio.sleep(step))

    async def calls(first):
        speech = rig.speech("Please stop calling me.")
        await asyncio.gather(
            ring(first),
            ring(first + 1, 2, speech[: len(speech) // 640 * 320]),
            ring(first + 2, 2, speech, 8),
            ring(first + 3, 4.5, "1", 1.5, "1", 1.5, f"{first + 90}000#", 1.5, "24#", 1),
        )
        await asyncio.sleep(70)  # SIP's transactions and the heartbeat have run out

    settings = rig.settings.model_copy(update={"data_dir": tmp_path, "sip_port": 0})
    async with contextlib.AsyncExitStack() as stack:
        records = await stack.enter_async_context(open_records(settings, lambda: rig.now))
        bot = await stack.enter_async_context(open_bot(settings, rig.engines, records, lambda: rig.now))
        sip = await stack.enter_async_context(SipEndpoint(settings, bot))
        await calls(0)
        objects, descriptors = alive()
        await calls(10)
        later_objects, later_descriptors = alive()
        assert {name: count for name, count in (later_objects - objects).items() if name not in CACHED} == {}
        assert later_descriptors <= descriptors
        assert Counter(call.outcome for call in await records.recent(9))["opted_out"] >= 2
