"""What each person has agreed to. A withdrawal takes with it whatever rested on the consent."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from config.remembered import CONSENT_LASTS, Purpose
from storage import audit
from storage.memory_tables import consents, holders, memories, profiles
from storage.people import Person
from storage.races import take_turns
from storage.store import Store
from storage.tables import new_id

_OF_PERSON = select(consents).where(consents.c.person_id == bindparam("person")).order_by(consents.c.serial)


@dataclass(frozen=True)
class Consent:
    id: str
    domain: Purpose
    granted: bool
    at: datetime
    expires_at: datetime
    actor: str
    call_id: str | None
    wording: str | None


async def history(connection: AsyncConnection, person_id: str) -> list[Consent]:
    """Oldest first."""
    return [
        Consent(**{name: row[name] for name in Consent.__dataclass_fields__})
        for row in (await connection.execute(_OF_PERSON, {"person": person_id})).mappings()
    ]


async def answers(connection: AsyncConnection, person_id: str, now: datetime) -> dict[Purpose, Consent]:
    """The last yes or no for each domain, unless it has lapsed."""
    last = {consent.domain: consent for consent in await history(connection, person_id)}
    return {domain: consent for domain, consent in last.items() if consent.expires_at > now}


async def in_force(connection: AsyncConnection, person_id: str, now: datetime) -> dict[Purpose, Consent]:
    return {domain: one for domain, one in (await answers(connection, person_id, now)).items() if one.granted}


async def hold(connection: AsyncConnection, person: Person) -> None:
    """Until the transaction ends, nobody else changes this person's consents, memories or profile."""
    await take_turns(connection, f"memory {person.id}")


async def record(
    connection: AsyncConnection,
    store: Store,
    person: Person,
    domains: Collection[Purpose],
    *,
    granted: bool,
    actor: str,
    call_id: str | None = None,
    wording: str | None = None,
) -> None:
    await hold(connection, person)
    now = store.clock()
    await drop_unconsented(connection, person.id, now)  # a new yes must not bring back what had lapsed
    common = {"tenant": person.tenant, "person_id": person.id, "at": now, "expires_at": now + CONSENT_LASTS}
    common |= {"granted": granted, "actor": actor, "call_id": call_id, "wording": wording}
    last = await connection.scalar(
        select(consents.c.serial).where(consents.c.person_id == person.id).order_by(consents.c.serial.desc())
    )
    for serial, domain in enumerate(domains, (last or 0) + 1):
        await connection.execute(
            insert(consents), common | {"id": new_id(), "domain": domain, "serial": serial}
        )
    await drop_unconsented(connection, person.id, now)
    action = "consent given" if granted else "consent withheld"
    await audit.record(connection, store, actor, action, person.id, domains=list(domains), call=call_id)


async def drop_unconsented(connection: AsyncConnection, person_id: str, now: datetime) -> None:
    """Remove the memories, the profile and the code that no consent covers any more."""
    allowed = await in_force(connection, person_id, now)
    others = select(consents.c.id).where(consents.c.person_id == person_id, consents.c.domain.not_in(allowed))
    await connection.execute(delete(memories).where(memories.c.consent_id.in_(others)))
    for table in (*[profiles] * ("general" not in allowed), *[holders] * (not allowed)):
        await connection.execute(delete(table).where(table.c.person_id == person_id))
