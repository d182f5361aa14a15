"""A restore from start to end. Until the switch the live database is only read."""

from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from app.files import scratch_in
from app.restore import lists, swapping
from app.restore.choosing import Chosen, newer_backup
from app.restore.draft import Draft, unpacked
from app.restore.later import Source, fetch, fetch_trail
from app.restore.merging import merge
from app.restore.rekeying import change_master
from campaigns.review import review
from config import disk
from config.settings import Settings
from privacy.cipher import Key
from privacy.master_key import MasterKeyError
from storage import audit, journal
from storage.backups.folder import KEPT_FREE_BYTES, name_at
from storage.backups.making import write_backup
from storage.backups.sealed import BackupError
from storage.backups.trail import backup_folder
from storage.database import Damaged, Database, is_unused, open_database, sqlite_file
from storage.keyring import checked_master, lookup_keys, open_keyring, tenant_cell
from storage.postgres import SERVING
from storage.schema import migrate
from storage.store import Store, open_store

_ROOM_PER_BYTE = 4  # of rows: the draft with its indexes, and the live database's log
_LONGEST_STATEMENT_S = 3600.0


@dataclass
class Restored:
    kept: Counter[str] = field(default_factory=Counter)  # see `merge`
    paused: list[str] = field(default_factory=list)
    before: Path | None = None  # a backup of what was there, or the damaged file
    damaged: set[str] = field(default_factory=set)  # tables that could not be read whole
    known_until: datetime | None = None  # if the live database did not carry on from the backup


