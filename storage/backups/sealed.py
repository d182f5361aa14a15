"""A backup file. Every later release must read what this one writes.

After `MAGIC` come frames, each behind its length: the label as JSON, the file's own key wrapped by the master
key, and a CRC of those two. Then come batches of rows, and a last frame of nothing. Those are MessagePack in
Zstandard in AES-GCM, bound to their number, so none can be changed, moved or left out.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import ormsgpack
import zstandard

from config.errors import TrunkcallError
from privacy.cipher import Cell, DecryptionError, Key

MAGIC = b"trunkcall backup 1\n"
_LENGTH_BYTES = 4
_LONGEST_LABEL, _LONGEST_FRAME = 4096, 1 << 30
_LEVEL = 1  # most of it is ciphertext, on which a higher one gains nothing


class BackupError(TrunkcallError):
    """A backup cannot be made, read or restored."""


class Batch(NamedTuple):
    table: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]


def seal(master: Key, made_at: datetime, schema: str) -> tuple[bytes, "Sealer"]:
    """The start of a new file, and what makes the rest."""
    label, key = json.dumps({"made_at": made_at.isoformat(), "schema": schema}).encode(), Key.generate()
    wrapped = master.wrap(key, _key_cell(label))
    return MAGIC + b"".join(map(_framed, (label, wrapped, _crc(label + wrapped)))), Sealer(key)


class Sealer:
    def __init__(self, key: Key) -> None:
        self._key, self._numbers, self._compressor = key, count(), zstandard.ZstdCompressor(_LEVEL)

    def frame(self, batch: Batch | None) -> bytes:
        """None ends the file."""
        packed = self._compressor.compress(ormsgpack.packb(batch and tuple(batch)))
        return _framed(self._key.encrypt(packed, _frame_cell(next(self._numbers))))


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    schema: str
    master: Key  # the one that it was made under
    _key: Key
    _start: int

    def batches(self) -> Iterator[Batch]:
        return (Batch(*ormsgpack.unpackb(packed)) for packed in self._frames())

    def verify(self) -> int:
        """Read every byte. Returns the size of its rows."""
        return sum(map(len, self._frames()))

    def _frames(self) -> Iterator[bytes]:
        with _reading(self.path) as file:
            file.seek(self._start)
            for number in count():
                sealed = _read_frame(file, _LONGEST_FRAME)
                packed = zstandard.decompress(self._key.decrypt(sealed, _frame_cell(number)))
                if packed == ormsgpack.packb(None):
                    break
                yield packed
            if file.read(1):
                raise EOFError


def open_backup(path: Path, masters: Iterable[Key]) -> Backup:
    """It reads only the start of the file."""
    with _reading(path) as file:
        if (first := file.read(len(MAGIC))) != MAGIC:
            is_newer = first[:-2] == MAGIC[:-2] and first[-2:-1].isdigit()
            raise BackupError(
                f"{path} was made by a newer release: upgrade trunkcall to restore it."
                if is_newer
                else f"{path} is not a backup: give a file that `trunkcall backup` wrote."
            )
        label, wrapped, crc = (_read_frame(file, _LONGEST_LABEL) for _ in range(3))
        # So that a damaged file is not blamed on the key.
        if crc != _crc(label + wrapped):
            raise EOFError
        start = file.tell()
    for master in masters:
        with suppress(DecryptionError):
            key, said = master.unwrap(wrapped, _key_cell(label)), json.loads(label)
            return Backup(path, datetime.fromisoformat(said["made_at"]), said["schema"], master, key, start)
    raise BackupError(
        f"{path} was made under another master key than any given: name the key of its time with --key-file."
    )


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.exists() and not path.is_file():
            raise BackupError(f"{path} is not a file: name one backup.")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise BackupError(
            f"{path} cannot be read ({error.strerror}): check its path and permissions."
        ) from None
    except (EOFError, DecryptionError):
        raise BackupError(
            f"{path} is damaged or cut short: use another copy, or an earlier backup."
        ) from None


def _read_frame(file: BinaryIO, longest: int) -> bytes:
    length = int.from_bytes(file.read(_LENGTH_BYTES))
    if not 0 < length <= longest or len(frame := file.read(length)) < length:
        raise EOFError
    return frame


def _framed(content: bytes) -> bytes:
    return len(content).to_bytes(_LENGTH_BYTES) + content


def _crc(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _key_cell(label: bytes) -> Cell:
    return Cell("", "backup", label.hex(), "key")


def _frame_cell(number: int) -> Cell:
    return Cell("", "backup", str(number), "rows")
