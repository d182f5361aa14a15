"""What a line has received and its session has not yet read."""

import asyncio
import time
from collections import deque
from typing import Self

from speech.audio import FRAME_S
from telephony.line import Audio, KeyPress

BACKLOG_S = 60


class Inbox:
    """An iterator that survives a cancelled read. If nobody reads, the oldest events are dropped."""

    def __init__(self) -> None:
        self._events: deque[Audio | KeyPress] = deque(maxlen=round(BACKLOG_S / FRAME_S))
        self._changed = asyncio.Event()
        self.closed = False
        self.last_put_at = time.monotonic()

    def put(self, event: Audio | KeyPress) -> None:
        if not self.closed:
            self._events.append(event)
            self.last_put_at = time.monotonic()
            self._changed.set()

    def close(self) -> None:
        """End the iteration, after what has already arrived."""
        self.closed = True
        self._changed.set()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Audio | KeyPress:
        while not self._events:
            if self.closed:
                raise StopAsyncIteration
            self._changed.clear()
            await self._changed.wait()
        return self._events.popleft()
