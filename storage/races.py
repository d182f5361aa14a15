"""For writes that may meet the same write from another process. SQLite's one writer hides such races."""

from sqlalchemy import Insert, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection


async def take_turns(connection: AsyncConnection, subject: str) -> None:
    """Wait until no other transaction has named `subject`, for writes that have no row to lock yet."""
    if connection.dialect.name == "postgresql":
        await connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"trunkcall {subject}"))))


def insert_if_new(connection: AsyncConnection, table: Table) -> Insert:
    if connection.dialect.name == "postgresql":
        return postgresql.insert(table).on_conflict_do_nothing()
    return sqlite.insert(table).on_conflict_do_nothing()