@dataclass
class Restore:
    settings: Settings
    chosen: Chosen
    actor: str
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    done: Restored = field(default_factory=Restored)

    async def run(self) -> Restored:
        path = sqlite_file(self.settings)
        if not is_unused(self.settings):
            try:
                return await self._over_live(path.parent if path else self.settings.data_dir.expanduser())
            except Damaged:
                self.done = Restored()
        assert path, "only SQLite is found to be missing or damaged"
        return await self._as_new_file(path)

    async def _over_live(self, folder: Path) -> Restored:
        async with open_database(self.settings, _LONGEST_STATEMENT_S) as database:
            await _check_soundness(database)
            await migrate(database, self.settings)
            with self._scratch(folder) as scratch:
                async with unpacked(self.chosen.backup, self.settings, scratch, self.clock) as draft:
                    async with database.read() as connection:
                        _, lookups = await self._keys_of(connection)
                        is_unrelated = any(lookups.get(one, key) != key for one, key in draft.lookups.items())
                        if is_unrelated and await _is_served(connection, self.settings):
                            raise _stop_servers("was made anew after the backup")
                    await self._keep_as_it_is(database)
                    if not draft.lookups.items() <= lookups.items():
                        await self._add_newer_backup(draft)
                    async with swapping.exclusively(database) as live:
                        master, _ = await self._keys_of(live)
                        await self._add(draft, lambda: nullcontext(live), master)
                        await self._finish(draft, master)
                        await swapping.replace_rows(live, draft)
            await database.scrub()
        return await self._review(draft)

    async def _as_new_file(self, path: Path) -> Restored:
        self._refuse_if_in_use()
        with self._scratch(path.parent) as scratch:
            async with unpacked(self.chosen.backup, self.settings, scratch, self.clock) as draft:
                await self._add_newer_backup(draft)
                master = await self._salvage(draft) if not is_unused(self.settings) else None
                await self._finish(draft, master)
                await draft.connection.commit()
            self._refuse_if_in_use()
            self.done.before = swapping.replace_file(path, draft.path, self.clock())
        return await self._review(draft)

    async def _review(self, draft: Draft) -> Restored:
        """After the switch, so that no server waits for it. Meanwhile the gate refuses whom it must."""
        for tenant, person_ids in draft.to_review.items():
            async with open_store(self.settings.model_copy(update={"tenant": tenant}), self.clock) as store:
                await review(store, sorted(person_ids))
        return self.done

    async def _salvage(self, draft: Draft) -> Key | None:
        master = None
        try:
            async with open_database(self.settings) as database:
                with suppress(Damaged):
                    async with database.read() as connection:
                        master, _ = await self._keys_of(connection)
                await self._add(draft, database.read, master)
        except Damaged:
            self.done.damaged = {"every table"}
        return master

    async def _keep_as_it_is(self, database: Database) -> None:
        async with database.read() as connection:
            _, lookups = await self._keys_of(connection)
        if lookups:
            keyring = await open_keyring(database, self.settings.model_copy(update={"tenant": min(lookups)}))
            path = backup_folder(self.settings) / name_at(now := self.clock(), before_restore=True)
            self.done.before = (await write_backup(Store(database, keyring, self.clock), path, now)).path

    async def _add_newer_backup(self, draft: Draft) -> None:
        """For a database that is lost, it is the last that is known."""
        newer = newer_backup(self.chosen, self.settings, draft.lookups)
        self.done.known_until = (newer or self.chosen.backup).made_at
        if newer:
            async with unpacked(newer, self.settings, draft.path.with_name("newer"), self.clock) as other:
                await self._add(draft, lambda: nullcontext(other.connection), newer.master)

    async def _add(self, draft: Draft, source: Source, master: Key | None) -> None:
        draft.store.keyring.others.update(filter(None, [master]))
        self.done.damaged |= (damaged := await fetch(draft, source))
        self.done.kept += await merge(draft, damaged)

    async def _finish(self, draft: Draft, master: Key | None) -> None:
        done, backup = self.done, self.chosen.backup
        if await fetch_trail(draft, self.chosen.folders(self.settings)):
            done.kept += await merge(draft)
        done.paused = await lists.pause(draft)
        for tenant in draft.lookups:
            details = {"file": backup.path.name, "made_at": backup.made_at, "damaged": sorted(done.damaged)}
            details["altered_entries"] = done.kept["altered entries"]
            await audit.record(
                draft.connection, draft.of_tenant(tenant), self.actor, "restore", None, **details
            )
        await change_master(draft, master or self.chosen.master_to_use(self.settings))

    async def _keys_of(self, connection: AsyncConnection) -> tuple[Key | None, dict[str, Key]]:
        """The master key of the live database, and its look-up keys. It has none until it is first used."""
        if not (wrapped := await lookup_keys(connection)):
            return None, {}
        try:
            master = checked_master(self.settings, wrapped)
        except MasterKeyError:
            raise MasterKeyError(
                "The key opens the backup, but is not this database's: set this one's as the master key and "
                "give the backup's with --key-file, or restore into an empty one."
            ) from None
        return master, {tenant: master.unwrap(key, tenant_cell(tenant)) for tenant, key in wrapped.items()}

    def _scratch(self, folder: Path) -> AbstractContextManager[Path]:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not disk.has_room(folder, KEPT_FREE_BYTES, needed := _ROOM_PER_BYTE * self.chosen.size):
            raise BackupError(
                f"A restore needs {needed / 1e6:,.0f} MB to spare in {folder}: free some space."
            )
        return scratch_in(folder)

    def _refuse_if_in_use(self) -> None:
        if journal.is_in_use(self.settings):
            raise _stop_servers("is missing or damaged")


async def _check_soundness(database: Database) -> None:
    if database.is_local:
        async with database.read() as connection:
            if await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise Damaged


async def _is_served(connection: AsyncConnection, settings: Settings) -> bool:
    if connection.dialect.name == "sqlite":
        return journal.is_in_use(settings)
    query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = :name"
    return bool(await connection.scalar(text(query), {"name": SERVING}))


def _stop_servers(state: str) -> BackupError:
    return BackupError(
        f"The database {state}, so a running server could not follow: stop every one, and restore again."
    )
