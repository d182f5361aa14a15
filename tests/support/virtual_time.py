"""An event loop whose clock jumps to the next timer, so that a minute's call takes a second and never varies.

Sockets are real: on loopback a datagram can be read as soon as it has been sent.
"""

import asyncio
import functools
import selectors
import time
from unittest import mock

from aiosqlite import Connection

from inference.pool import Pool
from speech.piper import PiperSynthesizer

JOB_S = 0.04


class _Jumping(selectors.DefaultSelector):
    now = 1000.0
    in_threads = 0  # the clock stands still for the database, and for other work in threads

    def standing_still_for(self, work):
        async def waited_for(*arguments, **named):
            self.in_threads += 1
            try:
                return await work(*arguments, **named)
            finally:
                self.in_threads -= 1

        return waited_for

    def select(self, timeout=None):
        if timeout is None or (timeout and self.in_threads):
            return super().select()
        if not (events := super().select(0)):
            self.now += timeout + 1e-6
        return events


class _VirtualLoop(asyncio.SelectorEventLoop):
    pass


_speak = PiperSynthesizer.speak
_spoken = functools.cache(lambda *given: list(_speak(*given)))


def _speak_once(synthesizer, text, voice):
    """With no variation a sentence always sounds the same, and rendering is half of a test's time."""
    yield from (_speak if voice.variation else _spoken)(synthesizer, text, voice)


def run_virtually(work):
    """`asyncio.run`, which also fails if a task is left running."""

    async def watched():
        result = await work
        await asyncio.sleep(0.1)
        assert asyncio.all_tasks() == {asyncio.current_task()}
        return result

    selector = _Jumping()
    with (
        mock.patch.object(time, "monotonic", lambda: selector.now),
        mock.patch.object(asyncio, "to_thread", selector.standing_still_for(asyncio.to_thread)),
        mock.patch.object(Connection, "_execute", selector.standing_still_for(Connection._execute)),
        mock.patch.object(Connection, "_connect", selector.standing_still_for(Connection._connect)),
        mock.patch.object(Connection, "close", selector.standing_still_for(Connection.close)),
        mock.patch("privacy.redactor._queue", lambda: EitherClockPool(0)),
        mock.patch.object(PiperSynthesizer, "speak", _speak_once),
        asyncio.Runner(loop_factory=lambda: _VirtualLoop(selector)) as runner,
    ):
        return runner.run(watched())


class EitherClockPool(Pool):
    """On the virtual clock, every job takes the same time."""

    async def run(self, work, due=None, long=False):
        if not isinstance(asyncio.get_running_loop(), _VirtualLoop):
            return await super().run(work, due, long)
        await asyncio.sleep(JOB_S)
        return work()
