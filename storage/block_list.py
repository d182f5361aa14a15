"""Numbers that must not be rung, as keyed hashes. Any entry blocks, whether held or permanent."""

from datetime import datetime
from enum import Enum, auto

from sqlalchemy import delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.keyring import Keyring
from storage.tables import blocks, new_id


class Block(Enum):
    """What one call has put on the list."""

    NONE = auto()
    HELD = auto()
    PERMANENT = auto()


async def is_blocked(connection: AsyncConnection, keyring: Keyring, phone: str) -> bool:
    entry = exists().where(
        blocks.c.tenant == keyring.tenant, blocks.c.phone_hash == keyring.lookup.digest(phone)
    )
    return bool(await connection.scalar(select(entry)))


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
