"""A file that waits on the disk encrypted, under a key that only this process's memory holds."""

import secrets
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from privacy.cipher import Cell, Key

_CHUNK_BYTES = 1 << 20
_OVERHEAD_BYTES = len(Key.generate().encrypt(b"", Cell("", "", "", "")))


class Sealed:
    """Its methods read and write whole files: call them on a thread."""

    def __init__(self, plain: Path, folder: Path) -> None:
        self._key, self._path = Key.generate(), folder / secrets.token_hex(12)
        with plain.open("rb") as source, self._path.open("wb") as target:
            for at, chunk in enumerate(iter(partial(source.read, _CHUNK_BYTES), b"")):
                target.write(self._key.encrypt(chunk, _cell(at)))

    def chunks(self) -> Iterator[bytes]:
        with self._path.open("rb") as source:
            for at, chunk in enumerate(iter(partial(source.read, _CHUNK_BYTES + _OVERHEAD_BYTES), b"")):
                yield self._key.decrypt(chunk, _cell(at))

    def open_to(self, plain: Path) -> None:
        with plain.open("wb") as target:
            target.writelines(self.chunks())

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


def _cell(chunk: int) -> Cell:
    return Cell("", "upload", str(chunk), "")
