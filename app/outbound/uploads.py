"""A lead file's way in: it is sent, checked, perhaps read another way, and imported."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import Field

from app.apart import apart
from app.desk import Conflicting, Desk, Id, NotFound
from app.files import File, Upload, plain_name, streamed
from app.outbound.campaigns import OneCampaign, campaign_by
from app.outbound.importing import Counts, imported
from app.outbound.jobs import KEPT_S, Job
from app.outbound.preview import Preview, Reading, preview
from app.outbound.sealed import Sealed
from app.outbound.single import Stated
from app.outbound.wording import in_web_words, reworded
from campaigns import gate
from campaigns.campaign import Campaign
from campaigns.importing import Statement
from config.pack.shape import Shape
from storage import audit
from storage.tables import new_id

MOST_LIST_BYTES = 256 << 20
_MOST_WAITING = 20  # of a tenant


class NewList(OneCampaign):
    file: Upload


class OneUpload(Shape):
    upload_id: Id


class Reread(Reading, OneUpload):
    pass


class Import(Stated, OneUpload):
    pass


class ListFile(Shape):
    id: str
    campaign_id: str
    name: str
    state: Literal["checking", "checked", "unreadable", "importing", "imported"]
    rows_read: int
    error: Annotated[str | None, Field(description="Why it is unreadable, or why its import failed.")]
    reading: Reading
    preview: Preview | None
    imported: Counts | None


@dataclass
class _Waiting:
    campaign: Campaign
    name: str
    file: Sealed
    id: str = field(default_factory=new_id)
    reading: Reading = field(default_factory=Reading)
    rejects: Sealed | None = None
    check: Job[int | Preview] = field(init=False)
    load: Job[int | Counts] | None = None

    def shown(self) -> ListFile:
        job = self.load or self.check
        steps = ("importing", "imported", "checked") if self.load else ("checking", "checked", "unreadable")
        return ListFile.model_validate(
            {name: getattr(self, name) for name in ("id", "name", "reading")}
            | {"campaign_id": self.campaign.id, "error": job.error}
            | {"state": steps[("working", "done", "failed").index(job.state)]}
            | {"rows_read": job.latest if isinstance(job.latest, int) else getattr(job.latest, "rows", 0)}
            | {"preview": self.check.latest if self.check.state == "done" else None}
            | {"imported": job.latest if self.load and job.state == "done" else None}
        )

    @property
    def is_busy(self) -> bool:
        return (self.load or self.check).state == "working"

    @asynccontextmanager
    async def in_the_clear(self, scratch: Path) -> AsyncIterator[Path]:
        """The file, for as long as it takes to read it."""
        with TemporaryDirectory(dir=scratch) as folder, in_web_words(Path(folder)):
            await asyncio.to_thread(self.file.open_to, path := Path(folder, plain_name(self.name)))
            yield path


class _Uploads(dict[str, _Waiting]):
    def forget(self, upload_id: str) -> None:
        if (waiting := self.get(upload_id)) and waiting.is_busy:
            asyncio.get_running_loop().call_later(KEPT_S, self.forget, upload_id)
        elif waiting:
            for sealed in filter(None, (self.pop(upload_id).file, waiting.rejects)):
                sealed.remove()


async def upload(desk: Desk, asked: NewList) -> ListFile:
    """Send a lead file to be checked. Nothing is imported yet, and the file is dropped after an hour.

    Ask for the upload until its state is no longer `checking`.
    """
    campaign, uploads = await campaign_by(desk, asked.campaign_id), desk.chores.the(_Uploads)
    theirs = [one for one in uploads.values() if one.campaign.tenant == campaign.tenant]
    if len(theirs) >= _MOST_WAITING:
        if not (oldest := next((one for one in theirs if not one.is_busy), None)):
            raise Conflicting("Too many files are being read: send this one when they are done.")
        uploads.forget(oldest.id)
    waiting = _Waiting(
        campaign, asked.file.name, await asyncio.to_thread(Sealed, asked.file.path, desk.scratch)
    )
    waiting.check, uploads[waiting.id] = Job(desk, _checked(desk, waiting)), waiting
    asyncio.get_running_loop().call_later(KEPT_S, uploads.forget, waiting.id)
    return waiting.shown()


async def show(desk: Desk, asked: OneUpload) -> ListFile:
    """Show how an uploaded file is read, its counts, and how far its check or import has come."""
    return _waiting(desk, asked).shown()


def unfinished(desk: Desk, campaign_id: str) -> list[ListFile]:
    every = [one.shown() for one in desk.chores.the(_Uploads).values() if one.campaign.id == campaign_id]
    return [one for one in every if one.state != "imported"]


async def reread(desk: Desk, asked: Reread) -> ListFile:
    """Check an uploaded file again, with other columns, another sheet or another order of dates."""
    waiting = _waiting(desk, asked, "checked", "unreadable")
    waiting.reading, waiting.load = Reading(**asked.model_dump(exclude={"upload_id"})), None
    waiting.check = Job(desk, _checked(desk, waiting))
    return waiting.shown()


async def start_import(desk: Desk, asked: Import) -> ListFile:
    """Import a checked file: all of it, or none. A statement fills gaps, and overrides no cell."""
    waiting = _waiting(desk, asked, "checked")
    with in_web_words():
        asked.statement().check(gate.today(waiting.campaign.policy, desk.store.clock()))
    waiting.load = Job(desk, _imported(desk, waiting, asked.statement()))
    return waiting.shown()


async def discard(desk: Desk, asked: OneUpload) -> ListFile:
    """Drop an uploaded file. Leads that were imported from it stay."""
    waiting = _waiting(desk, asked, "checked", "unreadable", "imported")
    desk.chores.the(_Uploads).forget(waiting.id)
    return waiting.shown()


async def rejects(desk: Desk, asked: OneUpload) -> File:
    """Get the rejected rows as CSV, each with its reason, to mend and send again. This is audited."""
    waiting, store = _waiting(desk, asked, "checked", "importing", "imported"), desk.store
    assert waiting.rejects
    details = {"campaign": waiting.campaign.name, "report": "rejects", "file": waiting.name}
    async with store.database.write() as connection:
        await audit.record(connection, store, desk.actor, "export", None, **details)
    name = f"{Path(plain_name(waiting.name)).stem}.rejects.csv"
    return File(media_type="text/csv; charset=utf-8", content=streamed(waiting.rejects.chunks()), name=name)


def _waiting(desk: Desk, asked: OneUpload, *states: str) -> _Waiting:
    waiting = desk.chores.the(_Uploads).get(asked.upload_id)
    if not waiting or waiting.campaign.tenant != desk.store.tenant:
        raise NotFound("That file is no longer here, as uploads are kept for an hour: send it again.")
    if states and (state := waiting.shown().state) not in states:
        raise Conflicting(f"That cannot be done to a file that is {state}: look at it again.")
    return waiting


async def _checked(desk: Desk, waiting: _Waiting) -> AsyncGenerator[int | Preview]:
    async with waiting.in_the_clear(desk.scratch) as path:
        rejected = path.with_name(f"{new_id()}.csv")
        work = apart(preview, path, waiting.campaign.policy.region, waiting.reading, rejected)
        async with aclosing(work):
            async for report in work:
                if isinstance(report, Preview):
                    yield report.model_copy(update={"warnings": list(map(reworded, report.warnings))})
                else:
                    yield report
        if waiting.rejects:
            waiting.rejects.remove()
        waiting.rejects = await asyncio.to_thread(Sealed, rejected, desk.scratch)


async def _imported(desk: Desk, waiting: _Waiting, statement: Statement) -> AsyncGenerator[int | Counts]:
    async with waiting.in_the_clear(desk.scratch) as path:
        work = apart(
            imported, desk.settings, waiting.campaign.name, path, waiting.reading, statement, desk.actor
        )
        async with aclosing(work):
            async for report in work:
                yield report
    waiting.file.remove()
