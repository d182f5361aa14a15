"""Numbers that must not be rung, as keyed hashes. Any entry blocks, whether held or permanent."""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import Enum, auto

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.bulk import among
from storage.keyring import Keyring
from storage.tables import blocks, new_id

_EPOCH = datetime.fromtimestamp(0, UTC)


class Block(Enum):
    """What one call has put on the list."""

    NONE = auto()
    HELD = auto()
    PERMANENT = auto()


async def blocked_among(connection: AsyncConnection, tenant: str, hashes: Iterable[bytes]) -> set[bytes]:
    theirs = blocks.c.tenant == tenant, among(connection, blocks.c.phone_hash, hashes)
    return set(await connection.scalars(select(blocks.c.phone_hash).where(*theirs)))


async def is_blocked(connection: AsyncConnection, keyring: Keyring, phone: str) -> bool:
    return bool(await blocked_among(connection, keyring.tenant, [keyring.lookup.digest(phone)]))


async def block_erased(connection: AsyncConnection, tenant: str, phone_hash: bytes, now: datetime) -> None:
    own = blocks.c.tenant == tenant, blocks.c.phone_hash == phone_hash, blocks.c.erased_at.is_not(None)
    if not (await connection.execute(update(blocks).where(*own), {"erased_at": now})).rowcount:
        row = {"id": new_id(), "tenant": tenant, "phone_hash": phone_hash, "permanent": True}
        await connection.execute(insert(blocks), row | {"created_at": now, "erased_at": now})


async def erased_hashes(connection: AsyncConnection, tenant: str, known: set[bytes]) -> set[bytes]:
    """The numbers that no list may store again. `known` is the last answer, as they only ever grow."""
    # So put, the condition is met by the index of erasures and not by reading every block.
    erased = blocks.c.erased_at > _EPOCH, blocks.c.tenant + "" == tenant
    if await connection.scalar(select(func.count()).where(*erased)) == len(known):
        return known
    return set(await connection.scalars(select(blocks.c.phone_hash).where(*erased)))


async def set_block(
    connection: AsyncConnection, keyring: Keyring, phone: str, call_id: str, block: Block, now: datetime
) -> None:
    """Change this call's own entry. A permanent one is never weakened."""
    own = blocks.c.call_id == call_id
    if block is Block.NONE:
        await connection.execute(delete(blocks).where(own, ~blocks.c.permanent))
    elif not await connection.scalar(select(blocks.c.id).where(own)):
        await connection.execute(
            insert(blocks),
            {
                "id": new_id(),
                "tenant": keyring.tenant,
                "phone_hash": keyring.lookup.digest(phone),
                "call_id": call_id,
                "permanent": block is Block.PERMANENT,
                "created_at": now,
            },
        )
    elif block is Block.PERMANENT:
        await connection.execute(update(blocks).where(own), {"permanent": True})
