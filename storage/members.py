"""Members of staff, and the passes by which they get into the console. Only hashes of secrets are kept."""

import secrets
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import (
    Column,
    ForeignKey,
    LargeBinary,
    String,
    Table,
    UniqueConstraint,
    bindparam,
    delete,
    insert,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from config.access import Role
from storage.tables import Instant, metadata, of_tenant
from storage.tokens import SECRET_BYTES, digest_of

Kind = Literal["link", "invitation", "session"]

members = Table(
    "members",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("name", String, nullable=False),
    Column("role", String, nullable=False),
    Column("password", LargeBinary),
    Column("created_at", Instant, nullable=False),
    UniqueConstraint("tenant", "name"),
)

# A pass is a member's or a token's, and ends with it.
passes = Table(
    "passes",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    of_tenant(),
    Column("kind", String, nullable=False),
    Column("member_id", String, ForeignKey("members.id", ondelete="CASCADE"), index=True),
    Column("token_id", String, ForeignKey("tokens.id", ondelete="CASCADE"), index=True),
    Column("expires_at", Instant, nullable=False),
)


@dataclass(frozen=True)
class Member:
    id: str
    tenant: str
    name: str
    role: Role
    password: bytes | None
    created_at: datetime


@dataclass(frozen=True)
class Pass:
    tenant: str
    kind: Kind
    expires_at: datetime
    member_id: str | None = None
    token_id: str | None = None


_MEMBER = select(*members.c[tuple(Member.__dataclass_fields__)])
_BY_ID = _MEMBER.where(members.c.id == bindparam("id"))
_PASS = select(*passes.c[tuple(Pass.__dataclass_fields__)]).where(
    passes.c.digest == bindparam("digest"), passes.c.expires_at > bindparam("now")
)


async def of_tenant_by_name(connection: AsyncConnection, tenant: str) -> dict[str, Member]:
    rows = await connection.execute(_MEMBER.where(members.c.tenant == tenant).order_by(members.c.name))
    return {row.name: Member(*row) for row in rows}


async def by_id(connection: AsyncConnection, member_id: str) -> Member | None:
    row = (await connection.execute(_BY_ID, {"id": member_id})).first()
    return Member(*row) if row else None


async def add(connection: AsyncConnection, member: Member) -> None:
    await connection.execute(insert(members), asdict(member))


async def change(connection: AsyncConnection, member_id: str, **values: object) -> None:
    await connection.execute(update(members).where(members.c.id == member_id), values)


async def remove(connection: AsyncConnection, member_id: str) -> None:
    await connection.execute(delete(members).where(members.c.id == member_id))


async def add_pass(connection: AsyncConnection, given: Pass) -> str:
    """Its secret, which cannot be had again."""
    secret = secrets.token_urlsafe(SECRET_BYTES)
    await connection.execute(insert(passes), asdict(given) | {"digest": digest_of(secret)})
    return secret


async def find_pass(connection: AsyncConnection, secret: str, now: datetime) -> Pass | None:
    row = (await connection.execute(_PASS, {"digest": digest_of(secret), "now": now})).first()
    return Pass(*row) if row else None


async def end_pass(connection: AsyncConnection, secret: str) -> bool:
    statement = delete(passes).where(passes.c.digest == digest_of(secret))
    return bool((await connection.execute(statement)).rowcount)


async def end_passes(connection: AsyncConnection, member_id: str) -> None:
    await connection.execute(delete(passes).where(passes.c.member_id == member_id))
