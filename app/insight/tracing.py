"""Follows each call's turns, and stores those of all calls together, a moment after they were played."""

import asyncio
import time
from collections.abc import Callable
from statistics import fmean, median
from typing import Protocol
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncConnection

from agent.state import State
from agent.turn import Turn
from agent.understanding.heard import family
from app.insight.trace import Trace, trace_of
from campaigns.terms import MACHINES
from storage import traces
from storage.calls import Call
from storage.people import Person
from storage.store import Store
from storage.traces import Gist, Reached
from storage.writes import Writes

BATCH_S = 2.0
_LONGEST_SOURCE_CHARS = 60
_OFFERING = ("pitch", "comparison", "closing")


class Observer(Protocol):
    """Told of each turn and each call once."""

    def turn(self, call: Call, trace: Trace, began_ns: int) -> None:
        """`began_ns` is when the call did, on the wall clock."""

    def call(self, call: Call, gist: Gist) -> None: ...


class Tracing:
    """Of all calls. One transaction every few seconds is all that their traces cost the database."""

    def __init__(self, store: Store, writes: Writes) -> None:
        self.store, self._writes = store, writes
        self.observers: list[Observer] = []
        self.stored_wordings: set[str] = set()
        self._waiting: dict[Tracer, None] = {}
        self._timer: asyncio.TimerHandle | None = None

    def soon(self, tracer: "Tracer") -> None:
        self._waiting[tracer] = None
        self._timer = self._timer or asyncio.get_running_loop().call_later(BATCH_S, self.flush)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        waiting, self._waiting, self._timer = self._waiting, {}, None
        if batch := [tracer for tracer in waiting if tracer.catch_up()]:
            self._writes.behind(lambda: self._write(batch), "traces", "")

    async def _write(self, batch: list["Tracer"]) -> None:
        async with self.store.database.write() as connection:
            stored = [await tracer.write(connection) for tracer in batch]
        for mark_stored in stored:
            mark_stored()


class Tracer:
    """Of one call."""

    def __init__(
        self, tracing: Tracing, call: Call, zone: ZoneInfo, person: Callable[[], Person | None]
    ) -> None:
        self._tracing, self._call, self._zone, self._person = tracing, call, zone, person
        self._began, self._began_ns = time.monotonic(), time.time_ns()
        self._noted: list[Turn] = []
        self._traces: list[Trace] = []
        self._wordings: set[str] = set()
        self._state: State | None = None
        self._stored = 0
        self._is_over = False

    def note(self, turn: Turn) -> None:
        """It is called as the next reply is about to be played, so all the work is left for later."""
        self._noted.append(turn)
        self._tracing.soon(self)

    def catch_up(self) -> bool:
        """Whether there is something for a batch to `write`."""
        while self._noted:
            turn = self._noted.pop(0)
            at_ms = round(1000 * (turn.timings.get("began", time.monotonic()) - self._began))
            self._traces.append(trace := trace_of(turn, self._state, max(0, at_ms)))
            self._wordings.update(one.wording for one in turn.sentences if one.wording)
            self._state = turn.state
            for observer in self._tracing.observers:
                observer.turn(self._call, trace, self._began_ns)
        return len(self._traces) > self._stored and not self._is_over

    def close(self, outcome: str, *, has_details: bool) -> Gist:
        """The last turns are for whoever writes the end of the call."""
        self._is_over = True
        self.catch_up()
        gist = self._gist(outcome, has_details)
        for observer in self._tracing.observers:
            observer.call(self._call, gist)
        return gist

    async def write(self, connection: AsyncConnection, person: Person | None = None) -> Callable[[], None]:
        """Returns what to call once it is committed. Turns that fail are in the next write."""
        tracing, first, person = self._tracing, self._stored, person or self._person()
        turns = [one.model_dump(mode="json", exclude_defaults=True) for one in self._traces[first:]]
        if not (person and turns):
            return lambda: None
        new = self._wordings - tracing.stored_wordings
        await traces.keep_wordings(connection, person.tenant, new)
        await traces.add_turns(connection, person, self._call.id, first + 1, turns)

        def mark_stored() -> None:
            self._stored = max(self._stored, first + len(turns))
            tracing.stored_wordings |= new

        return mark_stored

    def _gist(self, outcome: str, has_details: bool) -> Gist:
        began, state, turns = self._call.started_at.astimezone(self._zone), self._state, self._traces
        if outcome in MACHINES:
            return Gist(outcome, began, Reached.NOBODY)
        steps = {
            Reached.PERSON: True,
            Reached.DETAILS: has_details or any(one.slots for one in turns),
            Reached.OFFER: any(one.stage in _OFFERING for one in turns),
            Reached.BOOKING: outcome == "converted",
        }
        moods = [one.sentiment for one in turns if one.cause in ("speech", "text", "hang_up")]
        delays = [one.delay_ms for one in turns if one.delay_ms is not None]
        return Gist(
            outcome,
            began,
            max(step for step, is_reached in steps.items() if is_reached),
            language=state.language if state else None,
            source=" ".join(state.lead.get("source", "").split())[:_LONGEST_SOURCE_CHARS] if state else "",
            objections={label for one in turns for label in one.labels if family(label) == "objection"},
            sentiment=round(fmean(moods), 3) if moods else None,
            reply_ms=round(median(delays)) if delays else None,
            rating=(state.rating or None) if state else None,
            variants=(", ".join(map(".".join, state.variants.items())) or None) if state else None,
        )
