"""Changes to a pack. One that has been applied has a serial, and holds all the edits that then stand."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Select,
    String,
    Table,
    UniqueConstraint,
    insert,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.documents import Documents, StoredDocument
from storage.tables import Instant, metadata, of_tenant

REFUSED_KEPT, DOCUMENTS_KEPT = timedelta(days=30), timedelta(days=90)

revisions = Table(
    "revisions",
    metadata,
    of_tenant(),
    Column("id", String, primary_key=True),
    *(Column(name, String, nullable=False) for name in ("pack", "actor", "summary", "report")),
    Column("names", JSON, nullable=False),  # of what it changes
    Column("at", Instant, nullable=False),
    Column("alive_at", Instant, nullable=False),  # while it is being checked
    Column("serial", Integer),
    Column("edits", String),
    Column("version", String),
    Column("expires_at", Instant),
    UniqueConstraint("tenant", "pack", "serial"),
)

# What a document was before a revision. With no version, there was none of that name.
former_documents = Table(
    "former_documents",
    metadata,
    of_tenant(),
    Column("revision_id", String, ForeignKey("revisions.id"), primary_key=True),
    Column("name", String, primary_key=True),
    *(Column(name, String) for name in ("version", "content", "embedder")),
    Column("vectors", LargeBinary),
    Column("expires_at", Instant, nullable=False),
)
_revision, _former = revisions.c, former_documents.c


@dataclass(frozen=True)
class Revision:
    id: str
    actor: str
    summary: str
    report: str
    names: list[str]
    at: datetime
    alive_at: datetime
    serial: int | None = None
    version: str | None = None


@dataclass(frozen=True)
class Revisions:
    tenant: str
    pack: str

    async def head(self, connection: AsyncConnection, up_to: int | None = None) -> tuple[int, str]:
        """The last serial and its edits."""
        query = select(_revision.serial, _revision.edits).filter_by(**vars(self)).where(_revision.serial > 0)
        query = query if up_to is None else query.where(_revision.serial <= up_to)
        row = (await connection.execute(query.order_by(_revision.serial.desc()).limit(1))).first()
        return (row.serial, row.edits) if row else (0, "{}")

    async def since(self, connection: AsyncConnection, serial: int) -> list[Revision]:
        """Oldest first."""
        query = self._ours().where(_revision.serial > serial).order_by(_revision.serial)
        return [Revision(**row._mapping) for row in await connection.execute(query)]

    async def latest(self, connection: AsyncConnection, most: int, skip: int = 0) -> list[Revision]:
        """With those that are being checked or were refused."""
        query = self._ours().order_by(_revision.at.desc(), _revision.serial.desc(), _revision.id)
        return [Revision(**row._mapping) for row in await connection.execute(query.limit(most).offset(skip))]

    async def find(self, connection: AsyncConnection, revision_id: str) -> Revision | None:
        row = (await connection.execute(self._ours().where(_revision.id == revision_id))).first()
        return Revision(**row._mapping) if row else None

    async def add(self, connection: AsyncConnection, one: Revision) -> None:
        row = vars(one) | vars(self) | {"expires_at": one.at + REFUSED_KEPT}
        await connection.execute(insert(revisions), row)

    async def note(self, connection: AsyncConnection, revision_id: str, **values: object) -> None:
        """Of one that has not been applied."""
        open_one = update(revisions).where(_revision.id == revision_id, _revision.serial.is_(None))
        await connection.execute(open_one.values(values))

    async def replace_documents(
        self,
        connection: AsyncConnection,
        revision_id: str,
        wanted: Mapping[str, StoredDocument | None],
        now: datetime,
    ) -> None:
        documents = Documents(self.tenant, self.pack)
        for name, document in wanted.items():
            former = await documents.named(connection, name)
            row = {"tenant": self.tenant, "revision_id": revision_id, "name": name}
            row |= vars(former) if former else {}
            await connection.execute(insert(former_documents), {**row, "expires_at": now + DOCUMENTS_KEPT})
            await (documents.put(connection, document) if document else documents.remove(connection, name))

    async def documents_before(
        self, connection: AsyncConnection, revision_id: str
    ) -> dict[str, StoredDocument | None]:
        query = select(*_former[tuple(one.name for one in fields(StoredDocument))])
        rows = await connection.execute(query.filter_by(tenant=self.tenant, revision_id=revision_id))
        return {row.name: StoredDocument(*row) if row.version else None for row in rows}

    def _ours(self) -> Select[Any]:
        return select(*_revision[tuple(one.name for one in fields(Revision))]).filter_by(**vars(self))
