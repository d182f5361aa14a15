"""Signing in, by a link, a password or a token, and the session that comes of it."""

import asyncio
import hashlib
import hmac
import secrets
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from app.api.access import Who
from app.desk import Invalid
from app.team import LASTS
from storage import audit, members, tokens
from storage.members import Member, Pass
from storage.store import Store

LEAST_PASSWORD_CHARS = 12
_SALT_BYTES = 16
_SCRYPT = {"n": 2**15, "r": 8, "p": 3, "maxmem": 2**26}
_SPENT = "This link has been used or has run out: ask an admin for another."


@dataclass(frozen=True)
class Link:
    member: Member
    needs_password: bool


async def holder(store: Store, secret: str) -> Who | None:
    """Whose session it is."""
    now = store.clock()
    async with store.database.read() as connection:
        found = await members.find_pass(connection, secret, now)
        if not found or found.kind != "session":
            return None
        if found.token_id:
            token = await tokens.by_id(connection, found.token_id, now)
            return Who.of_token(token) if token else None
        member = await members.by_id(connection, found.member_id or "")
        return Who.of_member(member) if member else None


async def link_of(store: Store, secret: str) -> Link:
    """Looking does not use it up, since chat programs open the links that pass through them."""
    async with store.database.read() as connection:
        found = await members.find_pass(connection, secret, store.clock())
        is_link = found and found.kind != "session" and found.tenant == store.tenant
        if found and is_link and (member := await members.by_id(connection, found.member_id or "")):
            return Link(member, found.kind == "invitation")
    raise Invalid(_SPENT)


async def by_link(store: Store, secret: str, password: str) -> str:
    link = await link_of(store, secret)
    hashed = await _new_hash(password) if password or link.needs_password else None
    async with store.database.write() as connection:
        if not await members.end_pass(connection, secret):
            raise Invalid(_SPENT)
        if hashed:
            await _set_password(connection, store, link.member, hashed)
        return await _begin(connection, store, link.member)


async def by_password(store: Store, name: str, password: str) -> str:
    member = await _checked(store, name, password)
    async with store.database.write() as connection:
        return await _begin(connection, store, member)


async def change_password(store: Store, name: str, old: str, new: str) -> str:
    """It ends the member's sessions, and gives a new one."""
    member, hashed = await _checked(store, name, old), await _new_hash(new)
    async with store.database.write() as connection:
        await _set_password(connection, store, member, hashed)
        return await _begin(connection, store, member)


async def by_token(store: Store, secret: str) -> str:
    now = store.clock()
    async with store.database.read() as connection:
        token = await tokens.find(connection, tokens.digest_of(secret.strip()), now)
    if token is None:
        raise Invalid("That token is not in force: check it, or ask for a new one.")
    async with store.database.write() as connection:
        session = Pass(token.tenant, "session", now + LASTS["session"], token_id=token.id)
        return await members.add_pass(connection, session)


async def end(store: Store, secret: str) -> None:
    async with store.database.write() as connection:
        await members.end_pass(connection, secret)


def csrf_of(secret: str) -> str:
    return hmac.digest(secret.encode(errors="replace"), b"csrf", "sha256").hex()


async def _begin(connection: AsyncConnection, store: Store, member: Member) -> str:
    await audit.record(connection, store, Who.of_member(member).actor, "signed in", member.id)
    session = Pass(store.tenant, "session", store.clock() + LASTS["session"], member.id)
    return await members.add_pass(connection, session)


async def _set_password(connection: AsyncConnection, store: Store, member: Member, hashed: bytes) -> None:
    await members.change(connection, member.id, password=hashed)
    await members.end_passes(connection, member.id)
    await audit.record(connection, store, Who.of_member(member).actor, "password set", member.id)


async def _checked(store: Store, name: str, password: str) -> Member:
    async with store.database.read() as connection:
        member = (await members.of_tenant_by_name(connection, store.tenant)).get(name.strip().lower())
    # An unknown name takes as long as a known one.
    stored = (member and member.password) or bytes(_SALT_BYTES)
    if hmac.compare_digest(stored, await _hash(password, stored[:_SALT_BYTES])) and member:
        return member
    raise Invalid("That name and password do not match: try again, or ask an admin for a new link.")


async def _new_hash(password: str) -> bytes:
    if len(password) < LEAST_PASSWORD_CHARS:
        raise Invalid(f"Choose a password of at least {LEAST_PASSWORD_CHARS} characters.")
    return await _hash(password, secrets.token_bytes(_SALT_BYTES))


async def _hash(password: str, salt: bytes) -> bytes:
    typed = password.encode(errors="replace")
    return salt + await asyncio.to_thread(hashlib.scrypt, typed, salt=salt, **_SCRYPT)
