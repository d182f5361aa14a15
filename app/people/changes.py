"""Consents, the profile, the recall code, and deleting one thing or everything."""

from typing import Annotated

from pydantic import Field

from app.desk import Desk, Id, NotFound
from app.people.finding import About, Subject, find
from app.people.known import Known, known_of
from config.pack.shape import Shape
from config.remembered import CODE_DIGITS, Profile, Purpose
from storage import audit, consents, holders, memories, people, profiles
from storage.erasure import Remains, erase
from storage.profiles import NoConsent
from storage.races import take_turns


class Answer(About):
    domains: Annotated[tuple[Purpose, ...], Field(min_length=1)]
    granted: bool
    evidence: Annotated[
        Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9 .:/#_-]{0,79}$")] | None,
        Field(description="Which form or script asked. It outlives an erasure, so it must name nobody."),
    ] = None


class ProfileChange(Profile, About):
    """Fields that are left out stay as they are."""


class Code(About):
    code: Annotated[str, Field(pattern=f"^[0-9]{{{CODE_DIGITS}}}$")]


class OneMemory(About):
    memory_id: Id


class Forgotten(Shape):
    remains: Remains


async def record_consent(desk: Desk, asked: Answer) -> Known:
    """Record that a person gave or withdrew consent.

    A withdrawal deletes what rested on the consent.
    """
    store = desk.store
    async with store.database.write() as connection:
        phone, person = await find(connection, desk, asked.user_id)
        if asked.granted and not person:
            person = await people.find_or_add(connection, store.keyring, phone)
        if person:
            await people.require_kept(connection, person)
            await consents.record(
                connection,
                store,
                person,
                list(dict.fromkeys(asked.domains)),
                granted=asked.granted,
                actor=desk.actor,
                wording=asked.evidence,
            )
        return await known_of(connection, desk, Subject(phone, person))


async def change_profile(desk: Desk, asked: ProfileChange) -> Known:
    """Change some fields of a profile, as a new version. It needs consent for `general`."""
    changes = asked.model_dump(exclude_unset=True, exclude={"user_id"})
    for name in ("interests", "avoid"):
        if changes.get(name):
            changes[name] = list(filter(None, await desk.models.redactor.without_identifiers(changes[name])))
    async with desk.store.database.write() as connection:
        subject = await find(connection, desk, asked.user_id)
        await people.require_kept(connection, subject.known())
        await profiles.change(connection, desk.store, subject.known(), changes, desk.actor)
        return await known_of(connection, desk, subject)


async def set_code(desk: Desk, asked: Code) -> Known:
    """Set the recall code that the person must give on a call, and lift any lock from wrong guesses."""
    async with desk.store.database.write() as connection:
        subject = await find(connection, desk, asked.user_id)
        await people.require_kept(connection, person := subject.known())
        await take_turns(connection, f"memory {person.id}")
        if not await consents.in_force(connection, person.id, desk.store.clock()):
            raise NoConsent("A recall code needs a consent in force: record that first.")
        await holders.set_code(connection, person, asked.code)
        await audit.record(connection, desk.store, desk.actor, "recall code set", person.id)
        return await known_of(connection, desk, subject)


async def delete_memory(desk: Desk, asked: OneMemory) -> Known:
    """Delete one memory."""
    async with desk.store.database.write() as connection:
        subject = await find(connection, desk, asked.user_id)
        person_id = subject.known().id
        if not await memories.remove(connection, person_id, [asked.memory_id]):
            raise NotFound("The person has no memory with that id: show them to find it.")
        await audit.record(
            connection, desk.store, desk.actor, "memory deleted", person_id, memory=asked.memory_id
        )
        return await known_of(connection, desk, subject)


async def forget(desk: Desk, asked: About) -> Forgotten:
    """Erase a person, and block their number for good. It cannot be undone.

    A keyed hash stays on the block list. The proofs of consent and the call register, which are
    counted in the result, stay until `purge_on`.
    """
    async with desk.store.database.read() as connection:
        subject = await find(connection, desk, asked.user_id)
    return Forgotten(remains=await erase(desk.store, subject.phone or subject.known(), desk.actor))
