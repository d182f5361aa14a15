"""Tokens for the API. Only a hash of each secret is kept."""

import hashlib
import secrets
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Column, ForeignKey, LargeBinary, String, Table, bindparam, delete, insert, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from config.access import Role
from storage.tables import Instant, metadata, of_tenant, people

_PREFIX = "tc_"  # for secret scanners to know it by
SECRET_BYTES = 32

tokens = Table(
    "tokens",
    metadata,
    Column("id", String, primary_key=True),
    of_tenant(),
    Column("digest", LargeBinary, nullable=False, unique=True),
    Column("name", String, nullable=False),
    Column("role", String, nullable=False),
    Column("person_id", String, ForeignKey("people.id"), index=True),
    Column("created_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
)


@dataclass(frozen=True)
class Token:
    id: str
    tenant: str
    name: str
    role: Role
    person_id: str | None
    created_at: datetime
    expires_at: datetime


_LIVE = (
    select(*tokens.c[tuple(Token.__dataclass_fields__)])
    .outerjoin(people, people.c.id == tokens.c.person_id)
    .where(tokens.c.expires_at > bindparam("now"), or_(people.c.id.is_(None), people.c.key.is_not(None)))
)
_BY_ID = _LIVE.where(tokens.c.id == bindparam("id"))
_BY_DIGEST = _LIVE.where(tokens.c.digest == bindparam("digest"))


def digest_of(secret: str) -> bytes:
    """A secret has too many bits to be guessed, so a quick hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


async def add(connection: AsyncConnection, token: Token) -> str:
    """Its secret, which cannot be had again."""
    secret = _PREFIX + secrets.token_urlsafe(SECRET_BYTES)
    await connection.execute(insert(tokens), asdict(token) | {"digest": digest_of(secret)})
    return secret


async def find(connection: AsyncConnection, digest: bytes, now: datetime) -> Token | None:
    """Of any tenant: the token is what says which."""
    row = (await connection.execute(_BY_DIGEST, {"digest": digest, "now": now})).first()
    return Token(*row) if row else None


async def by_id(connection: AsyncConnection, token_id: str, now: datetime) -> Token | None:
    row = (await connection.execute(_BY_ID, {"id": token_id, "now": now})).first()
    return Token(*row) if row else None


async def live(connection: AsyncConnection, tenant: str, now: datetime) -> list[Token]:
    query = _LIVE.where(tokens.c.tenant == tenant).order_by(tokens.c.created_at)
    return [Token(*row) for row in await connection.execute(query, {"now": now})]


async def remove(connection: AsyncConnection, tenant: str, token_id: str) -> bool:
    statement = delete(tokens).where(tokens.c.tenant == tenant, tokens.c.id == token_id)
    return bool((await connection.execute(statement)).rowcount)
