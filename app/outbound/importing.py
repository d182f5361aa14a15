"""An uploaded list's import, which runs apart from the server."""

import gc
from collections.abc import AsyncGenerator, Callable
from pathlib import Path
from typing import Annotated

from pydantic import Field

from app.apart import with_progress
from app.outbound.preview import Reading
from campaigns.campaign import named
from campaigns.importing import OBJECTS_A_COLLECTION, Statement, import_leads
from config.pack.shape import Shape
from config.settings import Settings
from storage.store import open_store


class Counts(Shape):
    """Every row is counted once."""

    rows: int
    callable: int
    held: Annotated[dict[str, int], Field(description="By the gate's reason.")]
    known: Annotated[int, Field(description="The campaign had the number already.")]
    duplicates: int
    rejected: int
    skipped: int


def imported(
    settings: Settings, name: str, path: Path, reading: Reading, statement: Statement, by: str
) -> AsyncGenerator[int | Counts]:
    """Gives the rows read so far, and at last the counts."""

    async def work(progress: Callable[[int | Counts], None]) -> int | Counts:
        async with open_store(settings) as store:
            campaign = await named(store, name)
            with reading.opened(path, campaign.policy.region) as sheet:
                done = await import_leads(store, campaign, sheet, statement, by, progress)
        return Counts.model_validate(
            vars(done) | {"held": dict(done.held.most_common()), "rejected": len(done.rejected)}
        )

    gc.set_threshold(OBJECTS_A_COLLECTION)
    return with_progress(work)
