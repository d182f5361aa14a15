"""Single files of arrays in the cache. What is in them can be made again, so no fault of theirs is raised."""

import io
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import structlog
from numpy.typing import NDArray

log = structlog.get_logger()


def load_arrays(path: Path, *names: str) -> list[NDArray[Any]] | None:
    """None if the file is missing or damaged. A damaged one is removed."""
    try:
        with ZipFile(path) as stored:
            # Each is read to its end, where its CRC is checked. `np.load` would trust a damaged header.
            return [np.load(io.BytesIO(stored.read(f"{name}.npy"))) for name in names]
    except (FileNotFoundError, NotADirectoryError):
        return None
    except Exception:  # noqa: BLE001 - each of a zip file's fields fails in its own way
        log.error("cached file damaged", file=str(path))
        with suppress(OSError):
            path.unlink()
        return None


def is_damaged(path: Path) -> bool:
    with suppress(Exception), ZipFile(path) as stored:
        return stored.testzip() is not None
    return True


def save_arrays(path: Path, *, compress: bool = False, **arrays: Any) -> None:
    scratch = path.with_suffix(f".{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("wb") as file:
            (np.savez_compressed if compress else np.savez)(file, **arrays)
        scratch.replace(path)
    except OSError as error:
        log.warning("cache not written", file=str(path), error=error.strerror)
        with suppress(OSError):
            scratch.unlink()
