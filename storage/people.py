"""People, each with a key of their own, found by the keyed hash of their phone."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell, Key
from storage.keyring import Keyring
from storage.races import insert_if_new
from storage.tables import new_id, people

_BY_PHONE = select(people.c.id, people.c.key).where(
    people.c.tenant == bindparam("tenant"), people.c.phone_hash == bindparam("phone_hash")
)
_BY_PHONES = select(people.c.id, people.c.phone_hash).where(
    people.c.tenant == bindparam("tenant"), people.c.phone_hash.in_(bindparam("hashes", expanding=True))
)


@dataclass(frozen=True)
class Person:
    id: str
    tenant: str
    key: Key

    def encrypt(self, value: object, column: Column[Any], row: str) -> bytes:
        return self.key.encrypt(json.dumps(value).encode(), _cell(self.tenant, column, row))

    def decrypt(self, stored: bytes, column: Column[Any], row: str) -> Any:
        return json.loads(self.key.decrypt(stored, _cell(self.tenant, column, row)))


def unlock(keyring: Keyring, person_id: str, wrapped_key: bytes) -> Person:
    key = keyring.master.unwrap(wrapped_key, _cell(keyring.tenant, people.c.key, person_id))
    return Person(person_id, keyring.tenant, key)


def new_person(keyring: Keyring, person_id: str, phone: str | None) -> tuple[Person, dict[str, object]]:
    """And the row that stores them."""
    person = Person(person_id, keyring.tenant, Key.generate())
    return person, {
        "id": person.id,
        "tenant": keyring.tenant,
        "key": keyring.master.wrap(person.key, _cell(keyring.tenant, people.c.key, person.id)),
        "phone_hash": keyring.lookup.digest(phone) if phone else None,
        "phone": person.encrypt(phone, people.c.phone, person.id) if phone else None,
    }


async def find(connection: AsyncConnection, keyring: Keyring, phone: str) -> Person | None:
    identity = {"tenant": keyring.tenant, "phone_hash": keyring.lookup.digest(phone)}
    row = (await connection.execute(_BY_PHONE, identity)).first()
    return unlock(keyring, row.id, row.key) if row else None


async def find_or_add(connection: AsyncConnection, keyring: Keyring, phone: str | None) -> Person:
    """The person with this phone. A caller without one is always a new person."""
    while not (phone and (person := await find(connection, keyring, phone))):
        person, row = new_person(keyring, new_id(), phone)
        # Nothing is added if another process has just added them.
        if await connection.scalar(insert_if_new(connection, people).returning(people.c.id), row):
            break
    return person


async def ids_of(connection: AsyncConnection, keyring: Keyring, phones: Iterable[str]) -> dict[str, str]:
    """The id of the person with each phone that is known."""
    hashed = {keyring.lookup.digest(phone): phone for phone in phones}
    rows = await connection.execute(_BY_PHONES, {"tenant": keyring.tenant, "hashes": list(hashed)})
    return {hashed[row.phone_hash]: row.id for row in rows}


def _cell(tenant: str, column: Column[Any], row: str) -> Cell:
    return Cell(tenant, column.table.name, row, column.name)
