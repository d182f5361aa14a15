"""A backup unpacked into a scratch SQLite file and brought up to this release's tables."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import SecretStr
from sqlalchemy import CursorResult
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from config.settings import Settings
from privacy.cipher import Key
from storage.backups.rows import write_rows
from storage.backups.sealed import Backup, BackupError, Batch
from storage.database import FILE_NAME, open_database
from storage.every_table import metadata
from storage.keyring import Keyring, tenant_cell
from storage.schema import upgrade
from storage.store import Store


@dataclass
class Draft:
    """Beside each table is one of the same name in the schema `later`, for rows on their way in."""

    path: Path
    connection: AsyncConnection
    store: Store  # of no tenant. Its keyring gathers every master key that a row may be under
    lookups: dict[str, Key] = field(default_factory=dict)
    arrived: set[str] = field(default_factory=set)  # the tables of `later` that have rows
    # By tenant, the people of whom something has been learnt since that may hold or release their leads.
    to_review: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    async def sql(self, statement: str, *values: Any) -> CursorResult[*tuple[Any, ...]]:
        with explained():
            return await self.connection.exec_driver_sql(statement, values)

    async def add(self, batch: Batch) -> None:
        with explained():
            await write_rows(self.connection, batch)

    async def add_later(self, batch: Batch) -> None:
        self.arrived.add(batch.table)
        with explained():
            await write_rows(self.connection, batch, "later")

    async def clear_later(self) -> None:
        while self.arrived:
            await self.sql(f"DELETE FROM later.{self.arrived.pop()}")

    async def define(self, function: Callable[..., bytes | None]) -> None:
        """For SQL to call by its name."""
        driver: Any = (await self.connection.get_raw_connection()).driver_connection
        await driver.create_function(function.__name__, -1, function)

    async def lookups_in(self, schema: str) -> dict[str, Key]:
        keyring, found = self.store.keyring, {}
        for tenant, lookup, retired in await self.sql(
            f"SELECT tenant, lookup_key, retired_key FROM {schema}.tenants"
        ):
            found[tenant] = keyring.unwrap(lookup, tenant_cell(tenant))
            if retired:
                keyring.others.add(keyring.unwrap(retired, tenant_cell(tenant, "retired_key")))
        return found

    def of_tenant(self, tenant: str) -> Store:
        store, keyring = self.store, self.store.keyring
        settings = store.settings.model_copy(update={"tenant": tenant})
        return Store(
            store.database,
            Keyring(settings, keyring.master, self.lookups[tenant], keyring.others),
            store.clock,
        )


@asynccontextmanager
async def unpacked(
    backup: Backup, settings: Settings, folder: Path, clock: Callable[[], datetime]
) -> AsyncIterator[Draft]:
    key = SecretStr(backup.master.secret.hex())
    own = settings.model_copy(update={"data_dir": folder, "database_url": None, "master_key": key})
    async with open_database(own) as database, database.read() as connection:
        draft = Draft(
            folder / FILE_NAME, connection, Store(database, Keyring(own, backup.master, Key(b"")), clock)
        )
        await draft.sql("ATTACH ? AS later", str(folder / "later.db"))
        # It is thrown away after any fault, so nothing needs to be undone or synced on the way.
        for pragma in (
            "journal_mode = OFF",
            "synchronous = OFF",
            "later.synchronous = OFF",
            "foreign_keys = OFF",
        ):
            (await draft.sql(f"PRAGMA {pragma}")).close()
        await draft.sql("BEGIN")
        await connection.run_sync(upgrade, own, backup.schema)
        for batch in backup.batches():
            await draft.add(batch)
        await connection.run_sync(upgrade, own)
        for name in metadata.tables:
            await draft.sql(f"CREATE TABLE later.{name} AS SELECT * FROM main.{name} WHERE false")
        draft.lookups = await draft.lookups_in("main")
        yield draft


@contextmanager
def explained() -> Iterator[None]:
    """So that a fault of the draft is not taken for one of the live database, whose transaction it is in."""
    try:
        yield
    except DBAPIError as error:
        raise BackupError(
            f"The restore failed in its working copy ({error.orig}), and changed nothing: check the disk."
        ) from None
