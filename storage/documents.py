"""The documents that the bot answers from, for each pack."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.tables import documents

_document = documents.c


@dataclass(frozen=True)
class StoredDocument:
    name: str
    version: str
    content: str
    embedder: str
    vectors: bytes


@dataclass(frozen=True)
class Documents:
    tenant: str
    pack: str

    @property
    def _ours(self) -> ColumnElement[bool]:
        return (_document.tenant == self.tenant) & (_document.pack == self.pack)

    async def put(self, connection: AsyncConnection, document: StoredDocument) -> bool:
        """Whether it took the place of one of the same name."""
        replaced = await self.remove(connection, document.name)
        await connection.execute(insert(documents), vars(document) | vars(self))
        return replaced

    async def remove(self, connection: AsyncConnection, name: str) -> bool:
        return bool(
            (await connection.execute(delete(documents).where(self._ours, _document.name == name))).rowcount
        )

    async def keep_vectors(self, connection: AsyncConnection, document: StoredDocument) -> None:
        """Unless the document has been replaced meanwhile."""
        same = self._ours & (_document.name == document.name) & (_document.version == document.version)
        values = {"embedder": document.embedder, "vectors": document.vectors}
        await connection.execute(update(documents).where(same), values)

    async def versions(self, connection: AsyncConnection) -> dict[str, str]:
        rows = await connection.execute(select(_document.name, _document.version).where(self._ours))
        return {row.name: row.version for row in rows}

    async def named(self, connection: AsyncConnection, name: str) -> StoredDocument | None:
        query = select(*_document["name", "version", "content", "embedder", "vectors"])
        row = (await connection.execute(query.where(self._ours, _document.name == name))).first()
        return StoredDocument(*row) if row else None

    async def get(self, connection: AsyncConnection, skip: Collection[str] = ()) -> list[StoredDocument]:
        """All but those whose version is in `skip`."""
        query = select(documents).where(self._ours, _document.version.not_in(skip)).order_by(_document.name)
        return [
            StoredDocument(row.name, row.version, row.content, row.embedder, row.vectors)
            for row in await connection.execute(query)
        ]
