"""A call's audio over chan_websocket. Asterisk paces it, so a busy event loop leaves no holes."""

import asyncio
import contextlib
import itertools
import json
import math
from collections import deque
from collections.abc import Callable

import aiohttp

from speech.audio import FRAME_BYTES, FRAME_S, seconds, whole_frames
from telephony.ari.client import Json, WebSocket
from telephony.complaints import complain
from telephony.inbox import Inbox
from telephony.line import Audio

# Asterisk takes no message over 64 KB, and discards audio once it holds 18 s.
MESSAGE_BYTES = 100 * FRAME_BYTES
WINDOW_BYTES = 500 * FRAME_BYTES
STATUS_WAIT_S = 0.5


class WebSocketMedia:
    """A mark follows each piece of audio, and Asterisk returns it when the piece has been played."""

    def __init__(self, socket: WebSocket, inbox: Inbox, on_lost: Callable[[], None]) -> None:
        self.last_audio_at = -math.inf
        self._socket = socket
        self._inbox = inbox
        self._on_lost = on_lost
        self._loop = asyncio.get_running_loop()
        self._unsent = bytearray()
        self._unplayed_bytes: dict[str, int] = {}
        self._marks = itertools.count()
        self._playing_since = 0.0
        # One writer keeps a flush in order with the audio around it, whichever task is cancelled.
        self._outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._statuses: deque[asyncio.Future[int | None]] = deque()
        self._drained = asyncio.Event()
        self._closed_at: float | None = None
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]

    async def play(self, pcm: bytes) -> None:
        if self._closed_at is None:
            self._unsent += whole_frames(pcm)
            self._fill_window()

    async def stop(self) -> float:
        unsent_s, sent_s = seconds(bytes(self._unsent)), self._estimate_queued_s()
        in_asterisk = bool(self._unplayed_bytes)
        self._unsent.clear()
        self._unplayed_bytes.clear()
        self._drained.set()
        if in_asterisk and self._closed_at is None:
            status = self._loop.create_future()
            self._statuses.append(status)
            self._command("GET_STATUS")
            self._command("FLUSH_MEDIA")
            await asyncio.wait([status], timeout=STATUS_WAIT_S)
            if status.done() and (frames := status.result()) is not None:
                sent_s = min(frames, (WINDOW_BYTES + MESSAGE_BYTES) // FRAME_BYTES) * FRAME_S
        return unsent_s + sent_s

    async def drain(self) -> None:
        if self._unplayed_bytes and self._closed_at is None:
            self._drained.clear()
            await self._drained.wait()

    def close(self) -> None:
        if self._closed_at is None:
            self._closed_at = self._loop.time()
            self._drained.set()
            while self._statuses:
                self._statuses.popleft().set_result(None)

    async def disconnect(self) -> None:
        for task in self._tasks:
            task.cancel()
        try:
            await asyncio.wait(self._tasks)
        finally:
            await self._socket.close()

    def _estimate_queued_s(self) -> float:
        """For when Asterisk can no longer be asked."""
        played_s = (self._closed_at or self._loop.time()) - self._playing_since
        return max(0.0, sum(self._unplayed_bytes.values()) / FRAME_BYTES * FRAME_S - played_s)

    def _fill_window(self) -> None:
        if not self._unplayed_bytes:
            self._playing_since = self._loop.time()
        while self._unsent and sum(self._unplayed_bytes.values()) < WINDOW_BYTES:
            piece, mark = bytes(self._unsent[:MESSAGE_BYTES]), str(next(self._marks))
            del self._unsent[:MESSAGE_BYTES]
            self._unplayed_bytes[mark] = len(piece)
            self._outbox.put_nowait(piece)
            self._command("MARK_MEDIA", correlation_id=mark)

    def _command(self, name: str, **arguments: str) -> None:
        self._outbox.put_nowait(json.dumps({"command": name, **arguments}))

    def _on_message(self, message: aiohttp.WSMessage) -> None:
        if message.type is aiohttp.WSMsgType.BINARY:
            if len(message.data) % 2:
                raise ValueError("half a sample")
            self._inbox.put(Audio(message.data))
        elif message.type is aiohttp.WSMsgType.TEXT and self._closed_at is None:
            self._on_event(message.json())

    def _on_event(self, event: Json) -> None:
        kind = event.get("event")
        if kind == "STATUS" and self._statuses:
            frames = max(0, int(event["queue_length"]))
            self._statuses.popleft().set_result(frames)
        elif kind == "MEDIA_MARK_PROCESSED" and self._unplayed_bytes.pop(event["correlation_id"], None):
            self.last_audio_at = self._playing_since = self._loop.time()
            self._fill_window()
            if not self._unplayed_bytes:
                self._drained.set()

    async def _read(self) -> None:
        try:
            async for message in self._socket:
                try:
                    self._on_message(message)
                except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
                    complain("malformed ari media ignored")
        finally:
            self._on_lost()

    async def _write(self) -> None:
        # The reader sees the same broken connection, and reports it.
        with contextlib.suppress(ConnectionError, aiohttp.ClientError):
            while True:
                message = await self._outbox.get()
                if isinstance(message, bytes):
                    await self._socket.send_bytes(message)
                else:
                    await self._socket.send_str(message)
