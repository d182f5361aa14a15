"""A change in the database: whether it still may be made, what it comes to, and making it."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import Conflicting
from app.script.change import DOCUMENT, Change, Report
from app.script.edited import EDITS
from config.pack.document import PackError
from config.pack.editing import edited
from config.pack.edits import Edit
from config.pack.loading import Pack
from storage import audit
from storage.documents import StoredDocument
from storage.races import take_turns
from storage.revisions import DOCUMENTS_KEPT, Revision, Revisions
from storage.store import Store
from storage.tables import new_id


@dataclass(frozen=True)
class Plan:
    standing: dict[str, Edit]  # the edits that it was made over
    edits: dict[str, Edit]
    documents: Mapping[str, StoredDocument | None]

    @property
    def changed(self) -> list[str]:
        names = self.standing.keys() | self.edits.keys()
        return sorted(name for name in names if self.standing.get(name) != self.edits.get(name))


class Revising:
    def __init__(self, store: Store, files: Pack, actor: str, change: Change) -> None:
        self._store, self._files, self.change = store, files, change
        self._revisions, now = Revisions(store.tenant, files.name), store.clock()
        self.report = Report()
        self.row = Revision(new_id(), actor, change.summary, self._told(), change.names, now, now)

    async def begin(self) -> None:
        async with self._store.database.write() as connection:
            await self._refuse_if_overtaken(connection)
            await self._revisions.add(connection, self.row)

    async def plan(self) -> Plan:
        """Over the latest change, so that those of others to other things are kept."""
        change, revisions = self.change, self._revisions
        async with self._store.database.read() as connection:
            await self._refuse_if_overtaken(connection)
            standing = EDITS.validate_json((await revisions.head(connection))[1])
            if change.back_to is None:
                edits = {name: one for name, one in {**standing, **change.edits}.items() if one}
                return Plan(standing, edits, {change.removed: None} if change.removed else {})
            documents: dict[str, StoredDocument | None] = {}
            for later in reversed(await revisions.since(connection, change.back_to)):
                if any(name.startswith(DOCUMENT) for name in later.names):
                    if not (former := await revisions.documents_before(connection, later.id)):
                        raise PackError(
                            f"A replaced document is kept for {DOCUMENTS_KEPT.days} days: "
                            f"go back no further than change {later.serial}."
                        )
                    documents |= former
            then = EDITS.validate_json((await revisions.head(connection, change.back_to))[1])
            return Plan(standing, then, documents)

    async def apply(self, plan: Plan) -> bool:
        """False if other edits have come since the plan was made."""
        store, revisions, row, pack = self._store, self._revisions, self.row, edited(self._files, plan.edits)
        names = [*plan.changed, *(DOCUMENT + name for name in plan.documents)]
        async with store.database.write() as connection:
            await take_turns(connection, f"script {store.tenant} {pack.name}")
            await self._refuse_if_overtaken(connection)
            serial, standing = await revisions.head(connection)
            if EDITS.validate_json(standing) != plan.standing:
                return False
            await revisions.replace_documents(connection, row.id, plan.documents, now := store.clock())
            made = {"serial": serial + 1, "version": pack.version, "names": names}
            kept = {"edits": EDITS.dump_json(plan.edits).decode(), "report": self._told(state="applied")}
            await revisions.note(connection, row.id, **made, **kept, at=now, expires_at=None)
            told = {"summary": row.summary, "differences": [dict(one) for one in self.change.differences]}
            await audit.record(
                connection, store, row.actor, "script changed", row.id, pack=pack.name, **made, **told
            )
        return True

    async def tell(self, **more: str) -> None:
        """Store the report as it now is, unless the change has been applied."""
        async with self._store.database.write() as connection:
            report, now = self._told(**more), self._store.clock()
            await self._revisions.note(connection, self.row.id, report=report, alive_at=now)

    def _told(self, **more: str) -> str:
        asked = {"differences": self.change.differences, "typed": self.change.typed}
        return self.report.model_copy(update={**asked, **more}).model_dump_json()

    async def _refuse_if_overtaken(self, connection: AsyncConnection) -> None:
        change = self.change
        for other in await self._revisions.since(connection, change.based_on):
            if change.back_to is not None or set(other.names) & set(change.names):
                raise Conflicting(
                    f"{other.actor} got there first, with change {other.serial} ({other.summary}): "
                    "look at how it is now, and save again if yours is still wanted."
                )
