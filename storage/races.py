"""For writes that may meet the same write from another process. SQLite's one writer hides such races."""

from sqlalchemy import Insert, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection


async def take_turns(connection: AsyncConnection, subject: str) -> None:
    """Wait until no other transaction has named `subject`, for writes that have no row to lock yet."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"trunkcall {subject}"))))


async def share_turn(connection: AsyncConnection, subject: str) -> None:
    """Keep out whoever would `take_turns` on `subject`, but not others who share it."""
    if connection.dialect.name == "postgresql":
        lock = func.pg_advisory_xact_lock_shared(func.hashtext(f"trunkcall {subject}"))
        await connection.execute(select(lock))


def insert_if_new(connection: AsyncConnection, table: Table) -> Insert:
    if connection.dialect.name == "postgresql":
        return postgresql.insert(table).on_conflict_do_nothing()
    return sqlite.insert(table).on_conflict_do_nothing()
