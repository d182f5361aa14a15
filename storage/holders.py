"""The recall code by which a caller shows that a phone's memories are theirs, and the limit on guesses."""

import hmac
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.memory_tables import holders
from storage.people import Person

# Caller id can be faked, so ringing again must not give tries without end. Each further miss locks longer.
_MISSES_BEFORE_LOCK = 6
_LOCK_A_MISS = timedelta(days=1)


@dataclass(frozen=True)
class Holder:
    salt: str
    digest: str
    locked_until: datetime | None = None
    quiet_until: datetime | None = None  # no suggestion is made before this

    def matches(self, code: str) -> bool:
        return hmac.compare_digest(self.digest, _digest(self.salt, code))


def holder_of(code: str) -> Holder:
    salt = secrets.token_hex(8)
    return Holder(salt, _digest(salt, code))


async def find(connection: AsyncConnection, person: Person) -> Holder | None:
    row = (await connection.execute(select(holders).where(holders.c.person_id == person.id))).first()
    if row is None:
        return None
    over = row.misses + 1 - _MISSES_BEFORE_LOCK
    salt, digest = person.decrypt(row.code, holders.c.code, person.id)
    return Holder(salt, digest, row.missed_at + over * _LOCK_A_MISS if over > 0 else None, row.quiet_until)


async def set_code(connection: AsyncConnection, person: Person, code: str) -> None:
    holder, own = holder_of(code), holders.c.person_id == person.id
    quiet_until = await connection.scalar(delete(holders).where(own).returning(holders.c.quiet_until))
    sealed = person.encrypt([holder.salt, holder.digest], holders.c.code, person.id)
    row = {"person_id": person.id, "tenant": person.tenant, "code": sealed, "misses": 0}
    await connection.execute(insert(holders), row | {"quiet_until": quiet_until})


async def note_misses(connection: AsyncConnection, person: Person, misses: int, now: datetime) -> None:
    own = holders.c.person_id == person.id
    await connection.execute(
        update(holders).where(own).values(misses=holders.c.misses + misses, missed_at=now)
    )


async def note_match(connection: AsyncConnection, person: Person, quiet_until: datetime | None) -> None:
    own = holders.c.person_id == person.id
    await connection.execute(update(holders).where(own).values(misses=0, quiet_until=quiet_until))


def _digest(salt: str, code: str) -> str:
    return hmac.digest(salt.encode(), code.encode(), "sha256").hex()
