"""The open database as calls use it: it starts their records, and keeps them marked alive."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from weakref import WeakValueDictionary

import structlog

from app.call_record import CallRecord, CallStore
from app.insight.tracing import Observer
from config.pack.loading import Pack
from config.settings import Settings
from privacy.phone import caller_identity
from storage import calls
from storage.block_list import is_blocked
from storage.database import StorageError
from storage.history import CallSummary, recent_calls
from storage.packs import PackVersion, keep_pack, pack_versions
from storage.store import Store, open_store
from storage.tables import new_id

log = structlog.get_logger()


class Records:
    def __init__(self, store: CallStore) -> None:
        self._store = store
        # Weak, so that a call dropped without `finish` is not reported live for ever.
        self._calls: WeakValueDictionary[str, CallRecord] = WeakValueDictionary()

    @property
    def store(self) -> Store:
        return self._store

    @property
    def observers(self) -> list[Observer]:
        return self._store.tracing.observers

    async def keep(self, pack: Pack, now: datetime) -> None:
        """Store the pack that calls from `now` on will name, and count the seats that they may offer."""
        store = self._store
        async with store.database.write() as connection:
            version = PackVersion(pack.name, pack.version, pack.content, store.clock())
            await keep_pack(connection, store.keyring.tenant, version)
        await store.count_seats(now)

    async def packs(self) -> list[PackVersion]:
        async with self._store.database.read() as connection:
            return await pack_versions(connection, self._store.keyring.tenant)

    def booked(self, place: str, at: datetime) -> int:
        return self._store.booked[self._store.place_hash(place), at]

    async def start(self, number: str, channel: str, pack: Pack, now: datetime) -> CallRecord:
        """Record a new call. If the database is down the call goes on, so the caller can still opt out."""
        call = calls.Call(new_id(), channel, pack.name, pack.version, now)
        record = self._calls[call.id] = CallRecord(
            self._store, call, caller_identity(number, pack.region), pack
        )
        await record.begin()
        return record

    async def is_blocked(self, phone: str) -> bool:
        """`phone` is spelled as `privacy.phone` gives it."""
        async with self._store.database.read() as connection:
            return await is_blocked(connection, self._store.keyring, phone)

    async def recent(self, limit: int) -> list[CallSummary]:
        async with self._store.database.read() as connection:
            return await recent_calls(connection, self._store.keyring, limit, self._store.clock())

    async def catch_up(self) -> None:
        """Finish writing memories, before the models that they need are closed."""
        await self._store.writes.catch_up()

    async def check(self) -> None:
        """Raise `StorageError` if the database does not answer or a write is waiting for a retry."""
        async with self._store.database.read() as connection:
            await self._store.keyring.follow(connection)
        if self._store.writes.overdue:
            raise StorageError("The database is refusing writes: mend it before you stop trunkcall.")

    async def _beat(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), calls.HEARTBEAT_S)
            live = {call.id: call.call.started_at for call in self._calls.values() if not call.finished}
            if live and not stop.is_set():
                await self._store.count_seats(min(live.values()))
                try:
                    async with self._store.database.write() as connection:
                        await calls.mark_alive(connection, live, self._store.clock())
                except StorageError as error:
                    log.error("write failed", write="heartbeat", reason=str(error))


@asynccontextmanager
async def open_records(
    settings: Settings, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
) -> AsyncIterator[Records]:
    """`clock` is real time even when calls run on a simulated date: other processes compare with it."""
    async with open_store(settings, clock) as opened:
        store = CallStore(opened.database, opened.keyring, clock, settings)
        records, stop = Records(store), asyncio.Event()
        heartbeat = asyncio.create_task(records._beat(stop))
        try:
            yield records
        finally:
            stop.set()
            store.tracing.flush()
            await store.writes.close()
            await heartbeat
