"""PostgreSQL, which several nodes share. It may stop, or go silent with every connection still open."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import URL, event
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import PATIENCE_S, Database, Stalled, StorageError

SERVING = "trunkcall serve"
"""How `pg_stat_activity` names the connection that each server probes through."""

_TICKS = 10
_SILENT = "The database does not answer, or is locked: check its server and the network."


class Postgres(Database):
    is_local = False
    # What goes wrong while connecting comes from the driver unwrapped.
    _faults = (
        SQLAlchemyError,
        OSError,
        asyncpg.InterfaceError,
        asyncpg.PostgresError,
        asyncpg.InternalClientError,
    )

    def __init__(self, url: URL, statement_timeout_s: float) -> None:
        super().__init__(url, {"timeout": PATIENCE_S, "command_timeout": statement_timeout_s})
        self._open = WeakSet[asyncpg.Connection]()
        self._prober: asyncpg.Connection | None = None
        event.listen(self._engine.sync_engine, "do_connect", self._refuse_if_stalled)
        event.listen(self._engine.sync_engine, "connect", self._note)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        async with self.read() as connection:
            yield await connection.execution_options(isolation_level="REPEATABLE READ")

    async def give_way(self) -> None:
        """Its locks are granted in order."""

    async def scrub(self) -> bool:
        """Only the server can reuse that space."""
        return True

    async def close(self) -> None:
        if self._prober:
            self._prober.terminate()
        try:
            await asyncio.wait_for(super().close(), PATIENCE_S)
        except TimeoutError:
            self._cut()

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self.read() as connection, connection.begin():
            yield connection

    async def _probe(self) -> None:
        """Through a connection of its own, as a busy pool says nothing of the server."""
        asking = asyncio.create_task(self._ask())
        try:
            # In ticks, so that a pause of this process is not taken for one of the server.
            for _ in range(_TICKS):
                if (await asyncio.wait([asking], timeout=PATIENCE_S / _TICKS))[0]:
                    return asking.result()
            raise TimeoutError
        except (TimeoutError, asyncpg.LockNotAvailableError):
            self._cut()
            raise Stalled(_SILENT) from None
        except self._faults as error:
            raise self._explain(error) from None
        finally:
            asking.cancel()

    async def _ask(self) -> None:
        if not self._prober or self._prober.is_closed():
            _, where = self._engine.dialect.create_connect_args(self._engine.url)
            session = {"application_name": SERVING, "lock_timeout": f"{PATIENCE_S - 1:.0f}s"}
            self._open.add(prober := await asyncpg.connect(**where, server_settings=session))
            self._prober = prober
        # It changes nothing, but a standby refuses it and a lock on the table holds it up.
        await self._prober.execute("DELETE FROM blocks WHERE false")

    def _note(self, connection: Any, _record: object) -> None:
        self._open.add(connection.driver_connection)

    def _cut(self) -> None:
        """Whoever waits for an answer gets a fault now, and what they had not committed never is."""
        for connection in list(self._open):
            connection.terminate()

    def _explain(self, cause: Exception) -> StorageError:
        # The driver's messages can quote parts of the URL or of a row.
        if getattr(cause, "sqlstate", None) == asyncpg.DiskFullError.sqlstate:
            return StorageError("The disk of the database's server is full: free some space on it.")
        return StorageError(
            f"The database cannot be used ({type(cause).__name__}): "
            "check TRUNKCALL_DATABASE_URL and its server."
        )
