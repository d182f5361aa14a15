"""A call's own row and its caller's, and the order of the call's writes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from storage.calls import Call, find_or_add_call
from storage.people import Person, require_kept
from storage.store import Store


class CallRow:
    def __init__(self, store: Store, call: Call, phone: str | None) -> None:
        self.store, self.call = store, call
        self.phone = phone  # until they ask to be erased
        self.person: Person | None = None
        self.in_order = asyncio.Lock()

    async def add(self) -> None:
        async with self.transaction():
            pass

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[tuple[AsyncConnection, Person]]:
        """Whichever write first succeeds adds the row, so a fault at the start is made good."""
        store = self.store
        async with self.in_order:
            async with store.database.write() as connection:
                person = self.person or await find_or_add_call(
                    connection, store.keyring, self.call, self.phone, store.clock()
                )
                yield connection, person
            self.person = person

    @asynccontextmanager
    async def unless_erased(self) -> AsyncIterator[tuple[AsyncConnection, Person]]:
        async with self.transaction() as (connection, person):
            await require_kept(connection, person)
            yield connection, person
