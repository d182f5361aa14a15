"""Bringing a database up to this release's tables."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from config.settings import Settings
from storage.database import Database, StorageError
from storage.races import take_turns

MIGRATIONS = Path(__file__).parent / "migrations"


async def migrate(database: Database, settings: Settings | None = None) -> None:
    """`settings` give the master key, which only a database with rows in it may need."""
    async with database.read() as connection:
        if await connection.run_sync(_is_current):
            return
    async with database.write() as connection:
        await take_turns(connection, "schema")
        await connection.run_sync(_upgrade, settings)


def revisions() -> list[str]:
    """Oldest first. Read from file names, since importing Alembic would slow every start."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    found, known = connection.scalar(text("SELECT version_num FROM alembic_version")), revisions()
    if found is not None and found not in known:
        raise StorageError(
            f"The database was written by a newer release (schema {found!r}): upgrade trunkcall to open it."
        )
    return bool(found == known[-1])


def _upgrade(connection: Connection, settings: Settings | None) -> None:
    # Another process may have migrated while this one waited for the write lock.
    if _is_current(connection):
        return
    upgrade(connection, settings)


def upgrade(connection: Connection, settings: Settings | None, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "settings": settings})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
