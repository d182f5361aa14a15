"""`audit verify`, for a process of its own: it reads every dial again, which can take minutes."""

from collections.abc import AsyncGenerator
from datetime import datetime

from campaigns.breaches import find_breaches
from config.pack.shape import Shape
from config.settings import Settings
from storage import audit
from storage.store import open_store


class Verified(Shape):
    at: datetime
    entries: int = 0
    faults: list[str]  # of the audit log's chain, or why it could not be checked
    counts: dict[str, int] | None = None


async def verify(settings: Settings) -> AsyncGenerator[Verified]:
    async with open_store(settings) as store:
        chain, breaches = await audit.check(store), await find_breaches(store)
        counts = {kind: len(ids) for kind, ids in breaches.items()}
        yield Verified(at=store.clock(), entries=chain.entries, faults=chain.faults, counts=counts)
