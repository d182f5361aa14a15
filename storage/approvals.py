"""Which drafted languages an operator has approved for real calls. An approval is of one exact content."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Column, PrimaryKeyConstraint, String, Table, delete, select

from storage import audit
from storage.packs import PackVersion, keep_pack
from storage.races import insert_if_new
from storage.store import Store
from storage.tables import Instant, metadata, of_tenant

approvals = Table(
    "approvals",
    metadata,
    of_tenant(),
    *(Column(name, String, nullable=False) for name in ("pack", "language", "version", "actor")),
    Column("at", Instant, nullable=False),
    PrimaryKeyConstraint("tenant", "pack", "language", "version"),
)


@dataclass(frozen=True)
class Approval:
    language: str
    version: str
    actor: str
    at: datetime


async def approved(store: Store, pack: str | None = None) -> list[Approval]:
    """Oldest first, and by default of every pack."""
    query = select(*approvals.c["language", "version", "actor", "at"]).order_by(approvals.c.at)
    query = query.filter_by(pack=pack) if pack else query
    async with store.database.read() as connection:
        rows = await connection.execute(query.filter_by(tenant=store.tenant))
    return [Approval(*row) for row in rows]


async def approve(store: Store, pack: PackVersion, language: str, version: str, by: str) -> None:
    """`pack` is kept, to show what was approved. Earlier approvals stand, for servers that still run them."""
    draft = {"pack": pack.name, "language": language, "version": version}
    async with store.database.write() as connection:
        await keep_pack(connection, store.tenant, pack)
        row = {**draft, "tenant": store.tenant, "actor": by, "at": store.clock()}
        await connection.execute(insert_if_new(connection, approvals), row)
        await audit.record(connection, store, by, "draft approved", None, **draft, kept_as=pack.version)


async def withdraw(store: Store, pack: str, language: str, by: str) -> bool:
    """Every version. False if none was approved."""
    ours = delete(approvals).filter_by(tenant=store.tenant, pack=pack, language=language)
    async with store.database.write() as connection:
        if versions := list(await connection.scalars(ours.returning(approvals.c.version))):
            details = {"pack": pack, "language": language, "versions": versions}
            await audit.record(connection, store, by, "approval withdrawn", None, **details)
    return bool(versions)
