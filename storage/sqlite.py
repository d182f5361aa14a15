"""SQLite: one private file, with one writer at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy import URL, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection

from config.disk import has_room
from storage.database import PATIENCE_S, Damaged, Database, Stalled, StorageError

GIVE_WAY_S = 0.02
CACHE_KB = 32_000  # holds all that a batch of an import changes, which is then written once
SCRUB_WAIT_MS = 100  # for readers, and writers wait meanwhile
SCRUB_TRIES = 5
WAL_PAUSE_S = 0.05
LEAST_ROOM_BYTES = 16 << 20  # for the calls that are live when dialling stops

_RESTORE = "restore it from a backup, with `trunkcall restore`"
_FREE = "free some disk space"
_REMEDIES: dict[int, tuple[type[StorageError], str]] = {
    sqlite3.SQLITE_BUSY: (Stalled, "stop the program that is holding it"),
    sqlite3.SQLITE_CORRUPT: (Damaged, _RESTORE),
    sqlite3.SQLITE_NOTADB: (Damaged, _RESTORE),
    sqlite3.SQLITE_FULL: (StorageError, _FREE),
    sqlite3.SQLITE_ERROR: (Damaged, "check that it is a trunkcall database"),
}
_OTHERWISE = StorageError, "check its disk, the space on it, and its folder's permissions"


class Sqlite(Database):
    is_local = True

    def __init__(self, url: URL, path: Path) -> None:
        super().__init__(url, {"timeout": PATIENCE_S, "isolation_level": None})
        event.listen(self._engine.sync_engine, "connect", _set_pragmas)
        self._path, self._writer = path, asyncio.Lock()
        self._last_stall: Stalled | None = None

    @classmethod
    async def opened(cls, url: URL, path: Path) -> Self:
        database = cls(url, path)
        _create_privately(path)
        try:
            await database._use_wal()
        except BaseException:
            await database.close()
            raise
        return database

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        async with self.read() as connection:
            await connection.exec_driver_sql("BEGIN")
            yield connection

    async def give_way(self) -> None:
        """Other processes only poll for the write lock."""
        await asyncio.sleep(GIVE_WAY_S)

    async def scrub(self) -> bool:
        """The write-ahead log holds old copies of pages."""
        for _ in range(SCRUB_TRIES):
            async with self._writer, self.read() as connection:
                await connection.exec_driver_sql(f"PRAGMA busy_timeout = {SCRUB_WAIT_MS}")
                try:
                    is_busy = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
                finally:
                    await connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * PATIENCE_S:.0f}")
            if not is_busy:
                return True
            await self.give_way()
        return False

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        before = self._last_stall
        # Those who wait for SQLite's lock poll for it, so some starve. Ours queue in order.
        async with self._writer:
            # When the first in the queue has waited in vain, so have those behind it.
            if self._last_stall is not before:
                raise Stalled(str(self._last_stall))
            try:
                async with self.read() as connection, connection.begin():
                    # A transaction that began as a reader would fail, not wait, on finding another writer.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection
            except Stalled as error:
                self._last_stall = error
                raise

    async def _probe(self) -> None:
        async with self._transaction():
            if not has_room(self._path.parent, LEAST_ROOM_BYTES):
                raise StorageError(f"The disk of the database {self._path} is full: {_FREE}.")

    def _explain(self, cause: Exception) -> StorageError:
        # SQLite's primary result code is the low byte of the extended one.
        kind, remedy = _REMEDIES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, _OTHERWISE)
        what = cause if isinstance(cause, sqlite3.Error) else type(cause).__name__
        return kind(f"The database {self._path} cannot be used ({what}): {remedy}.")

    async def _use_wal(self) -> None:
        # When two processes switch a new database at once, SQLite fails one without waiting.
        deadline = (loop := asyncio.get_running_loop()).time() + PATIENCE_S
        while True:
            try:
                async with self.read() as connection:
                    await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except Stalled:
                if loop.time() > deadline:
                    raise
                await asyncio.sleep(WAL_PAUSE_S)


def _create_privately(path: Path) -> None:
    """SQLite would let everyone read a file it made. Its journals copy the file's mode."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Never open an existing file: closing it would drop this process's SQLite locks on it.
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StorageError(
            f"The database cannot be made in {path.parent} ({error.strerror}): "
            "choose a folder that you can write to."
        ) from None


def _set_pragmas(connection: DBAPIConnection, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    # Anything less can lose a confirmed opt-out in a power cut.
    cursor.execute("PRAGMA synchronous = FULL")
    # Otherwise an erased person's key would stay in the file's free space.
    cursor.execute("PRAGMA secure_delete = ON")
    cursor.execute(f"PRAGMA cache_size = -{CACHE_KB}")
    cursor.close()
