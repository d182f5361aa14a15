"""Writes every table, of every tenant, as it was at one moment. Calls go on meanwhile."""

from collections import Counter
from contextlib import aclosing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from storage.backups.folder import new_file
from storage.backups.rows import lock_every_table, read_rows
from storage.backups.sealed import seal
from storage.every_table import metadata
from storage.schema import revisions
from storage.store import Store


@dataclass(frozen=True)
class Made:
    path: Path
    size: int  # bytes
    rows: Counter[str]  # by table


async def write_backup(store: Store, path: Path, now: datetime) -> Made:
    """It holds the event loop, so run it in a process that carries no calls."""
    rows = Counter[str]()
    with new_file(path, now) as add:
        async with store.database.snapshot() as connection:
            # A restore empties tables in a way that even an older snapshot sees.
            await lock_every_table(connection, "ACCESS SHARE")
            await store.keyring.follow(connection)
            start, sealer = seal(store.keyring.master, now, revisions()[-1])
            add(start)
            for table in metadata.sorted_tables:
                async with aclosing(read_rows(connection, table)) as batches:
                    async for batch in batches:
                        add(sealer.frame(batch))
                        rows[table.name] += len(batch.rows)
        add(sealer.frame(None))
    return Made(path, path.stat().st_size, rows)
