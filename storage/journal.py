"""What a call could not get into the database, in a local file that outlives its process.

The file's space is taken beforehand, so it works on a full disk. Each process locks one, and uses it again.
"""

import asyncio
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import BinaryIO, Literal

import structlog
from pydantic import BaseModel, ConfigDict

from config import disk
from config.settings import Settings
from privacy.cipher import Cell, DecryptionError
from storage.block_list import is_blocked
from storage.calls import Call
from storage.database import StorageError
from storage.store import Store

SLOTS = 1024
_SLOT_BYTES = 1024
_LENGTH_BYTES = 2
_EMPTY = bytes(_SLOT_BYTES)

log = structlog.get_logger()


class Owed(BaseModel):
    """Enough for another process to make the write."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    what: Literal["opt_out", "erase", "end"]
    call: Call
    phone: str | None
    at: datetime
    outcome: str = ""
    reached: int = 0
    slots: dict[str, str | int | float] = {}


class Journal:
    def __init__(self, store: Store, file: BinaryIO) -> None:
        self._store, self._file, self._in_order = store, file, asyncio.Lock()
        self._cell = Cell(store.tenant, "journal", "", "")
        self._free: list[int] = []
        self._places: dict[tuple[str, str], int] = {}
        self.left: dict[tuple[str, str], Owed] = {}  # by processes that have ended
        content = os.pread(file.fileno(), SLOTS * _SLOT_BYTES, 0)
        for start in reversed(range(0, len(content), _SLOT_BYTES)):
            if (slot := content[start : start + _SLOT_BYTES]) == _EMPTY:
                self._free.append(start)
                continue
            # One that does not open is of another tenant or database, and is left for them.
            with suppress(DecryptionError):
                sealed = slot[_LENGTH_BYTES:][: int.from_bytes(slot[:_LENGTH_BYTES])]
                owed = Owed.model_validate_json(store.keyring.lookup.decrypt(sealed, self._cell))
                self._places[owed.what, owed.call.id], self.left[owed.what, owed.call.id] = start, owed

    def __contains__(self, key: tuple[str, str]) -> bool:
        return key in self._places

    async def set(self, key: tuple[str, str], owed: Owed | None) -> None:
        """`key` is what it is and the call's id. An entry is never overwritten, so a crash tears none."""
        if owed is None and key not in self and not self._in_order.locked():
            return
        async with self._in_order:
            try:
                if owed is None and key in self:
                    await asyncio.to_thread(self._write, self._places[key], _EMPTY)
                    self._free.append(self._places.pop(key))
                    self.left.pop(key, None)
                elif owed and key not in self:
                    await self._add(key, owed)
            except OSError as error:
                log.error("journal not written", write=key[0], call=key[1], reason=error.strerror)

    async def _add(self, key: tuple[str, str], owed: Owed) -> None:
        slot = self._sealed(owed) or self._sealed(owed.model_copy(update={"slots": {}}))
        # Ends of calls must not crowd out opt-outs.
        if not slot or len(self._free) <= (SLOTS // 2 if owed.what == "end" else 0):
            raise OSError(0, "it has no room")
        await asyncio.to_thread(self._write, self._free[-1], slot)
        self._places[key] = self._free.pop()

    def _sealed(self, owed: Owed) -> bytes | None:
        plain = owed.model_dump_json(exclude_defaults=True).encode()
        sealed = self._store.keyring.lookup.encrypt(plain, self._cell)
        slot = (len(sealed).to_bytes(_LENGTH_BYTES) + sealed).ljust(_SLOT_BYTES, b"\0")
        return slot if len(slot) == _SLOT_BYTES else None

    def _write(self, start: int, slot: bytes) -> None:
        os.pwrite(self._file.fileno(), slot, start)
        os.fsync(self._file.fileno())


@contextmanager
def open_journal(store: Store) -> Iterator[Journal]:
    """The first that no process has."""
    folder = store.settings.data_dir.expanduser()
    with ExitStack() as closing:
        try:
            file = _claim(folder, closing)
        except OSError as error:
            raise StorageError(
                f"The journal cannot be made in {folder} ({error.strerror}): "
                "free some space, or set TRUNKCALL_DATA_DIR to a folder that you can write to."
            ) from None
        yield Journal(store, file)


def unclaimed(store: Store) -> Iterator[Journal]:
    """Those that no process has. Each is locked until the next is asked for."""
    for file in _files(store.settings):
        if disk.lock(file):
            yield Journal(store, file)


async def is_opted_out(store: Store, phone: str) -> bool:
    """Whether the number is on the block list, or on its way there in a journal of this machine."""
    entries = (owed for file in _files(store.settings) for owed in Journal(store, file).left.values())
    if any(owed.phone == phone and owed.what != "end" for owed in entries):
        return True
    async with store.database.read() as connection:
        return await is_blocked(connection, store.keyring, phone)


def is_in_use(settings: Settings) -> bool:
    """Whether a process with this data folder is holding calls."""
    return not all(map(disk.lock, _files(settings)))


def _files(settings: Settings) -> Iterator[BinaryIO]:
    for path in sorted(settings.data_dir.expanduser().glob("journal-*")):
        if os.access(path, os.W_OK):  # or it is another user's
            with path.open("r+b") as file:
                yield file


def _claim(folder: Path, closing: ExitStack) -> BinaryIO:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in (folder / f"journal-{number}" for number in count(1)):
        if os.access(path, os.W_OK) or not path.exists():
            file = closing.enter_context(open(path, "r+b", buffering=0, opener=disk.private))  # noqa: SIM115
            if disk.lock(file):
                break
    while (missing := SLOTS * _SLOT_BYTES - file.seek(0, os.SEEK_END)) > 0:
        file.write(bytes(missing))
        os.fsync(file.fileno())
        disk.sync(folder)
    return file
