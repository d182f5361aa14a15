"""`trunkcall backup` and `restore`."""

import asyncio
import json
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from rich.filesize import decimal

from app.backing_up import back_up
from app.terminal import inert, of_a_database, operator, with_store
from config.settings import load_settings
from privacy.master_key import key_source
from storage.backups.sealed import BackupError

if TYPE_CHECKING:  # a backup must not pay for importing it
    from app.restore.restoring import Restored


def backup(typed: str | None, *, as_json: bool) -> None:
    settings, path = of_a_database(), Path(typed) if typed else None
    # It may be a disk that is not mounted, and then the backup would lie beside the database.
    if typed and not Path(folder := os.path.split(typed)[0]).is_dir():
        raise BackupError(f"There is no folder {folder}: make it, or name another.")
    os.nice(max(0, settings.background_niceness - os.nice(0)))
    made = with_store(lambda store, _: back_up(store, operator(), path))
    if as_json:
        print(json.dumps({"file": str(made.path), "bytes": made.size, "rows": made.rows}))
        return
    print(f"Saved {made.rows.total():,} rows ({decimal(made.size)}) to {made.path}")
    print(f"It opens only with the master key in {key_source(settings)}: keep a copy of that apart from it.")


def restore(path: Path, key_file: Path | None, *, only_check: bool) -> None:
    from app.restore.choosing import choose

    chosen = choose(path, settings := load_settings(), key_file)
    made_at = _time(chosen.backup.made_at)
    if only_check:
        print(f"The backup of {made_at} is whole, and the key opens it. Nothing was changed.")
        return
    from app.restore.restoring import Restore

    done = asyncio.run(Restore(settings, chosen, operator()).run())
    print(f"Restored the backup of {made_at}.")
    for line in _report(done):
        print(inert(line))


def _report(done: "Restored") -> Iterator[str]:
    kept = done.kept
    yield (
        f"Kept from since then: blocks {kept['blocks']:,}, erasures {kept['erased']:,}, "
        f"calls {kept['calls']:,}, dials {kept['dials']:,}."
    )
    if done.before:
        yield f"What was there before is in {done.before}"
    if done.damaged:
        yield f"It was damaged, and these could not be read whole: {', '.join(sorted(done.damaged))}."
    if done.known_until:
        yield (
            f"After {_time(done.known_until)} calls and changes may be missing, except for opt-outs and "
            "erasures that were noted beside the backups. Revoke again any token, member or consent."
        )
    if lost := kept["lost blocks"]:
        yield f"WARNING: {lost:,} blocks of the newer database are lost, as it no longer had their numbers."
    if altered := kept["altered entries"]:
        yield f"WARNING: {altered:,} later audit entries had been altered, and were left out."
    if done.paused:
        yield f"Paused until `trunkcall campaign resume NAME`: {', '.join(done.paused)}."


def _time(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M %z}"
