"""People, each with a key of their own, found by the keyed hash of their phone."""

import json
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from config.errors import TrunkcallError
from privacy.cipher import Cell, Key
from storage.bulk import among
from storage.keyring import Keyring
from storage.races import insert_if_new
from storage.tables import new_id, people

_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
_KEY, _PHONE = people.c.key, people.c.phone
_BY_PHONE = select(people.c.id, people.c.key).where(
    people.c.tenant == bindparam("tenant"), people.c.phone_hash == bindparam("phone_hash")
)
_KEPT = (
    select(people.c.id)
    .where(people.c.id == bindparam("person"), people.c.key.is_not(None))
    .with_for_update(read=True, key_share=True)
)


class Erased(TrunkcallError):
    """Nothing more can be stored for this person."""


class Person(NamedTuple):
    id: str
    tenant: str
    key: Key

    def encrypt(self, value: object, column: Column[Any], row: str) -> bytes:
        return self.key.encrypt(_as_json(value).encode(), _cell(self.tenant, column, row))

    def decrypt(self, stored: bytes, column: Column[Any], row: str) -> Any:
        return json.loads(self.key.decrypt(stored, _cell(self.tenant, column, row)))


def unlock(keyring: Keyring, person_id: str, wrapped_key: bytes | None) -> Person:
    """An erased person has no key, and nothing that needs one."""
    key = keyring.unwrap(wrapped_key, key_cell(keyring.tenant, person_id)) if wrapped_key else Key(b"")
    return Person(person_id, keyring.tenant, key)


def new_person(
    keyring: Keyring, person_id: str, phone: str | None, phone_hash: bytes | None
) -> tuple[Person, dict[str, object]]:
    """And the row that stores them, to be written only while `Keyring.hold` finds the same master key."""
    person = Person(person_id, keyring.tenant, Key.generate())
    return person, {
        "id": person.id,
        "tenant": keyring.tenant,
        "key": keyring.master.wrap(person.key, key_cell(keyring.tenant, person.id)),
        "phone_hash": phone_hash,
        "phone": person.encrypt(phone, _PHONE, person.id) if phone else None,
    }


async def find(connection: AsyncConnection, keyring: Keyring, phone: str) -> Person | None:
    identity = {"tenant": keyring.tenant, "phone_hash": keyring.lookup.digest(phone)}
    row = (await connection.execute(_BY_PHONE, identity)).first()
    return unlock(keyring, row.id, row.key) if row else None


async def find_or_add(connection: AsyncConnection, keyring: Keyring, phone: str | None) -> Person:
    """The person with this phone. A caller without one is always a new person."""
    await keyring.hold(connection)
    while not (phone and (person := await find(connection, keyring, phone))):
        person, row = new_person(keyring, new_id(), phone, keyring.lookup.digest(phone) if phone else None)
        # Nothing is added if another process has just added them.
        if await connection.scalar(insert_if_new(connection, people).returning(people.c.id), row):
            break
    return person


async def is_kept(connection: AsyncConnection, person_id: str) -> bool:
    """False once they are erased. Otherwise an erasure waits for this transaction, and then clears it up."""
    return bool(await connection.scalar(_KEPT, {"person": person_id}))


async def require_kept(connection: AsyncConnection, person: Person) -> None:
    if not await is_kept(connection, person.id):
        raise Erased("The person has been erased, so nothing more is stored for them.")


async def are_kept(connection: AsyncConnection, person_ids: Collection[str]) -> bool:
    kept = select(func.count(_KEY)).where(people.c.id.in_(person_ids))
    return not person_ids or await connection.scalar(kept) == len(person_ids)


async def destroy_keys(connection: AsyncConnection, which: ColumnElement[bool]) -> int:
    """With their phones and hashes."""
    emptied = dict.fromkeys(("key", "phone", "phone_hash"))
    return (await connection.execute(update(people).where(which), emptied)).rowcount


async def discard(connection: AsyncConnection, which: ColumnElement[bool]) -> int:
    """People whom nothing points to.

    After a delete SQLite moves the rows around, and can leave copies of their keys that no erasure would
    overwrite. So there an empty row stays.
    """
    if connection.dialect.name == "sqlite":
        return await destroy_keys(connection, which)
    return (await connection.execute(delete(people).where(which))).rowcount


async def ids_of(connection: AsyncConnection, tenant: str, hashes: Iterable[bytes]) -> dict[bytes, str]:
    """The id of the person with each phone hash that is known."""
    theirs = people.c.tenant == tenant, among(connection, people.c.phone_hash, hashes)
    rows = await connection.execute(select(people.c.id, people.c.phone_hash).where(*theirs))
    return {phone_hash: person_id for person_id, phone_hash in rows}


def key_cell(tenant: str, person_id: str) -> Cell:
    return _cell(tenant, _KEY, person_id)


def _cell(tenant: str, column: Column[Any], row: str) -> Cell:
    return Cell(tenant, column.table.name, row, column.name)
