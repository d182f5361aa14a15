"""A tenant's keys, and the proof that the master key is this database's."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from config.settings import Settings
from privacy.cipher import Cell, DecryptionError, Key
from privacy.master_key import MasterKeyError, key_source, load_master_key, load_next_key
from storage import chain
from storage.database import Database
from storage.races import share_turn, take_turns
from storage.tables import tenants

KEYS = "keys"
"""The lock that whoever adds people shares, and that a rotation or an erasure takes alone."""

_TENANTS = select(tenants)


@dataclass
class Keyring:
    settings: Settings
    master: Key
    lookup: Key
    # While a rotation is under way, people's keys are under either of two.
    others: set[Key] = field(default_factory=set)

    @property
    def tenant(self) -> str:
        return self.settings.tenant

    async def follow(self, connection: AsyncConnection) -> None:
        """Take up a rotation by another process. Raises if this one has not been given the new key."""
        rows = list(await connection.execute(_TENANTS))
        wrapped = {row.tenant: row.lookup_key for row in rows}
        if not _fits(self.master, wrapped):
            self.others.add(self.master)
            self.master = checked_master(self.settings, wrapped)
        if (own := wrapped.get(self.tenant)) and self.master.unwrap(
            own, tenant_cell(self.tenant)
        ) != self.lookup:
            raise MasterKeyError("The database has been replaced by another: start trunkcall again.")
        for row in rows:
            if row.retired_key:
                self.others.add(self.master.unwrap(row.retired_key, tenant_cell(row.tenant, "retired_key")))

    async def hold(self, connection: AsyncConnection) -> None:
        """Until the transaction ends, `master` is the database's and nobody is erased."""
        await share_turn(connection, KEYS)
        await self.follow(connection)

    def unwrap(self, stored: bytes, cell: Cell) -> Key:
        for master in self._masters():
            with suppress(DecryptionError):
                return master.unwrap(stored, cell)
        raise DecryptionError(
            f"The key of person {cell.row} does not decrypt: if the master key has been rotated, "
            "start again with the new one, and otherwise restore the database from a backup."
        )

    def _masters(self) -> Iterator[Key]:
        yield self.master
        yield from self.others
        offered = _offered(self.settings, first_run=False)
        self.others.update(offered)
        yield from offered


async def open_keyring(database: Database, settings: Settings) -> Keyring:
    tenant = settings.tenant
    # Reading first lets a command start while another process is writing.
    async with database.read() as connection:
        if tenant in (wrapped := await lookup_keys(connection)):
            with suppress(MasterKeyError):  # a rotation may have come between reading the row and the file
                return await _keyring(connection, settings, checked_master(settings, wrapped), wrapped)
    async with database.write() as connection:
        await take_turns(connection, KEYS)
        wrapped = await lookup_keys(connection)
        master = checked_master(settings, wrapped)
        if tenant not in wrapped:
            wrapped[tenant] = master.wrap(lookup := Key.generate(), tenant_cell(tenant))
            await connection.execute(insert(tenants), {"tenant": tenant, "lookup_key": wrapped[tenant]})
            await chain.set_head(connection, tenant, lookup, chain.START)
        return await _keyring(connection, settings, master, wrapped)


def checked_master(settings: Settings, wrapped: Mapping[str, bytes]) -> Key:
    """`wrapped` has every tenant's look-up key, or a new tenant could bring in a second master key."""
    for master in _offered(settings, first_run=not wrapped):
        if _fits(master, wrapped):
            return master
    raise MasterKeyError(
        f"The master key in {key_source(settings)} is not this database's: "
        "give the key that it was made with or last rotated to."
    )


def tenant_cell(tenant: str, column: str = "lookup_key") -> Cell:
    return Cell(tenant, tenants.name, tenant, column)


async def _keyring(
    connection: AsyncConnection, settings: Settings, master: Key, wrapped: Mapping[str, bytes]
) -> Keyring:
    keyring = Keyring(settings, master, master.unwrap(wrapped[settings.tenant], tenant_cell(settings.tenant)))
    await keyring.follow(connection)
    return keyring


async def lookup_keys(connection: AsyncConnection) -> dict[str, bytes]:
    return {row.tenant: row.lookup_key for row in await connection.execute(_TENANTS)}


def _offered(settings: Settings, *, first_run: bool) -> list[Key]:
    # The next key is read first, since a rotation ends by moving it to the other's place.
    coming = load_next_key(settings)
    return [load_master_key(settings, first_run=first_run), *filter(None, [coming])]


def _fits(master: Key, wrapped: Mapping[str, bytes]) -> bool:
    try:
        for tenant, key in wrapped.items():
            master.unwrap(key, tenant_cell(tenant))
    except DecryptionError:
        return False
    return True
