"""Checks a backup before anything is touched, and finds a newer one of the same database."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from config.settings import Settings
from privacy.cipher import Key
from privacy.master_key import MasterKeyError, load_master_key, load_next_key, read_key_file, retired_keys
from storage.backups.folder import backups_in
from storage.backups.sealed import Backup, BackupError, open_backup
from storage.backups.trail import backup_folder
from storage.keyring import tenant_cell
from storage.schema import revisions


@dataclass(frozen=True)
class Chosen:
    backup: Backup
    size: int  # of its rows, in bytes
    masters: list[Key]  # every one that is to hand

    def folders(self, settings: Settings) -> set[Path]:
        """Where newer backups and the trail of opt-outs may be."""
        return {self.backup.path.parent.resolve(), backup_folder(settings).resolve()}

    def master_to_use(self, settings: Settings) -> Key:
        """For a new database: the one that later commands will find, made now if there is none."""
        if self.backup.master == load_next_key(settings):
            return self.backup.master
        return load_master_key(settings, first_run=True)


def choose(path: Path, settings: Settings, key_file: Path | None = None) -> Chosen:
    """The key is checked first, and then every byte. Nothing is written."""
    masters = [read_key_file(key_file)] if key_file else []
    with suppress(*[MasterKeyError] * bool(key_file)):
        masters.append(load_master_key(settings, first_run=False))
    masters += filter(None, [load_next_key(settings), *retired_keys(settings)])
    backup = open_backup(path, masters)
    return Chosen(backup, _verified(backup), masters)


def newer_backup(chosen: Chosen, settings: Settings, lookups: Mapping[str, Key]) -> Backup | None:
    """The newest that is whole, of the database whose look-up keys these are."""
    paths = {path: at for folder in chosen.folders(settings) for path, at in backups_in(folder).items()}
    for path in sorted(paths, key=lambda path: path.name, reverse=True):
        with suppress(BackupError):
            backup = open_backup(path, chosen.masters)
            if backup.made_at > chosen.backup.made_at and lookups.items() <= _lookups(backup).items():
                _verified(backup)
                return backup
    return None


def _verified(backup: Backup) -> int:
    if backup.schema not in revisions():
        raise BackupError(f"{backup.path} was made by a newer release: upgrade trunkcall to restore it.")
    return backup.verify()


def _lookups(backup: Backup) -> dict[str, Key]:
    _, columns, rows = next(batch for batch in backup.batches() if batch.table == "tenants")
    found = (dict(zip(columns, row, strict=True)) for row in rows)
    return {
        row["tenant"]: backup.master.unwrap(row["lookup_key"], tenant_cell(row["tenant"])) for row in found
    }
