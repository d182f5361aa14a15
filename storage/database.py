"""Connections and transactions. Every fault of the database leaves here as a `StorageError`."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, IntegrityError, OperationalError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from config.errors import TrunkcallError
from config.settings import Settings
from storage.local_postgres import local_url

FILE_NAME = "trunkcall.db"
BUSY_TIMEOUT_S = 5.0  # how long a write waits for another process's
CONNECT_TIMEOUT_S = 5.0
STATEMENT_TIMEOUT_S = 60.0  # a server that has vanished must not hold a call's write for ever
GIVE_WAY_S = 0.02
CACHE_KB = 32_000  # holds all that a batch of an import changes, which is then written once
SCRUB_WAIT_MS = 100  # for readers, and writers wait meanwhile
SCRUB_TRIES = 5
WAL_TRIES = 100
WAL_PAUSE_S = 0.05

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_OPTIONS = {"ssl", "host", "port"}
_BAD_URL = "TRUNKCALL_DATABASE_URL is not usable: give one such as sqlite:////var/lib/trunkcall/trunkcall.db."
_REMEDIES = {
    sqlite3.SQLITE_BUSY: "stop the program that is holding it",
    sqlite3.SQLITE_CORRUPT: "restore it from a backup",
    sqlite3.SQLITE_NOTADB: "restore it from a backup",
    sqlite3.SQLITE_FULL: "free some disk space",
    sqlite3.SQLITE_ERROR: "check that it is a trunkcall database",
}


class StorageError(TrunkcallError):
    """The database cannot be used. The message holds no password and no stored value."""


class Conflict(StorageError):
    """A constraint refused the write, as it does when another process got there first."""


class Database:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._sqlite = engine.dialect.name == "sqlite"
        self._writer = asyncio.Lock()
        self._faults: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)
        if not self._sqlite:
            from asyncpg import InterfaceError, PostgresError

            # What goes wrong while connecting comes from the driver unwrapped.
            self._faults += (InterfaceError, PostgresError)

    @property
    def is_local(self) -> bool:
        """Whether its work is done in this process."""
        return self._sqlite

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._engine.connect() as connection:
                yield connection
        except self._faults as error:
            kind = Conflict if isinstance(error, IntegrityError) else StorageError
            raise kind(self._explain(error)) from None

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """A transaction that is on the disk when the block ends."""
        if not self._sqlite:
            async with self.read() as connection, connection.begin():
                yield connection
            return
        # SQLite has one writer, and those waiting poll for it, so some starve. Ours queue in order.
        async with self._writer, self.read() as connection, connection.begin():
            # A transaction that began as a reader would fail, not wait, on finding another writer.
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def give_way(self) -> None:
        """Between the transactions of a long job. Other processes only poll for SQLite's write lock."""
        if self._sqlite:
            await asyncio.sleep(GIVE_WAY_S)

    async def scrub(self) -> bool:
        """Empty SQLite's journal, which holds old copies of pages. False if a long read still needs them."""
        for _ in range(SCRUB_TRIES if self._sqlite else 0):
            async with self._writer, self.read() as connection:
                await connection.exec_driver_sql(f"PRAGMA busy_timeout = {SCRUB_WAIT_MS}")
                try:
                    is_busy = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
                finally:
                    await connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * BUSY_TIMEOUT_S:.0f}")
            if not is_busy:
                return True
            await self.give_way()
        return not self._sqlite

    def _explain(self, error: Exception) -> str:
        cause = getattr(error, "orig", None) or error
        if isinstance(cause, sqlite3.Error):
            remedy = _REMEDIES.get(_result_code(cause), "check its disk, folder and permissions")
            return f"The database {self._engine.url.database} cannot be used ({cause}): {remedy}."
        # Other drivers' messages can quote parts of the URL or of a row.
        return f"The database cannot be used ({type(cause).__name__}): check TRUNKCALL_DATABASE_URL."


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    engine = _engine(_url(settings))
    try:
        database = Database(engine)
        if engine.dialect.name == "sqlite":
            async with database.read() as connection:
                await _use_wal(connection)
        yield database
    finally:
        await engine.dispose()


def is_unused(settings: Settings) -> bool:
    """Whether opening it would make a new one."""
    url = _url(settings)
    return url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file()


def _url(settings: Settings) -> URL:
    if (given := settings.database_url or local_url(settings.data_dir)) is None:
        return URL.create(_DRIVERS["sqlite"], database=str(settings.data_dir.expanduser() / FILE_NAME))
    try:
        url = make_url(given.get_secret_value().strip())
        # asyncpg has another name for libpq's option.
        query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
        if query.keys() - _OPTIONS:
            raise StorageError(_BAD_URL)
        return url.set(drivername=_DRIVERS[url.get_backend_name()], query=query)
    except (ArgumentError, KeyError, ValueError):
        raise StorageError(_BAD_URL) from None


def _engine(url: URL) -> AsyncEngine:
    sqlite = url.get_backend_name() == "sqlite"
    # A database in memory would forget every opt-out.
    if sqlite and (url.database in (None, "", ":memory:") or url.query):
        raise StorageError(_BAD_URL)
    options = (
        {"timeout": BUSY_TIMEOUT_S, "isolation_level": None}
        if sqlite
        else {"timeout": CONNECT_TIMEOUT_S, "command_timeout": STATEMENT_TIMEOUT_S}
    )
    try:
        engine = create_async_engine(
            url, hide_parameters=True, pool_pre_ping=not sqlite, connect_args=options
        )
    except ImportError:
        raise StorageError(
            f"The database driver {url.get_driver_name()} is not installed: "
            "install it or unset TRUNKCALL_DATABASE_URL."
        ) from None
    except (ArgumentError, ValueError):
        raise StorageError(_BAD_URL) from None
    if sqlite:
        _create_privately(Path(str(url.database)))
        event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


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


async def _use_wal(connection: AsyncConnection) -> None:
    # When two processes switch a new database at once, SQLite fails one without waiting.
    for tries_left in reversed(range(WAL_TRIES)):
        try:
            await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except OperationalError as error:
            if not tries_left or _result_code(error.orig) != sqlite3.SQLITE_BUSY:
                raise
            await asyncio.sleep(WAL_PAUSE_S)
        else:
            return


def _result_code(error: BaseException | None) -> int:
    """SQLite's primary result code is the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
