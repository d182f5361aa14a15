"""Makes the draft the live database, all at once: in one transaction, or by one rename."""

import os
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.restore.draft import Draft
from config import disk
from storage.backups.rows import lock_every_table, read_rows, write_rows
from storage.backups.sealed import BackupError
from storage.bulk import refresh_statistics
from storage.database import Database
from storage.every_table import metadata

_LOCK_TRIES, _LOCK_WAIT = 15, "2s"


@asynccontextmanager
async def exclusively(database: Database) -> AsyncIterator[AsyncConnection]:
    """A transaction during which nobody else writes. Servers keep opt-outs in their journals meanwhile."""
    async with database.write() as connection:
        if not database.is_local:
            await _lock(connection)
        yield connection


async def replace_rows(live: AsyncConnection, draft: Draft) -> None:
    tables = metadata.sorted_tables
    async with _audit_log_unguarded(live):
        if live.dialect.name == "postgresql":
            await live.exec_driver_sql(f"TRUNCATE {', '.join(metadata.tables)}")
        else:
            for table in reversed(tables):
                await live.execute(table.delete())
    for table in tables:
        async with aclosing(read_rows(draft.connection, table)) as batches:
            async for batch in batches:
                await write_rows(live, batch)
        # The checks of the next tables' foreign keys are planned by this one's size.
        await refresh_statistics(live, table)
        if live.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            await live.execute(select(func.setval(sequence, func.coalesce(func.max(serial), 0) + 1, False)))


def replace_file(path: Path, draft: Path, now: datetime) -> Path | None:
    """Nothing may have the file open. Returns where a damaged one was put."""
    aside = path.with_name(f"{path.name}.damaged-{now:%Y%m%dT%H%M%S.%f}") if path.exists() else None
    try:
        draft.chmod(0o600)
        if os.geteuid() == 0:  # the server runs as whoever owns its folder
            os.chown(draft, path.parent.stat().st_uid, path.parent.stat().st_gid)
        disk.sync(draft)
        if aside:
            aside.hardlink_to(path)
        # SQLite would apply the old file's log to the new one.
        with suppress(FileNotFoundError):
            Path(f"{path}-wal").rename(f"{aside or f'{path}.lost-{now:%Y%m%dT%H%M%S.%f}'}-wal")
        Path(f"{path}-shm").unlink(missing_ok=True)
        draft.replace(path)
        disk.sync(path.parent)
    except OSError as error:
        raise BackupError(
            f"{path} cannot be replaced ({error.strerror}): mend that, and restore again."
        ) from None
    return aside


async def _lock(connection: AsyncConnection) -> None:
    # Calls queue behind a lock that is being waited for, and lock tables in orders of their own.
    await connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_LOCK_WAIT}'")
    for _ in range(_LOCK_TRIES):
        with suppress(DBAPIError):
            async with connection.begin_nested():
                return await lock_every_table(connection, "ACCESS EXCLUSIVE")
    raise BackupError("The database is held by a backup or an export: restore when that has ended.")


@asynccontextmanager
async def _audit_log_unguarded(live: AsyncConnection) -> AsyncIterator[None]:
    if live.dialect.name == "postgresql":
        await live.exec_driver_sql("CLOSE ALL")  # the cursors that read it
        off, on = ([f"ALTER TABLE audit {how} TRIGGER USER"] for how in ("DISABLE", "ENABLE"))
    else:
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'audit'"
        triggers = (await live.exec_driver_sql(query)).all()
        off, on = [f'DROP TRIGGER "{one.name}"' for one in triggers], [one.sql for one in triggers]
    for statement in off:
        await live.exec_driver_sql(statement)
    yield
    for statement in on:
        await live.exec_driver_sql(statement)
