"""Looks through the whole cache for damage, also in what the present settings do not use."""

import shutil
from pathlib import Path

from inference.arrays import is_damaged
from inference.cache import CHECKSUMS_FILE, damaged_file

_ARRAYS = ("speech/*.npz", "examples*/*/*.npz", "questions/*/*.npz")


def damage_in(cache_dir: Path) -> dict[Path, Path]:
    """Each damaged folder or file of arrays, with the file that is at fault."""
    folders = [path.parent for path in cache_dir.glob(f"*/[!.]*/{CHECKSUMS_FILE}")]
    arrays = [path for part in _ARRAYS for path in cache_dir.glob(part)]
    return {entry: file for entry in sorted(folders + arrays) if (file := fault_in(entry))}


def fault_in(entry: Path) -> Path | None:
    if entry.is_dir():
        return damaged_file(entry)
    return entry if entry.exists() and is_damaged(entry) else None


def remove_damaged(cache_dir: Path) -> None:
    for entry in damage_in(cache_dir):
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()
