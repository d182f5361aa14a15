"""Inserts thousands of rows at once."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Table, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.tables import Instant


async def insert_rows(connection: AsyncConnection, table: Table, rows: Sequence[dict[str, Any]]) -> None:
    """Of text, bytes, whole numbers and instants. SQLAlchemy's work on each value would double the time."""
    if not rows:
        return
    dialect = connection.dialect
    statement = insert(table).inline().compile(dialect=dialect, column_keys=list(rows[0]))
    names = statement.positiontup or []
    values = list(map(itemgetter(*names), rows))
    for at, kind in enumerate(table.c[name].type for name in names):
        if isinstance(kind, Instant) and (convert := kind.dialect_impl(dialect).bind_processor(dialect)):
            stored = cache(convert)
            values = [(*row[:at], stored(row[at]), *row[at + 1 :]) for row in values]
    if dialect.name != "postgresql":
        await connection.exec_driver_sql(statement.string, values)
        return
    # One statement over arrays, as the server's work on each of many would take longer than the rows.
    into = statement.string.partition(" VALUES ")[0]
    arrays = (f"${at}::{table.c[name].type.compile(dialect)}[]" for at, name in enumerate(names, 1))
    columns = tuple(map(list, zip(*values, strict=True)))
    await connection.exec_driver_sql(f"{into} SELECT * FROM unnest({', '.join(arrays)})", [columns])


async def refresh_statistics(connection: AsyncConnection, *tables: Table) -> None:
    """Until PostgreSQL notices how far they have grown, it scans them in place of their indexes."""
    if connection.dialect.name == "postgresql":
        await connection.exec_driver_sql(f"ANALYZE {', '.join(table.name for table in tables)}")
