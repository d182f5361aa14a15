"""Writes a report to a CSV or XLSX file, and notes in the audit log who did."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from pathlib import Path

from campaigns.sheets.writing import write_table
from storage import audit
from storage.store import Store

Cells = Sequence[object]

_BATCH = 1000


async def export(
    store: Store,
    path: Path,
    headings: Sequence[str],
    rows: Iterable[Cells] | AsyncIterator[Cells],
    by: str,
    **details: object,
) -> None:
    async with store.database.write() as connection:
        await audit.record(connection, store, by, "export", None, file=path, **details)
    if isinstance(rows, AsyncIterator):
        rows = _pulled(rows, asyncio.get_running_loop())
    await asyncio.to_thread(write_table, path, headings, rows)


def _pulled(rows: AsyncIterator[Cells], loop: asyncio.AbstractEventLoop) -> Iterator[Cells]:
    """For the writer's thread, so that a million rows are never in memory together."""

    async def some() -> list[Cells]:
        return [row for _ in range(_BATCH) if (row := await anext(rows, None)) is not None]

    while batch := asyncio.run_coroutine_threadsafe(some(), loop).result():
        yield from batch
