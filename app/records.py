"""The open database as calls use it: it starts their records, and keeps them marked alive."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from datetime import UTC, datetime
from weakref import WeakValueDictionary

import structlog

from app.call_record import CallRecord
from app.call_row import CallRow
from app.insight.tracing import Tracing
from app.seats import Seats
from config.errors import TrunkcallError
from config.pack.loading import Pack
from config.settings import Settings
from privacy.phone import caller_identity
from storage import calls, rotation
from storage.database import StorageError
from storage.history import CallSummary, latest_calls
from storage.journal import Journal, is_opted_out, open_journal
from storage.packs import PackVersion, keep_pack
from storage.replay import replay
from storage.store import Store, open_store
from storage.tables import new_id
from storage.watch import watching
from storage.writes import Writes

log = structlog.get_logger()

_LEFT_OVER = "journal"


class Records:
    def __init__(self, store: Store, journal: Journal) -> None:
        self.store, self._journal = store, journal
        self._writes, self._seats = Writes(journal), Seats(store)
        self.tracing = Tracing(store, self._writes)
        # Weak, so that a call dropped without `finish` is not reported live for ever.
        self._calls: WeakValueDictionary[str, CallRecord] = WeakValueDictionary()

    async def keep(self, pack: Pack, now: datetime) -> None:
        """Store the pack that calls from `now` on will name, and count the seats that they may offer."""
        async with self.store.database.write() as connection:
            version = PackVersion(pack.name, pack.version, pack.content, self.store.clock())
            await keep_pack(connection, self.store.tenant, version)
        await self._seats.count(now)

    def booked(self, place: str, at: datetime) -> int:
        return self._seats.booked(place, at)

    async def start(self, number: str, channel: str, pack: Pack, now: datetime) -> CallRecord:
        """Record a new call. If the database is down the call goes on, so the caller can still opt out."""
        call = calls.Call(new_id(), channel, pack.name, pack.version, now)
        row = CallRow(self.store, call, caller_identity(number, pack.region))
        record = self._calls[call.id] = CallRecord(row, pack, self._writes, self.tracing, self._seats)
        await record.begin()
        return record

    async def is_blocked(self, phone: str) -> bool:
        return await is_opted_out(self.store, phone)

    async def recent(self, limit: int) -> list[CallSummary]:
        return await latest_calls(self.store, limit)

    async def catch_up(self) -> None:
        """Finish writing memories, before the models that they need are closed."""
        await self._writes.catch_up()

    async def check(self) -> None:
        """Raise if the database is away, the master key has changed or a write is waiting for a retry."""
        if self.store.fault:
            raise StorageError(self.store.fault)
        async with self.store.database.read() as connection:
            await self.store.keyring.follow(connection)
        if self._writes.overdue or _LEFT_OVER in self.store.doubts:
            raise StorageError("The database is refusing writes: see the log, and mend it.")

    async def _replay(self) -> None:
        try:
            await replay(self.store, self._journal)
        except TrunkcallError as error:
            self.store.doubts.add(_LEFT_OVER)
            log.error("write failed", write="journal", reason=str(error))
        else:
            self.store.doubts.discard(_LEFT_OVER)

    async def _beat(self, stop: asyncio.Event) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(calls.HEARTBEAT_S):
                    await stop.wait()
            if stop.is_set():
                return
            await self._replay()  # another process with this data folder may have died
            if live := {call.id: call.call.started_at for call in self._calls.values() if not call.finished}:
                await self._seats.count(min(live.values()))
                try:
                    async with self.store.database.write() as connection:
                        await calls.mark_alive(connection, live, self.store.clock())
                except StorageError as error:
                    log.error("write failed", write="heartbeat", reason=str(error))

    @asynccontextmanager
    async def _opened(self) -> AsyncIterator[None]:
        await self._replay()
        async with self.store.database.read() as connection:
            if await rotation.is_unfinished(connection):
                log.warning("key rotation unfinished")
        heartbeat = asyncio.create_task(self._beat(stop := asyncio.Event()))
        try:
            yield
        finally:
            stop.set()
            self.tracing.flush()
            await self._writes.close()
            await heartbeat


@asynccontextmanager
async def open_records(
    settings: Settings, clock: Callable[[], datetime] = lambda: datetime.now(UTC), *, watched: bool = False
) -> AsyncIterator[Records]:
    """`clock` is real time even when calls run on a simulated date: other processes compare with it.

    A server has its database `watched`, so that no caller waits long for one that is away.
    """
    async with open_store(settings, clock) as store, watching(store) if watched else nullcontext():
        with open_journal(store) as journal:
            async with (records := Records(store, journal))._opened():
                yield records
