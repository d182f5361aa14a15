"""A conversation that can be undone, as the callee may yet prove to be a machine."""

import asyncio
import time
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from agent.effects import CallBack, Effect
from agent.turn import Turn
from speech.audio import FRAME_BYTES, RATE_HZ, frame_powers, seconds, to_samples
from telephony.dialogue import Ledger
from telephony.inbox import Inbox
from telephony.line import Line


class Tap:
    """A share of a line, which can be closed while the call goes on. It is given its events."""

    def __init__(self, line: Line) -> None:
        self._line, self.inbox = line, Inbox()
        self._queued, self._sounds_until = b"", 0.0

    @property
    def number(self) -> str:
        return self._line.number

    def events(self) -> Inbox:
        return self.inbox

    async def play(self, pcm: bytes) -> None:
        if not self.inbox.closed:
            now = time.monotonic()
            self._queued = self._unheard(now) + pcm
            self._sounds_until = max(self._sounds_until, now) + seconds(pcm)
            await self._line.play(pcm)

    async def stop(self) -> float:
        self._queued, self._sounds_until = b"", 0.0
        return await self._line.stop()

    async def drain(self) -> None:
        await self._line.drain()

    async def hang_up(self) -> None:
        self.inbox.close()
        await self.stop()

    def power(self, now: float) -> float:
        """The power of the frame that is being sent."""
        return float(frame_powers(to_samples(self._unheard(now)[:FRAME_BYTES])).sum())

    def _unheard(self, now: float) -> bytes:
        left = 2 * round((self._sounds_until - now) * RATE_HZ)
        return self._queued[-left:] if left > 0 else b""


class Escrow:
    """A ledger whose effects wait for the verdict. Only an opt-out's hold is stored before it."""

    def __init__(self, ledger: Ledger, wanted: Callable[[], None]) -> None:
        self._ledger, self._wanted = ledger, wanted
        self._decided, self._void = asyncio.Event(), False
        self._waiting: list[Callable[[], None]] = []
        self.call_back_at: datetime | None = None

    def decide(self, *, counts: bool) -> None:
        """The first verdict stands."""
        if not self._decided.is_set():
            self._void = not counts
            self._decided.set()
            while self._waiting:
                self._if_it_counts(self._waiting.pop(0))

    async def run(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        effects = tuple(effects)
        self._wanted()
        await self._decided.wait()
        failed = effects if self._void else await self._ledger.run(effects)
        for effect in effects:
            if isinstance(effect, CallBack) and effect not in failed:
                self.call_back_at = effect.at
        return failed

    def note(self, turn: Turn) -> None:
        self._if_it_counts(partial(self._ledger.note, turn))

    def keep_audio(self, part: bytes) -> None:
        self._if_it_counts(partial(self._ledger.keep_audio, part))

    def _if_it_counts(self, keep: Callable[[], None]) -> None:
        if not self._decided.is_set():
            self._waiting.append(keep)
        elif not self._void:
            keep()

    async def hold_opt_out(self) -> None:
        if not self._void:
            await self._ledger.hold_opt_out()

    async def lift_opt_out(self) -> None:
        await self._ledger.lift_opt_out()
