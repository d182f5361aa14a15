"""A tenant's keys, and the proof that the master key is this database's."""

from dataclasses import dataclass

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from config.settings import Settings
from privacy.cipher import Cell, DecryptionError, Key
from privacy.master_key import MasterKeyError, key_source, load_master_key
from storage.database import Database
from storage.races import take_turns
from storage.tables import tenants


@dataclass(frozen=True)
class Keyring:
    tenant: str
    master: Key
    lookup: Key


async def open_keyring(database: Database, settings: Settings) -> Keyring:
    # Reading first lets a command start while another process is writing.
    async with database.read() as connection:
        wrapped = await _lookup_keys(connection)
    if settings.tenant in wrapped:
        master = _checked_master(settings, wrapped)
    else:
        async with database.write() as connection:
            await take_turns(connection, "keys")
            wrapped = await _lookup_keys(connection)
            master = _checked_master(settings, wrapped)
            if settings.tenant not in wrapped:
                key = wrapped[settings.tenant] = master.wrap(Key.generate(), _cell(settings.tenant))
                await connection.execute(insert(tenants), {"tenant": settings.tenant, "lookup_key": key})
    return Keyring(settings.tenant, master, master.unwrap(wrapped[settings.tenant], _cell(settings.tenant)))


async def _lookup_keys(connection: AsyncConnection) -> dict[str, bytes]:
    return {row.tenant: row.lookup_key for row in await connection.execute(select(tenants))}


def _checked_master(settings: Settings, wrapped: dict[str, bytes]) -> Key:
    master = load_master_key(settings, first_run=not wrapped)
    try:
        # Every tenant's, or a new tenant could bring a second master key into the database.
        for tenant, key in wrapped.items():
            master.unwrap(key, _cell(tenant))
    except DecryptionError:
        raise MasterKeyError(
            f"The master key in {key_source(settings)} is not this database's: give the key it was made with."
        ) from None
    return master


def _cell(tenant: str) -> Cell:
    return Cell(tenant, tenants.name, tenant, "lookup_key")
