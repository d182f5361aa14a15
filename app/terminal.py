"""What the commands that manage campaigns share: opening the store, and printing what users typed."""

import asyncio
import getpass
import os
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from rich.console import Console
from rich.table import Table

from app.logs import configure_logging
from config.settings import Settings, load_settings
from storage.database import StorageError, is_unused, sqlite_file
from storage.journal import unclaimed
from storage.store import Store, open_store

T = TypeVar("T")

# Indic scripts need the two joiners, which Python counts as unprintable.
_JOINERS = "\u200c\u200d"
_WHERE = "check TRUNKCALL_DATA_DIR and TRUNKCALL_DATABASE_URL."


def with_store(work: Callable[[Store, Settings], Awaitable[T]], pack: str | None = None) -> T:
    settings = load_settings(pack)
    configure_logging("warning" if settings.log_level == "info" else settings.log_level)

    async def run() -> T:
        async with open_store(settings) as store:
            await _settle_journals(store)
            return await work(store, settings)

    is_new, result = is_unused(settings), asyncio.run(run())
    if is_new:  # so that a mistyped folder's empty block list is not taken for the real one
        print(f"Made a new database, {sqlite_file(settings)}. If you have one, {_WHERE}", file=sys.stderr)
    return result


async def _settle_journals(store: Store) -> None:
    """What a server heard while the database was away counts for this command too."""
    if any(journal.left for journal in unclaimed(store)):
        from storage.replay import replay

        with suppress(StorageError):  # it stays there, and a command that only reads can still work
            await replay(store)


def of_a_database() -> Settings:
    """A mistyped folder must not be reported as sound, rotated or backed up."""
    if is_unused(settings := load_settings()):
        raise StorageError(f"There is no database yet: {_WHERE}")
    return settings


def operator() -> str:
    """Who the audit log names."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user often has no name
        return f"uid {os.getuid()}"


def inert(line: str) -> str:
    """Spell out control characters, so that what a caller sent cannot drive the terminal."""
    return "".join(char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in line)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [[inert("" if cell is None else str(cell)) for cell in row] for row in rows]
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:  # nothing is folded, and rich would take a second for each 3,000 rows
        widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
        print(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in (headings, *cells)), sep="\n")
        return
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in cells:
        table.add_row(*row)
    console.print(table)
