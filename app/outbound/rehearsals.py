"""A campaign's latest rehearsal: starting it, its progress, and its results, which are kept for an hour."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from app.apart import apart, with_progress
from app.campaign_rehearsal import Scope, rehearsed
from app.desk import Conflicting, Desk, NotFound
from app.files import File
from app.outbound.campaigns import OneCampaign, campaign_by
from app.outbound.jobs import KEPT_S, Job, JobState
from app.outbound.saving import Saving, saved
from app.outbound.wording import in_web_words
from campaigns import reports
from campaigns.campaign import Options, named
from campaigns.exports import export
from campaigns.status import Status, status
from config.pack.shape import Shape
from config.settings import Settings
from storage.block_list import erased_hashes
from storage.store import Store, open_store

MOST_LEADS = 2000  # their rows wait in the server's memory
_PHONE = reports.LEAD_HEADINGS.index("phone")


class Rehearse(OneCampaign):
    leads: Annotated[int, Field(ge=1, le=MOST_LEADS, description="From the top of the list.")] = Scope.leads
    days: Annotated[int, Field(ge=1, le=366, description="Of simulated time.")] = Scope.days
    seed: Annotated[int, Field(ge=0, le=2**31)] = Scope.seed


class Report(Saving, OneCampaign):
    report: Literal["funnel", "leads"] = "leads"


class Rehearsal(Shape):
    state: JobState
    error: str | None
    leads: int
    finished: int
    simulated_time: datetime | None
    funnel: Sequence[reports.Share]


@dataclass(frozen=True)
class _Stage:
    leads: int = 0
    finished: int = 0
    simulated_time: datetime | None = None
    shares: Sequence[reports.Share] = ()
    rows: Sequence[Sequence[object]] = ()


class _Rehearsals(dict[str, Job[_Stage]]):
    def forget(self, campaign_id: str, job: Job[_Stage]) -> None:
        if self.get(campaign_id) is job:
            del self[campaign_id]


async def rehearse(desk: Desk, asked: Rehearse) -> Rehearsal:
    """Rehearse against simulated callees, on a simulated clock. Nobody is rung, and nothing is stored.

    Ask for the rehearsal until its state is no longer `working`.
    """
    campaign, kept = await campaign_by(desk, asked.campaign_id), desk.chores.the(_Rehearsals)
    if not (await status(desk.store, campaign)).leads:
        raise Conflicting("There is nobody to rehearse with: import some leads first.")
    if any(one.state == "working" for one in kept.values()):
        raise Conflicting("A rehearsal is running, and a server runs one at a time: wait for it to end.")
    scope, loop = Scope(asked.leads, asked.days, asked.seed), asyncio.get_running_loop()
    job = kept[campaign.id] = Job(desk, apart(_played, desk.settings, campaign.name, scope))
    job.task.add_done_callback(lambda _: loop.call_later(KEPT_S, kept.forget, campaign.id, job))
    return _shown(job)


async def show(desk: Desk, asked: OneCampaign) -> Rehearsal:
    """Show how far a campaign's latest rehearsal has come, or its funnel."""
    return _shown(await _latest(desk, asked))


async def cancel(desk: Desk, asked: OneCampaign) -> OneCampaign:
    """End a campaign's rehearsal, and drop its results."""
    job = await _latest(desk, asked)
    desk.chores.the(_Rehearsals).forget(asked.campaign_id, job)
    job.task.cancel()
    return asked


async def export_results(desk: Desk, asked: Report) -> File:
    """Export what became of each lead in the latest rehearsal, or its funnel. This is audited."""
    job, name, store = (
        await _latest(desk, asked),
        (await campaign_by(desk, asked.campaign_id)).name,
        desk.store,
    )
    if not (stage := job.latest) or job.state != "done":
        raise Conflicting("The rehearsal has no results: wait for it to end, or run it again.")
    async with store.database.read() as connection:
        erased = await erased_hashes(connection, store.tenant, set())
    rows = (
        row if asked.full_numbers else reports.with_masked_number(row)
        for row in stage.rows
        if store.keyring.lookup.digest(str(row[_PHONE])) not in erased
    )
    is_funnel = asked.report == "funnel"
    headings = reports.FUNNEL_HEADINGS if is_funnel else reports.LEAD_HEADINGS

    async def write(path: Path) -> None:
        details = {
            "campaign": name,
            "report": f"rehearsed {asked.report}",
            "full_numbers": asked.full_numbers,
        }
        await export(
            store, path, headings, map(astuple, stage.shares) if is_funnel else rows, desk.actor, **details
        )

    return saved(desk, asked, f"{name} rehearsed {asked.report}", write)


async def _latest(desk: Desk, asked: OneCampaign) -> Job[_Stage]:
    if job := desk.chores.the(_Rehearsals).get((await campaign_by(desk, asked.campaign_id)).id):
        return job
    raise NotFound("The campaign has not been rehearsed in the last hour: rehearse it.")


def _shown(job: Job[_Stage]) -> Rehearsal:
    stage = job.latest or _Stage()
    return Rehearsal(
        state=job.state,
        error=job.error,
        leads=stage.leads,
        finished=stage.finished,
        simulated_time=stage.simulated_time,
        funnel=stage.shares,
    )


def _played(settings: Settings, name: str, scope: Scope) -> AsyncGenerator[_Stage]:
    async def work(progress: Callable[[_Stage], None]) -> _Stage:
        def watch(scratch: Store, found: Status) -> None:
            stages.append(_Stage(sum(found.leads.values()), found.finished, scratch.clock()))
            progress(stages[-1])

        stages: list[_Stage] = []
        async with open_store(settings) as store:
            with in_web_words():
                campaign = await named(store, name)
                async with rehearsed(store, settings, campaign, Options(), scope, watch) as (
                    scratch,
                    copy,
                    _,
                ):
                    rows = [row async for row in reports.lead_rows(scratch, copy)]
                    return replace(stages[-1], shares=await reports.funnel(scratch, copy), rows=rows)

    return with_progress(work)
