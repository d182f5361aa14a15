"""Takes a backup and removes the expired ones: once, or every night for as long as a server runs."""

from collections.abc import AsyncGenerator
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from datetime import datetime, time, timedelta
from pathlib import Path

import structlog

from app.apart import apart, last_of
from config.settings import Settings
from storage import audit
from storage.backups.folder import name_at, prune
from storage.backups.making import Made, write_backup
from storage.backups.trail import backup_folder
from storage.database import StorageError
from storage.jobs import Job, scheduled
from storage.store import Store, open_store

log = structlog.get_logger()


async def back_up(store: Store, actor: str, path: Path | None = None) -> Made:
    """`path` is a new file or a folder. Only the backup folder is pruned, and only after a backup into it."""
    folder, now = backup_folder(store.settings), store.clock()
    with suppress(OSError):  # from now on opt-outs are noted there
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if path is None or path.is_dir():
        path = (path or folder) / name_at(now)
    made = await write_backup(store, path, now)
    removed = prune(store.settings, now) if path.parent.resolve() == folder.resolve() else 0
    # A database that is locked or has a full disk is in need of a backup.
    with suppress(StorageError):
        async with store.database.write() as connection:
            await audit.record(connection, store, actor, "backup", None, file=path.name, removed=removed)
    return made


def backing_up(store: Store) -> AbstractAsyncContextManager[None]:
    return nullcontext() if store.settings.backup_at == "never" else scheduled(store, nightly_backup(store))


def nightly_backup(store: Store) -> Job:
    settings, at = store.settings, time.fromisoformat(store.settings.backup_at)  # in this machine's zone

    async def run() -> None:
        made = await last_of(apart(_back_up, settings))
        log.info("backup made", file=made.path.name, bytes=made.size, rows=made.rows.total())

    def due_after(last: datetime) -> datetime:
        days = (last.astimezone().date() + timedelta(days=ahead) for ahead in (0, 1))
        return next(due for day in days if (due := datetime.combine(day, at).astimezone()) > last)

    return Job("backup", run, due_after)


async def _back_up(settings: Settings) -> AsyncGenerator[Made]:
    async with open_store(settings) as store:
        yield await back_up(store, "server")
