"""Inserts and looks up thousands of rows at once."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from sqlalchemy import ARRAY, Column, ColumnElement, Table, any_, insert, literal
from sqlalchemy.exc import IntegrityError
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
    from asyncpg import IntegrityConstraintViolationError

    await connection.exec_driver_sql("SELECT 1")  # a transaction begins with SQLAlchemy's first statement
    driver: Any = (await connection.get_raw_connection()).driver_connection
    try:
        await driver.copy_records_to_table(table.name, records=values, columns=names)
    except IntegrityConstraintViolationError as error:
        raise IntegrityError(None, None, error) from None


def among(connection: AsyncConnection, column: Column[Any], values: Iterable[Any]) -> ColumnElement[bool]:
    """PostgreSQL takes thousands of values several times faster as one array."""
    if connection.dialect.name == "postgresql":
        return column == any_(literal(list(values), ARRAY(column.type)))
    return column.in_(list(values))


async def refresh_statistics(connection: AsyncConnection, *tables: Table) -> None:
    """Until PostgreSQL notices how far they have grown, it scans them in place of their indexes."""
    if connection.dialect.name == "postgresql":
        await connection.exec_driver_sql(f"ANALYZE {', '.join(table.name for table in tables)}")
