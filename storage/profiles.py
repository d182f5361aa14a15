"""Profiles. Each change is a new version, and an entry in the audit log."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from config.errors import TrunkcallError
from config.remembered import Profile
from storage import audit
from storage.consents import hold, in_force
from storage.memory_tables import profiles
from storage.people import Person
from storage.store import Store


class NoConsent(TrunkcallError):
    """The person has not agreed to what was to be kept."""


@dataclass(frozen=True)
class Version:
    number: int
    at: datetime
    profile: Profile


async def versions(connection: AsyncConnection, person: Person, limit: int | None = None) -> list[Version]:
    """Newest first."""
    query = select(profiles).where(profiles.c.person_id == person.id).order_by(profiles.c.version.desc())
    return [
        Version(
            row.version, row.at, Profile(**person.decrypt(row.content, profiles.c.content, str(row.version)))
        )
        for row in await connection.execute(query.limit(limit))
    ]


async def current(connection: AsyncConnection, person: Person) -> Profile:
    return next((version.profile for version in await versions(connection, person, 1)), Profile())


async def change(
    connection: AsyncConnection, store: Store, person: Person, changes: Mapping[str, object], actor: str
) -> Profile:
    """Set some fields. Raises pydantic's `ValidationError` for a bad one."""
    await hold(connection, person)
    if "general" not in await in_force(connection, person.id, store.clock()):
        raise NoConsent("A profile needs the person's consent for `general`: record that first.")
    [last] = await versions(connection, person, 1) or [Version(0, store.clock(), Profile())]
    profile, number = Profile.model_validate({**dict(last.profile), **changes}), last.number + 1
    if changed := [name for name, value in profile if value != getattr(last.profile, name)]:
        content = person.encrypt(profile.model_dump(mode="json"), profiles.c.content, str(number))
        row = {"person_id": person.id, "version": number, "tenant": person.tenant, "content": content}
        await connection.execute(insert(profiles), row | {"at": store.clock()})
        await audit.record(
            connection, store, actor, "profile changed", person.id, fields=changed, version=number
        )
    return profile


async def forget_name(connection: AsyncConnection, store: Store, person: Person, actor: str) -> None:
    """Earlier versions that hold a name go too."""
    named = [one.number for one in await versions(connection, person) if one.profile.name]
    await change(connection, store, person, {"name": None}, actor)
    await connection.execute(
        delete(profiles).where(profiles.c.person_id == person.id, profiles.c.version.in_(named))
    )
