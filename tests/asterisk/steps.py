"""Steps that the tests of this folder share."""

import asyncio
import contextlib
import os
import sys
from subprocess import PIPE

import pytest

from telephony.ari import AriEndpoint
from telephony.sip import CallRefused
from tests.support.fetch import LAUNCHERS
from tests.support.switchboard import eventually, hear, tone


@contextlib.asynccontextmanager
async def bot(asterisk, board, **settings):
    async with AriEndpoint(asterisk.settings(**settings), board) as endpoint:
        await eventually(lambda: endpoint.connected)
        yield endpoint


@contextlib.asynccontextmanager
async def bot_process(asterisk, script, *arguments):
    """A bot that can be killed, once its script has printed "ready"."""
    command = [sys.executable, "-c", script, *arguments]
    env = os.environ | asterisk.env
    process = await asyncio.create_subprocess_exec(*command, env=env, cwd=LAUNCHERS.parent, stdout=PIPE)
    try:
        while (said := await process.stdout.readline()) != b"ready\n":
            assert said
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


class EventLink:
    """Relays ARI's connections, and can break the event socket alone."""

    def __init__(self, asterisk):
        self._target = asterisk.host, asterisk.ari_port
        self._events = []
        self._relays = []
        self._half_open, self._far_ends = [], {}
        self.up = True
        self.deaf = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self.close_forgotten()
        await asyncio.wait(self._relays)

    def cut(self):
        self.up = self.deaf = False
        while self._events:
            self._events.pop().close()

    def forget(self):
        """As a firewall does: the present event socket carries nothing more, and neither end is told."""
        self._half_open += self._events

    def close_forgotten(self):
        for writer in self._half_open:
            writer.close()
            self._far_ends[writer].close()

    async def _relay(self, reader, writer):
        self._relays.append(asyncio.current_task())
        try:
            far_reader, far_writer = await asyncio.open_connection(*self._target)
        except ConnectionError:
            writer.close()
            return

        async def copy(source, sink):
            with contextlib.suppress(ConnectionError):
                while data := await source.read(65536):
                    if data.startswith(b"GET /ari/events"):
                        if not self.up:
                            break
                        self._events.append(writer)
                        self._far_ends[writer] = far_writer
                    if not (writer in self._half_open or (self.deaf and sink in self._events)):
                        sink.write(data)
            if writer not in self._half_open:
                sink.close()

        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))


async def echoes(line):
    await line.play(tone(500, 3))
    await hear(line, 500, frames=5)
    await line.stop()
    return True


async def leftovers(asterisk, expected=0):
    """Asterisk's channels and bridges, once there are as many as expected or patience has run out."""
    found = None

    async def settled():
        nonlocal found
        found = await asyncio.to_thread(asterisk.leftovers)
        return len(found) == expected

    with contextlib.suppress(TimeoutError):
        await eventually(settled)
    return found


async def refusal(call):
    with pytest.raises(CallRefused) as refused:
        async with call:
            pass
    return refused.value.status
