"""What a call leaves behind. It runs the effects of the call's turns, and tells each keeper of each turn."""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import assert_never

import structlog

from agent.effects import (
    Arranged,
    BookVisit,
    CallBack,
    CaptureLead,
    Consent,
    Erase,
    Forget,
    OptOut,
    Remind,
    Stored,
    action_name,
)
from agent.memory.caller import Known
from agent.memory.writer import Writer
from agent.state import Ask, Gap
from agent.turn import SlotValues, Turn
from app.archive import Archive
from app.call_row import CallRow
from app.disclosure import disclosed
from app.experiments.enrolment import Enrolment
from app.insight.tracing import Tracer, Tracing
from app.keeper import Keeper, on_file
from app.opt_out import OptingOut
from app.seats import Seats
from campaigns.reminders import add_reminder, can_remind
from config.errors import TrunkcallError
from config.pack.experiments import Variants
from config.pack.loading import Pack
from storage import calls, visits
from storage.journal import Owed
from storage.traces import Gist, sum_up
from storage.writes import Writes

START_WAIT_S = 1.0  # a busy database must not keep a caller from being greeted

log = structlog.get_logger()


class CallRecord:
    """One call. No method raises on a storage fault, and a write goes on if its caller is cancelled."""

    def __init__(self, row: CallRow, pack: Pack, writes: Writes, tracing: Tracing, seats: Seats) -> None:
        store, call = row.store, row.call
        self.id, self.call, self.phone = call.id, call, row.phone
        self.finished = self.may_remind = False
        self._row, self._store, self._writes, self._seats = row, store, writes, seats
        self._opting_out = OptingOut(row, writes)
        self._archive = Archive(store.settings, store, writes, call, row.unless_erased)
        self.kept_as, self.may_rate = self._archive.kept_as, store.settings.rating
        self._tracer = Tracer(tracing, call, pack.zone, lambda: row.person)
        self._enrolment = Enrolment(store, pack, call)
        self._keeper: Keeper | None = None
        self._disclosure: calls.Disclosure | None = None
        self._may_want_to_stop = False  # they were asked whether to stop calling, and have not said

    @property
    def variants(self) -> Variants:
        return self._enrolment.variants

    async def begin(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(START_WAIT_S):
                written = self._writes.once(self._row.add, "start", self.id)
                await asyncio.gather(written, self._enrolment.draw(self.phone))

    async def acquaint(self, writer: Writer | None) -> Known | None:
        """A database that is slow or away makes a stranger of the caller, and nothing is kept."""
        if not (writer and self.phone):
            return None
        try:
            async with asyncio.timeout(START_WAIT_S):
                known = await on_file(self._store, self.phone)
                self.may_remind = bool(known.consents) and await can_remind(self._store, self.call.pack)
        except (TimeoutError, TrunkcallError):
            log.warning("memory not read", call=self.id)
            return None
        self._keeper = Keeper(self._store, self.call, self._row.unless_erased, known, writer)
        return known

    def note(self, turn: Turn) -> None:
        self._tracer.note(turn)
        self._enrolment.note(turn)
        self._archive.note(turn.state)
        self._disclosure = disclosed(self._disclosure, turn)
        if turn.state.outcome != "no_response":
            self._may_want_to_stop = turn.state.asked is Ask.STOP
        if self._keeper and self._keeper.note(turn):
            self._writes.behind(self._keeper.write, "memory", self.id)

    def keep_audio(self, part: bytes) -> None:
        self._archive.add_audio(part)

    def note_gaps(self, gaps: Collection[Gap]) -> None:
        self._archive.add_gaps(gaps)

    async def hold_opt_out(self) -> None:
        await self._opting_out.hold()

    async def lift_opt_out(self) -> None:
        await self._opting_out.lift()

    async def run(self, effects: Iterable[Stored]) -> tuple[Stored, ...]:
        """Run the effects in order, and return those that failed."""
        effects = tuple(effects)
        # The opt-out goes first, so that a hang-up during another effect cannot lose it.
        opted_out = OptOut() in effects and await self._opting_out.confirm()
        failed = []
        for effect in effects:
            if not (opted_out if isinstance(effect, OptOut) else await self._arrange(effect)):
                failed.append(effect)
        return tuple(failed)

    async def finish(self, outcome: str, slots: SlotValues, now: datetime) -> None:
        """Store the end of the call, and make a remaining hold permanent. The first end stands."""
        if self.finished:
            return
        self.finished = True
        gist = self._tracer.close(outcome, has_details=bool(slots))
        if self._keeper:
            self._writes.behind(partial(self._keeper.write, outcome), "memory", self.id)
        self._archive.close()
        call, phone = replace(self.call, started_at=gist.began), self._row.phone
        # Nothing that they said waits in the journal for someone who is being erased.
        said = dict(slots) if phone == self.phone else {}
        owed = Owed(
            what="end", call=call, phone=phone, at=now, outcome=outcome, reached=gist.reached, slots=said
        )
        write = partial(self._write_end, gist, dict(slots), now)
        # Together and shielded, so that being cancelled during one does not lose the other.
        ended = self._writes.until_stored(write, "end", self.id, owed)
        await asyncio.shield(asyncio.gather(self._opting_out.end(self._may_want_to_stop), ended))

    async def _arrange(self, effect: Arranged | Erase) -> bool:
        if isinstance(effect, Erase):
            self._keeper = None
            self._archive.erase()
            return await self._opting_out.erase()
        if not isinstance(effect, BookVisit) and self.phone is None:
            log.warning("caller has no number to ring", call=self.id)
            return False
        # Never retried: the caller is told that it failed, and must not find it booked later.
        stored = await self._writes.once(partial(self._write_effect, effect), action_name(effect), self.id)
        if isinstance(effect, BookVisit):
            await self._seats.count(self.call.started_at)
        return stored

    async def _write_effect(self, effect: Arranged) -> None:
        async with self._row.unless_erased() as (connection, person):
            match effect:
                case BookVisit(at, place, seats):
                    place_hash = self._seats.place_hash(place)
                    await visits.book_visit(connection, person, self.call, at, place, place_hash, seats)
                case CaptureLead(topic):
                    await calls.capture_lead(connection, person, self.call, topic)
                case CallBack(at, reason):
                    await calls.request_call_back(connection, person, self.call, at, reason)
                case Remind(at, visit):
                    await add_reminder(connection, self._store, person, self.call, at, visit)
                case Consent() | Forget():
                    assert self._keeper, "only a caller who is on file is asked"
                    await self._keeper.arrange(connection, person, effect)
                case _:
                    assert_never(effect)

    async def _write_end(self, gist: Gist, slots: SlotValues, now: datetime) -> None:
        async with self._row.transaction() as (connection, person):
            # Before the call's row is locked, which is the order of a batch of traces.
            await self._tracer.write(connection, person)
            await calls.end_call(connection, person, self.call, gist.outcome, slots, now, self._disclosure)
            await sum_up(connection, self._store.keyring, person, self.id, gist)
            await self._enrolment.write(connection, person, gist, now, opted_out=self._opting_out.is_blocked)
