"""People, each with a key of their own, found by the keyed hash of their phone."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Column, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell, Key
from storage.keyring import Keyring
from storage.races import insert_if_new
from storage.tables import new_id, people

_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
_KEY, _PHONE = people.c.key, people.c.phone
_BY_PHONE = select(people.c.id, people.c.key).where(
    people.c.tenant == bindparam("tenant"), people.c.phone_hash == bindparam("phone_hash")
)
_BY_PHONES = select(people.c.id, people.c.phone_hash).where(
    people.c.tenant == bindparam("tenant"), people.c.phone_hash.in_(bindparam("hashes", expanding=True))
)


class Person(NamedTuple):
    id: str
    tenant: str
    key: Key

    def encrypt(self, value: object, column: Column[Any], row: str) -> bytes:
        return self.key.encrypt(_as_json(value).encode(), _cell(self.tenant, column, row))

    def decrypt(self, stored: bytes, column: Column[Any], row: str) -> Any:
        return json.loads(self.key.decrypt(stored, _cell(self.tenant, column, row)))


def unlock(keyring: Keyring, person_id: str, wrapped_key: bytes) -> Person:
    key = keyring.master.unwrap(wrapped_key, _cell(keyring.tenant, _KEY, person_id))
    return Person(person_id, keyring.tenant, key)


def new_person(
    keyring: Keyring, person_id: str, phone: str | None, phone_hash: bytes | None
) -> tuple[Person, dict[str, object]]:
    """And the row that stores them."""
    person = Person(person_id, keyring.tenant, Key.generate())
    return person, {
        "id": person.id,
        "tenant": keyring.tenant,
        "key": keyring.master.wrap(person.key, _cell(keyring.tenant, _KEY, person.id)),
        "phone_hash": phone_hash,
        "phone": person.encrypt(phone, _PHONE, person.id) if phone else None,
    }


async def find(connection: AsyncConnection, keyring: Keyring, phone: str) -> Person | None:
    identity = {"tenant": keyring.tenant, "phone_hash": keyring.lookup.digest(phone)}
    row = (await connection.execute(_BY_PHONE, identity)).first()
    return unlock(keyring, row.id, row.key) if row else None


async def find_or_add(connection: AsyncConnection, keyring: Keyring, phone: str | None) -> Person:
    """The person with this phone. A caller without one is always a new person."""
    while not (phone and (person := await find(connection, keyring, phone))):
        person, row = new_person(keyring, new_id(), phone, keyring.lookup.digest(phone) if phone else None)
        # Nothing is added if another process has just added them.
        if await connection.scalar(insert_if_new(connection, people).returning(people.c.id), row):
            break
    return person


async def ids_of(connection: AsyncConnection, tenant: str, hashes: Iterable[bytes]) -> dict[bytes, str]:
    """The id of the person with each phone hash that is known."""
    rows = await connection.execute(_BY_PHONES, {"tenant": tenant, "hashes": list(hashes)})
    return {phone_hash: person_id for person_id, phone_hash in rows}


def _cell(tenant: str, column: Column[Any], row: str) -> Cell:
    return Cell(tenant, column.table.name, row, column.name)
