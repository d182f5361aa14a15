"""Moves whole tables in batches. On the way, every value has the form that SQLite stores it in."""

from collections.abc import AsyncGenerator
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Date,
    Integer,
    String,
    Table,
    cast,
    func,
    select,
    true,
    type_coerce,
)
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.types import NullType

from storage.backups.sealed import Batch
from storage.every_table import metadata
from storage.tables import Instant

_ROWS, _LARGE_ROWS = 2000, 4
_WITH_LARGE_ROWS = ("documents", "former_documents", "packs", "recordings", "revisions")


async def read_rows(
    connection: AsyncConnection, table: Table, where: ColumnElement[bool] | None = None
) -> AsyncGenerator[Batch]:
    """Use it under `aclosing`."""
    columns = [_as_stored(one) if connection.dialect.name == "postgresql" else one for one in table.c]
    query = select(*(type_coerce(one, NullType()) for one in columns)).where(
        true() if where is None else where
    )
    async with connection.stream(query) as found:
        async for rows in found.partitions(_LARGE_ROWS if table.name in _WITH_LARGE_ROWS else _ROWS):
            yield Batch(table.name, [str(one.name) for one in table.c], list(map(tuple, rows)))


async def write_rows(connection: AsyncConnection, batch: Batch, schema: str = "") -> None:
    """On SQLite the table may be as any release had it."""
    quote = connection.dialect.identifier_preparer.quote_identifier
    names = ", ".join(map(quote, batch.columns))
    into = f"INSERT INTO {schema and f'{schema}.'}{quote(batch.table)} ({names})"
    if connection.dialect.name != "postgresql":
        blanks = ", ".join("?" * len(batch.columns))
        await connection.exec_driver_sql(f"{into} VALUES ({blanks})", list(map(tuple, batch.rows)))
        return
    columns, arrays, values = metadata.tables[batch.table].c, [], []
    for at, name in enumerate(batch.columns, 1):
        kind = columns[name].type
        own = kind.compile(connection.dialect)
        sent = (
            "text" if isinstance(kind, Instant | Date | JSON) else "int" if isinstance(kind, Boolean) else own
        )
        arrays.append(f"${at}::{sent}[]")
        values.append(
            f"{quote(name)}::{'timestamp AT TIME ZONE $$UTC$$' if isinstance(kind, Instant) else own}"
        )
    statement = f"{into} SELECT {', '.join(values)} FROM unnest({', '.join(arrays)}) AS batch ({names})"
    await connection.exec_driver_sql(statement, [tuple(map(list, zip(*batch.rows, strict=True)))])


def _as_stored(column: Column[Any]) -> ColumnElement[Any]:
    match column.type:
        case Instant():
            return func.to_char(func.timezone("UTC", column), "YYYY-MM-DD HH24:MI:SS.US")
        case Date():
            return func.to_char(column, "YYYY-MM-DD")
        case Boolean():
            return cast(column, Integer)
        case JSON():
            return cast(column, String)
    return column


async def lock_every_table(connection: AsyncConnection, mode: str) -> None:
    """PostgreSQL's. SQLite's transactions already cover the whole file."""
    if connection.dialect.name == "postgresql":
        await connection.exec_driver_sql(f"LOCK TABLE {', '.join(metadata.tables)} IN {mode} MODE")
