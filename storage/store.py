"""An open database, with one tenant's keys and the clock that its rows are stamped by."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime

from config.settings import Settings
from storage.database import Database, open_database
from storage.keyring import Keyring, open_keyring
from storage.schema import migrate


@dataclass
class Store:
    database: Database
    keyring: Keyring
    clock: Callable[[], datetime]
    fault: str | None = field(default=None, init=False)  # why a watch finds the database away
    # Reasons to think that an opt-out has not reached the block list yet. Nobody is rung while there is one.
    doubts: set[str] = field(default_factory=set, init=False)

    @property
    def settings(self) -> Settings:
        return self.keyring.settings

    @property
    def tenant(self) -> str:
        return self.keyring.tenant


@asynccontextmanager
async def open_store(
    settings: Settings, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
) -> AsyncIterator[Store]:
    async with open_database(settings) as database:
        await migrate(database, settings)
        yield Store(database, await open_keyring(database, settings), clock)
