"""Where backups are kept: their names, how one gets there whole, and when they go."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import NamedTemporaryFile

import structlog

from config import disk
from config.settings import Settings
from storage.backups.sealed import BackupError
from storage.backups.trail import TRAILS, backup_folder

KEPT_FREE_BYTES = 512 << 20  # the database or the journal may be on the same disk

_NAME = re.compile(r"trunkcall-(\d{8}T\d{6})\.\d{3}Z(-before-restore)?\.backup")
_STAMP = "%Y%m%dT%H%M%S"
_PARTIAL = ".trunkcall-partial-"

log = structlog.get_logger()


def name_at(at: datetime, *, before_restore: bool = False) -> str:
    stamp = f"{at.astimezone(UTC):{_STAMP}}.{at.microsecond // 1000:03}Z"
    return f"trunkcall-{stamp}{'-before-restore' * before_restore}.backup"


def backups_in(folder: Path) -> dict[Path, datetime]:
    """Oldest first. Only the files that trunkcall named."""
    found = {}
    for path in sorted(folder.glob("trunkcall-*.backup")):
        with suppress(ValueError):
            if named := _NAME.fullmatch(path.name):
                found[path] = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
    return found


@contextmanager
def new_file(path: Path, made_at: datetime) -> Iterator[Callable[[bytes], None]]:
    """Gives what adds to it. It gets its name only when it is whole and on the disk."""
    folder = path.parent

    def add(content: bytes) -> None:
        if not disk.has_room(folder, KEPT_FREE_BYTES, len(content)):
            raise BackupError(
                f"The backup would fill the disk of {folder}: free some space, or set TRUNKCALL_BACKUP_DIR."
            )
        draft.write(content)

    with _explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _remove_abandoned(folder)
        with NamedTemporaryFile(dir=folder, prefix=_PARTIAL, delete=False) as draft:
            try:
                disk.lock(draft)
                _refuse_to_replace(path)
                yield add
                draft.flush()
                os.fsync(draft.fileno())
                os.utime(draft.name, (made_at.timestamp(),) * 2)
                _refuse_to_replace(path)
                Path(draft.name).rename(path)
            finally:
                Path(draft.name).unlink(missing_ok=True)
        disk.sync(folder)


def prune(settings: Settings, now: datetime) -> int:
    """Call it only after a backup has been made there. Returns how many were removed."""
    folder, old = backup_folder(settings), now - timedelta(days=settings.backup_days)
    with _explained(folder):
        # A copy has a new time and its old name.
        expired = [path for path, at in backups_in(folder).items() if min(at, _written_at(path)) < old]
        for path in (*expired, *(one for one in folder.glob(TRAILS) if _written_at(one) < old)):
            path.unlink(missing_ok=True)
    return len(expired)


def _written_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _refuse_to_replace(path: Path) -> None:
    if os.path.lexists(path):
        raise BackupError(f"{path} exists already: choose another name, or give only a folder.")


def _remove_abandoned(folder: Path) -> None:
    for path in folder.glob(f"{_PARTIAL}*"):
        with suppress(OSError), path.open("r+b") as file:
            if disk.lock(file):
                path.unlink()
                log.warning("unfinished backup removed")


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(
            f"A backup cannot be written in {folder} ({error.strerror}): mend that, or choose another folder."
        ) from None
