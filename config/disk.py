"""Room on a disk, and locks and names that must hold through a crash."""

import fcntl
import os
import shutil
from pathlib import Path
from typing import IO, Any

_MOST_KEPT_FREE = 0.1  # of a small disk


def has_room(folder: Path, kept_free: int, needed: int = 0) -> bool:
    """Whether `needed` bytes fit, with `kept_free` to spare."""
    total, _, free = shutil.disk_usage(folder)
    return free - needed >= min(kept_free, total * _MOST_KEPT_FREE)


def lock(file: IO[Any]) -> bool:
    """Until it is closed or its process dies. False if another has it."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def private(path: str, flags: int) -> int:
    """An `opener` that makes the file if need be, for its owner only."""
    return os.open(path, flags | os.O_CREAT, 0o600)


def sync(path: Path) -> None:
    """A file's content, or a folder's names."""
    opened = os.open(path, os.O_RDONLY)
    try:
        os.fsync(opened)
    finally:
        os.close(opened)
