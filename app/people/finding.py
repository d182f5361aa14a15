"""From a `user_id` to a person. Every operation goes through here, so a person's token opens nobody else."""

import re
from typing import Annotated, NamedTuple

from pydantic import Field
from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import ID_PATTERN, Desk, Forbidden, NotFound
from config.pack.shape import Shape
from privacy.phone import MAX_ID_CHARS, PhoneError, caller_identity, typed_number
from storage import people, tables
from storage.people import Person

UserId = Annotated[
    str,
    Field(
        min_length=1,
        max_length=MAX_ID_CHARS,
        description="A phone number or a person's id. With a person's own token, also `me`.",
        examples=["+919876543210"],
    ),
]

_row = tables.people.c
_BY_ID = select(_row.key, _row.phone).where(
    _row.id == bindparam("id"), _row.tenant == bindparam("tenant"), _row.key.is_not(None)
)


class About(Shape):
    user_id: UserId


class Subject(NamedTuple):
    phone: str | None  # a withheld caller has none
    person: Person | None  # nor has a number of which nothing is held

    def known(self) -> Person:
        if self.person is None:
            raise NotFound("Nothing is held on that number: check it, or record a consent first.")
        return self.person


async def find(connection: AsyncConnection, desk: Desk, user_id: str) -> Subject:
    """It adds nobody."""
    if desk.own:
        # Decided without looking for the other, so that not even the time taken says whether they exist.
        own = await _by_id(connection, desk, desk.own)
        if user_id not in ("me", desk.own) and (caller_identity(user_id, desk.region) or "") != own.phone:
            raise Forbidden("This token opens only its owner's data: give `me` as the user_id.")
        return own
    if re.fullmatch(ID_PATTERN, user_id):
        return await _by_id(connection, desk, user_id)
    # An extension or a SIP user can have rung, but only a valid number can be new.
    identity = caller_identity(user_id, desk.region)
    if identity and (person := await people.find(connection, desk.store.keyring, identity)):
        return Subject(identity, person)
    try:
        return Subject(typed_number(user_id, desk.region), None)
    except PhoneError:
        raise PhoneError(
            f"That is neither a person's id nor a valid phone number in {desk.region}: "
            "check its digits, or begin with + and the country code."
        ) from None


async def _by_id(connection: AsyncConnection, desk: Desk, person_id: str) -> Subject:
    row = (await connection.execute(_BY_ID, {"id": person_id, "tenant": desk.store.tenant})).first()
    if row is None:
        raise NotFound("No person has that id: check it, or give their phone number.")
    person = people.unlock(desk.store.keyring, person_id, row.key)
    return Subject(row.phone and person.decrypt(row.phone, _row.phone, person_id), person)
