"""Converted models and trained classifiers, each in a folder of the cache that is checked before use."""

import atexit
import fcntl
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import structlog
import xxhash

from config.errors import TrunkcallError
from inference.hub import DownloadError, ModelError

log = structlog.get_logger()

Build = Callable[[Path], object]
"""Fills an empty folder."""

CHECKSUMS_FILE = "checksums.json"


def installed(cache_dir: Path, kind: str, source: str, build: Build) -> Path:
    """The folder that `build` makes of the model `source`."""
    try:
        return built(cache_folder(cache_dir, kind, source), build)
    except TrunkcallError:
        raise
    except Exception as error:  # whatever a library makes of a file that it cannot parse
        raise ModelError(
            f"{source} is damaged, or is no {kind.rstrip('0123456789')} model ({type(error).__name__}): "
            "replace it, or name another."
        ) from error


def cache_folder(cache_dir: Path, kind: str, source: str) -> Path:
    """A local model that changes gets a new place."""
    local = Path(source)
    stamp = [
        (file.name, file.stat().st_mtime_ns) for file in (local, *sorted(local.glob("*"))) if file.is_file()
    ]
    digest = hashlib.sha256(repr((source, stamp)).encode()).hexdigest()[:8]
    return cache_dir / "models" / f"{kind}-{local.name.replace(':', '-')}-{digest}"


def built(folder: Path, build: Build) -> Path:
    """`folder` if it is whole. Else `build` makes it anew, and elsewhere if the cache is read-only."""
    try:
        return folder if is_whole(folder) else _make(_writable(folder), build)
    except DownloadError as error:
        if not os.access(folder, os.F_OK):
            raise
        raise ModelError(
            f"{damaged_file(folder)} is damaged or missing, and its model could not be downloaded again: run "
            "`trunkcall models pull` where the model hub can be reached, and copy that folder here."
        ) from error
    except OSError as error:
        raise ModelError(
            f"{folder} could not be made ({error.strerror or error}): "
            "check the disk's room and permissions, or set TRUNKCALL_CACHE_DIR to another folder."
        ) from error


def is_whole(folder: Path) -> bool:
    if (damaged := damaged_file(folder)) and os.access(folder, os.F_OK):
        log.error("cached file damaged", file=str(damaged))
    return not damaged


def damaged_file(folder: Path) -> Path | None:
    """The first that is not as it was built. A library would load flipped bits, and give wrong results."""
    path = folder / CHECKSUMS_FILE
    with suppress(OSError, ValueError, AttributeError):
        for name, expected in json.loads(path.read_bytes()).items():
            if _checksum(path := Path(folder, name)) != expected:
                return path
        return None
    return path


@contextmanager
def loading(folder: Path) -> Iterator[None]:
    """Turn whatever a native library makes of a model that it cannot use into advice."""
    try:
        yield
    except Exception as error:
        raise ModelError(
            f"The model in {folder} does not load ({type(error).__name__}): replace it, or name another."
        ) from error


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_64).hexdigest()


def _writable(folder: Path) -> Path:
    with suppress(OSError):
        folder.parent.mkdir(parents=True, exist_ok=True)
    if os.access(folder.parent, os.W_OK):
        return folder
    log.warning("cache not written", file=str(folder), error="read-only")
    return _folder_of_this_process() / folder.name


@cache
def _folder_of_this_process() -> Path:
    folder = tempfile.mkdtemp(prefix="trunkcall-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _make(folder: Path, build: Build) -> Path:
    """It appears whole or not at all."""
    scratch = folder.with_name(f".{folder.name}.part")
    with folder.with_name(f".{folder.name}.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not damaged_file(folder):  # another process got there first
            return folder
        shutil.rmtree(scratch, ignore_errors=True)  # of one that was killed
        scratch.mkdir()
        try:
            build(scratch)
            files = sorted(path for path in scratch.rglob("*") if path.is_file())
            checksums = {str(path.relative_to(scratch)): _checksum(path) for path in files}
            (scratch / CHECKSUMS_FILE).write_text(json.dumps(checksums, indent=0))
            shutil.rmtree(folder, ignore_errors=True)
            scratch.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    log.info("cached folder made", folder=str(folder))
    return folder
