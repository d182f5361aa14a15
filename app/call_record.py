"""What a call leaves behind: its row, the effects of its turns and the opt-out hold."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import assert_never

import structlog
from sqlalchemy.ext.asyncio import AsyncConnection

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
from agent.state import Gap
from agent.turn import SlotValues, Turn
from app.archive import Archive
from app.disclosure import disclosed
from app.experiments.enrolment import Enrolment
from app.insight.tracing import Tracer, Tracing
from app.keeper import ACTOR, Keeper, on_file
from campaigns.reminders import add_reminder, can_remind
from config.errors import TrunkcallError
from config.pack.experiments import Variants
from config.pack.loading import Pack
from config.settings import Settings
from storage import calls, visits
from storage.block_list import Block, set_block
from storage.database import StorageError
from storage.erasure import erase
from storage.people import Person, require_kept
from storage.store import Store
from storage.traces import Gist, sum_up
from storage.writes import Writes

START_WAIT_S = 1.0  # a busy database must not keep a caller from being greeted

log = structlog.get_logger()


@dataclass
class CallStore(Store):
    settings: Settings
    writes: Writes = field(default_factory=Writes)
    # What offers are made from. It may be a heartbeat behind other processes; the booking itself is exact.
    booked: Counter[tuple[bytes, datetime]] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.tracing = Tracing(self, self.writes)

    def place_hash(self, place: str) -> bytes:
        return self.keyring.lookup.digest(f"place {place}")

    async def count_seats(self, since: datetime) -> None:
        with suppress(StorageError):
            async with self.database.read() as connection:
                self.booked = await visits.booked_seats(connection, self.keyring.tenant, since)


class CallRecord:
    """One call. No method raises on a storage fault, and a write goes on if its caller is cancelled."""

    def __init__(self, store: CallStore, call: calls.Call, phone: str | None, pack: Pack) -> None:
        self.id = call.id
        self.finished = False
        self._store = store
        self.call = call
        self.phone = phone
        self._person: Person | None = None
        self._block = Block.NONE
        self._in_order = asyncio.Lock()
        self._keeper: Keeper | None = None
        self._disclosure: calls.Disclosure | None = None
        self._erased = self.may_remind = False
        self._archive = Archive(store.settings, store, store.writes, call, self._kept_transaction)
        self.kept_as, self.may_rate = self._archive.kept_as, store.settings.rating
        self._tracer = Tracer(store.tracing, call, pack.zone, lambda: self._person)
        self._enrolment = Enrolment(store, pack, call)

    @property
    def variants(self) -> Variants:
        return self._enrolment.variants

    async def begin(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(START_WAIT_S):
                written = self._store.writes.once(self._write_start, "start", self.id)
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
        self._keeper = Keeper(self._store, self.call, self._kept_transaction, known, writer)
        return known

    def note(self, turn: Turn) -> None:
        self._tracer.note(turn)
        self._enrolment.note(turn)
        self._archive.note(turn.state)
        self._disclosure = disclosed(self._disclosure, turn)
        if self._keeper and self._keeper.note(turn):
            self._store.writes.behind(self._keeper.write, "memory", self.id)

    async def run(self, effects: Iterable[Stored]) -> tuple[Stored, ...]:
        """Run the effects in order, and return those that failed."""
        effects = tuple(effects)
        # The opt-out goes first, so that a hang-up during another effect cannot lose it.
        opted_out = OptOut() in effects and await self._change_block(Block.PERMANENT)
        failed = []
        for effect in effects:
            if not (opted_out if isinstance(effect, OptOut) else await self._arrange(effect)):
                failed.append(effect)
        return tuple(failed)

    async def hold_opt_out(self) -> None:
        """Block the number now, while the rest of the turn may still change its meaning."""
        if self._block is Block.NONE:
            await self._change_block(Block.PERMANENT if self.finished else Block.HELD)

    async def lift_opt_out(self) -> None:
        """Remove this call's hold, and nothing else."""
        if self._block is Block.HELD:
            await self._change_block(Block.NONE)

    def keep_audio(self, part: bytes) -> None:
        self._archive.add_audio(part)

    def note_gaps(self, gaps: Collection[Gap]) -> None:
        self._archive.add_gaps(gaps)

    async def finish(self, outcome: str, slots: SlotValues, now: datetime) -> None:
        """Store the end of the call, and make a remaining hold permanent. The first end stands."""
        if self.finished:
            return
        self.finished = True
        if self._block is Block.HELD:
            self._block = Block.PERMANENT
        gist = self._tracer.close(outcome, has_details=bool(slots))
        write = partial(self._write_end, gist, dict(slots), now)
        if self._keeper:
            self._store.writes.behind(partial(self._keeper.write, outcome), "memory", self.id)
        self._archive.close()
        await self._store.writes.until_stored(write, "end", self.id)

    async def _change_block(self, block: Block) -> bool:
        if self.phone is None:
            log.warning("opt-out has no number to block", call=self.id)
            return False
        self._block = block
        return await self._store.writes.until_stored(self._write_block, "opt_out", self.id)

    async def _arrange(self, effect: Arranged | Erase) -> bool:
        if isinstance(effect, Erase):
            self._keeper, self._erased = None, True
            self._archive.erase()
            return await self._store.writes.until_stored(self._write_erasure, "erase", self.id)
        if not isinstance(effect, BookVisit) and self.phone is None:
            log.warning("caller has no number to ring", call=self.id)
            return False
        # Never retried: the caller is told that it failed, and must not find it booked later.
        stored = await self._store.writes.once(
            partial(self._write_effect, effect), action_name(effect), self.id
        )
        if isinstance(effect, BookVisit):
            await self._store.count_seats(self.call.started_at)
        return stored

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[tuple[AsyncConnection, Person]]:
        """Whichever write first succeeds adds the call's row, so a fault at the start is made good."""
        store = self._store
        async with self._in_order:
            async with store.database.write() as connection:
                person = self._person or await calls.add_call(
                    connection, store.keyring, self.call, None if self._erased else self.phone, store.clock()
                )
                yield connection, person
            self._person = person

    @asynccontextmanager
    async def _kept_transaction(self) -> AsyncIterator[tuple[AsyncConnection, Person]]:
        async with self._transaction() as (connection, person):
            await require_kept(connection, person)
            yield connection, person

    async def _write_erasure(self) -> None:
        async with self._in_order:
            if who := self.phone or self._person:
                await erase(self._store, who, ACTOR)

    async def _write_start(self) -> None:
        async with self._transaction():
            pass

    async def _write_effect(self, effect: Arranged) -> None:
        async with self._kept_transaction() as (connection, person):
            match effect:
                case BookVisit(at, place, seats):
                    place_hash = self._store.place_hash(place)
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

    async def _write_block(self) -> None:
        # Needs no other row, so it is stored even when the person's or the call's cannot be.
        async with self._in_order, self._store.database.write() as connection:
            await self._set_block(connection)

    async def _write_end(self, gist: Gist, slots: SlotValues, now: datetime) -> None:
        async with self._transaction() as (connection, person):
            # Before the call's row is locked, which is the order of a batch of traces.
            await self._tracer.write(connection, person)
            await calls.end_call(connection, person, self.call, gist.outcome, slots, now, self._disclosure)
            await sum_up(connection, self._store.keyring, person, self.id, gist)
            opted_out = self._block is Block.PERMANENT
            await self._enrolment.write(connection, person, gist, now, opted_out=opted_out)
            if opted_out:
                await self._set_block(connection)

    async def _set_block(self, connection: AsyncConnection) -> None:
        if self.phone is not None:
            store = self._store
            await set_block(connection, store.keyring, self.phone, self.id, self._block, store.clock())
