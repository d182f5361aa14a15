"""What do you know about me?"""

from datetime import datetime
from typing import Annotated, Self

from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import Desk
from app.people.finding import About, Subject, find
from config.pack.shape import Shape
from config.remembered import Domain, Kind, Profile, Sensitivity
from privacy.phone import masked
from storage import audit, consents, holders, memories, profiles
from storage.block_list import is_blocked
from storage.consents import Consent
from storage.erasure import Remains, remains
from storage.memories import Memory


class Lookup(About):
    full_numbers: Annotated[bool, Field(description="Do not mask numbers. This is audited.")] = False


class Remembered(Shape):
    id: str
    text: str
    kind: Kind
    domain: Domain
    sensitivity: Sensitivity
    topic: str | None
    value: str | int | float | None
    source: str
    trace: str | None
    created_at: datetime
    expires_at: datetime
    consent_id: str

    @classmethod
    def of(cls, memory: Memory, **more: object) -> Self:
        fields = vars(memory) | vars(memory.note) | more
        return cls.model_validate({name: fields[name] for name in cls.model_fields})


class Known(Shape):
    id: Annotated[str | None, Field(description="The person's id, or null if no person is held.")] = None
    number: str | None
    blocked: bool
    erased: Annotated[Remains | None, Field(description="What an earlier erasure has left.")] = None
    has_code: bool = False
    profile: Profile | None = None
    consents: Annotated[list[Consent], Field(description="The last answer for each domain.")] = []
    memories: list[Remembered] = []


async def show(desk: Desk, asked: Lookup) -> Known:
    """Show what is remembered of a person: their profile, consents and memories."""
    database = desk.store.database
    async with database.write() if asked.full_numbers else database.read() as connection:
        subject = await find(connection, desk, asked.user_id)
        if asked.full_numbers and subject.person:
            await audit.record(connection, desk.store, desk.actor, "number shown", subject.person.id)
        known = await known_of(connection, desk, subject, full_numbers=asked.full_numbers)
    return known.model_copy(update={"erased": await left_of(desk, subject)})


async def left_of(desk: Desk, subject: Subject) -> Remains | None:
    # Whoever has the number now may not be the one who was erased.
    return await remains(desk.store, subject.phone) if subject.phone and not desk.own else None


async def known_of(
    connection: AsyncConnection, desk: Desk, subject: Subject, *, full_numbers: bool = False
) -> Known:
    (phone, person), now = subject, desk.store.clock()
    number = masked(phone) if phone and not full_numbers else phone
    blocked = bool(phone and await is_blocked(connection, desk.store.keyring, phone))
    if person is None:
        return Known(number=number, blocked=blocked)
    answers = await consents.answers(connection, person.id, now)
    allowed = [domain for domain, answer in answers.items() if answer.granted]
    return Known(
        id=person.id,
        number=number,
        blocked=blocked,
        has_code=bool(allowed and await holders.find(connection, person)),
        profile=await profiles.current(connection, person) if "general" in allowed else None,
        consents=list(answers.values()),
        memories=list(map(Remembered.of, await memories.of_person(connection, person, allowed, now))),
    )
