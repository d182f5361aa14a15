"""Numbers that must not be rung, as keyed hashes. Any entry blocks, whether held or permanent."""

from collections.abc import Iterable
from datetime import datetime
from enum import Enum, auto

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.keyring import Keyring
from storage.tables import blocks, new_id

_AMONG = select(blocks.c.phone_hash).where(
    blocks.c.tenant == bindparam("tenant"), blocks.c.phone_hash.in_(bindparam("hashes", expanding=True))
)


class Block(Enum):
    """What one call has put on the list."""

    NONE = auto()
    HELD = auto()
    PERMANENT = auto()


async def blocked_among(connection: AsyncConnection, tenant: str, hashes: Iterable[bytes]) -> set[bytes]:
    return set(await connection.scalars(_AMONG, {"tenant": tenant, "hashes": list(hashes)}))


async def is_blocked(connection: AsyncConnection, keyring: Keyring, phone: str) -> bool:
    return bool(await blocked_among(connection, keyring.tenant, [keyring.lookup.digest(phone)]))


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
