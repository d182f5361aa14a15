"""Each opt-out and erasure is also noted beside the backups, so that it outlives the loss of the database.

A note holds keyed hashes and no number. Each process has a file of its own, as nodes may share the folder.
"""

import asyncio
import json
import os
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import structlog

from config import disk
from config.settings import Settings
from privacy.cipher import Cell, DecryptionError, Key
from storage.store import Store
from storage.tables import new_id

TRAILS = "opt-outs-*.trail"
_LONGEST_WAIT_S = 2.0  # the folder may be on a network
_THIS_PROCESS = new_id()[:8]

log = structlog.get_logger()


class Note(NamedTuple):
    hashes: list[bytes]
    at: datetime
    is_erasure: bool
    person_id: str | None  # who was erased, as they may have withheld their number


def backup_folder(settings: Settings) -> Path:
    return (settings.backup_dir or settings.data_dir / "backups").expanduser()


async def add(
    store: Store, hashes: Collection[bytes], erased_at: datetime | None = None, person_id: str | None = None
) -> None:
    """Of blocks that are in the database already, so a fault here is only logged."""
    at = erased_at or store.clock()
    plain = json.dumps([[one.hex() for one in hashes], at.isoformat(), bool(erased_at), person_id])
    # The line break comes first, to end a line that a full disk cut short.
    line = b"\n" + b64encode(store.keyring.lookup.encrypt(plain.encode(), _cell(store.tenant)))
    path = backup_folder(store.settings) / TRAILS.replace("*", f"{at:%Y%m%d}-{_THIS_PROCESS}")
    try:
        await asyncio.wait_for(asyncio.to_thread(_append, path, line), _LONGEST_WAIT_S)
    except OSError as error:
        log.warning("opt-out not noted beside the backups", reason=error.strerror or "no answer")


def notes(folder: Path, tenant: str, lookup: Key) -> Iterator[Note]:
    for path in sorted(folder.glob(TRAILS)):
        with path.open("rb") as lines:
            for line in lines:
                # It is cut short, or of another tenant or database.
                with suppress(ValueError, DecryptionError):
                    hashes, at, *rest = json.loads(lookup.decrypt(b64decode(line), _cell(tenant)))
                    yield Note(list(map(bytes.fromhex, hashes)), datetime.fromisoformat(at), *rest)


def _append(path: Path, line: bytes) -> None:
    # Until there is a backup there is no folder, and nothing that a note could be added to.
    if path.parent.is_dir():
        with open(path, "ab", buffering=0, opener=disk.private) as file:
            file.write(line)
            os.fsync(file.fileno())


def _cell(tenant: str) -> Cell:
    return Cell(tenant, "trail", "", "")
