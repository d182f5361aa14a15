"""How many seats are taken at each place and time, for a call to make offers from."""

from collections import Counter
from contextlib import suppress
from datetime import datetime

from storage.database import StorageError
from storage.store import Store
from storage.visits import booked_seats


class Seats:
    """It may be a heartbeat behind other processes. The booking itself is exact."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._booked = Counter[tuple[bytes, datetime]]()

    def place_hash(self, place: str) -> bytes:
        return self._store.keyring.lookup.digest(f"place {place}")

    def booked(self, place: str, at: datetime) -> int:
        return self._booked[self.place_hash(place), at]

    async def count(self, since: datetime) -> None:
        with suppress(StorageError):
            async with self._store.database.read() as connection:
                self._booked = await booked_seats(connection, self._store.tenant, since)
