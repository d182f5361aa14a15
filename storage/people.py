"""People, each with a key of their own, found by the keyed hash of their phone."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, bindparam, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell, Key
from storage.keyring import Keyring
from storage.tables import new_id, people

_BY_PHONE = select(people.c.id, people.c.key).where(
    people.c.tenant == bindparam("tenant"), people.c.phone_hash == bindparam("phone_hash")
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


async def find_or_add(connection: AsyncConnection, keyring: Keyring, phone: str | None) -> Person:
    """The person with this phone. A caller without one is always a new person."""
    identity = {"tenant": keyring.tenant, "phone_hash": keyring.lookup.digest(phone) if phone else None}
    if phone and (row := (await connection.execute(_BY_PHONE, identity)).first()):
        return unlock(keyring, row.id, row.key)
    person = Person(new_id(), keyring.tenant, Key.generate())
    await connection.execute(
        insert(people),
        {
            **identity,
            "id": person.id,
            "key": keyring.master.wrap(person.key, _cell(keyring.tenant, people.c.key, person.id)),
            "phone": person.encrypt(phone, people.c.phone, person.id) if phone else None,
        },
    )
    return person


def _cell(tenant: str, column: Column[Any], row: str) -> Cell:
    return Cell(tenant, column.table.name, row, column.name)
