"""Connections and transactions. Every fault of the database leaves here as a `StorageError`."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from config.errors import TrunkcallError
from config.settings import Settings
from storage.local_postgres import local_url

FILE_NAME = "trunkcall.db"
PATIENCE_S = 5.0  # for a connection, for a probe, and for SQLite's write lock
STATEMENT_TIMEOUT_S = 60.0  # a server that has vanished must not hold a command for ever

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_OPTIONS = {"ssl", "host", "port"}
_BAD_URL = (
    "TRUNKCALL_DATABASE_URL is not usable: give one such as postgresql://USER:PASSWORD@HOST/NAME "
    "or sqlite:////var/lib/trunkcall/trunkcall.db."
)


class StorageError(TrunkcallError):
    """The database cannot be used. The message holds no password and no stored value."""


class Conflict(StorageError):
    """A constraint refused the write, as it does when another process got there first."""


class Stalled(StorageError):
    """It is locked or does not answer, so whoever tries next would wait in vain too."""


class Damaged(StorageError):
    """Its file is not what trunkcall wrote."""


class Database(ABC):
    """What `storage.sqlite` and `storage.postgres` have in common."""

    is_local: bool  # whether its work is done in this process
    _faults: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)

    def __init__(self, url: URL, connect_args: dict[str, object]) -> None:
        try:
            self._engine: AsyncEngine = create_async_engine(
                url, hide_parameters=True, pool_pre_ping=not self.is_local, connect_args=connect_args
            )
        except (ArgumentError, ValueError):
            raise StorageError(_BAD_URL) from None
        self._stall: str | None = None

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._engine.connect() as connection:
                yield connection
        except self._faults as error:
            fault = self._explain(getattr(error, "orig", None) or error)
            raise (Conflict(str(fault)) if isinstance(error, IntegrityError) else fault) from None

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction that is on the disk when the block ends."""
        self._refuse_if_stalled()
        return self._transaction()

    async def probe(self) -> None:
        """Raise unless it would take a write. After a stall, writes fail at once until a probe passes."""
        stall = None
        try:
            await self._probe()
        except Stalled as error:
            stall = str(error)
            raise
        finally:
            self._stall = stall

    async def close(self) -> None:
        await self._engine.dispose()

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Every read in it sees the same moment, and no writer waits for it."""

    @abstractmethod
    async def give_way(self) -> None:
        """Between the transactions of a long job."""

    @abstractmethod
    async def scrub(self) -> bool:
        """Remove old copies of rows, where that can be done. False if a long read still needs them."""

    @abstractmethod
    def _transaction(self) -> AbstractAsyncContextManager[AsyncConnection]: ...

    @abstractmethod
    async def _probe(self) -> None: ...

    @abstractmethod
    def _explain(self, cause: Exception) -> StorageError: ...

    def _refuse_if_stalled(self, *_: object) -> None:
        if self._stall:
            raise Stalled(self._stall)


@asynccontextmanager
async def open_database(
    settings: Settings, statement_timeout_s: float = STATEMENT_TIMEOUT_S
) -> AsyncIterator[Database]:
    database: Database
    # Imported here, so that a command loads only the driver that it needs.
    if path := sqlite_file(settings):
        from storage.sqlite import Sqlite

        database = await Sqlite.opened(_url(settings), path)
    else:
        from storage.postgres import Postgres

        database = Postgres(_url(settings), statement_timeout_s)
    try:
        yield database
    finally:
        await database.close()


def sqlite_file(settings: Settings) -> Path | None:
    """None if the database is PostgreSQL."""
    if (url := _url(settings)).get_backend_name() != "sqlite":
        return None
    # A database in memory would forget every opt-out.
    if not url.database or url.database == ":memory:" or url.query:
        raise StorageError(_BAD_URL)
    return Path(url.database)


def is_unused(settings: Settings) -> bool:
    """Whether opening it would make a new one."""
    return (path := sqlite_file(settings)) is not None and not path.is_file()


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
