"""Every version of a pack that has held a call, so that what a call could have said can be looked up."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.races import insert_if_new
from storage.store import Store
from storage.tables import packs


@dataclass(frozen=True)
class PackVersion:
    name: str
    version: str
    content: str
    stored_at: datetime


async def keep_pack(connection: AsyncConnection, tenant: str, pack: PackVersion) -> None:
    await connection.execute(insert_if_new(connection, packs), {**vars(pack), "tenant": tenant})


async def pack_versions(store: Store) -> list[PackVersion]:
    """Newest first."""
    query = select(packs).where(packs.c.tenant == store.tenant).order_by(packs.c.stored_at.desc())
    async with store.database.read() as connection:
        rows = await connection.execute(query)
    return [PackVersion(row.name, row.version, row.content, row.stored_at) for row in rows]
