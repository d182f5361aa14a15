"""Rehearses a campaign: the real gate, dialer and agent, with simulated callees, clock and database."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, replace
from datetime import timedelta

from agent.agent import Agent
from app.records import open_records
from app.script.edited import edited_pack
from app.simulated_callees import SimulatedCallees
from campaigns.campaign import Campaign, Options
from campaigns.dialer import Dialer
from campaigns.rehearsal.clock import SimulatedClock
from campaigns.rehearsal.copy import scratch_copy
from campaigns.status import Status, status
from campaigns.steering import steer
from campaigns.terms import CampaignError
from config.pack.loading import BUNDLED, load_pack
from config.policy import load_policy
from config.settings import Settings
from inference.pool import Pool
from storage.store import Store

_STEPS_A_REPORT = 25


@dataclass(frozen=True)
class Scope:
    leads: int = 200
    days: int = 14
    seed: int = 1


@asynccontextmanager
async def rehearsed(
    store: Store,
    settings: Settings,
    campaign: Campaign,
    options: Options,
    scope: Scope,
    watch: Callable[[Store, Status], None],
) -> AsyncIterator[tuple[Store, Campaign, Counter[str]]]:
    """Gives the scratch store, to report from, and the talks in each language. `store` is only read."""
    if load_pack(settings.pack).name != campaign.pack:
        if not (BUNDLED / campaign.pack).is_dir():
            raise CampaignError(
                f"{campaign.name} uses the pack {campaign.pack}: give its folder with --pack."
            )
        settings = settings.model_copy(update={"pack": campaign.pack})
    pack = await edited_pack(settings, store)
    spoken = settings.languages or pack.complete_languages
    drafts = [code for code, edition in pack.languages.items() if edition.draft]
    settings = settings.model_copy(update={"languages": (*spoken, *drafts)})
    if not (options.caller_id or campaign.caller_id):
        options = replace(
            options, caller_id=load_policy(options.policy or campaign.policy_source).caller_id.example
        )
    clock = SimulatedClock(store.clock())
    async with (
        scratch_copy(store, settings, campaign, scope.leads) as copied,
        open_records(copied, clock) as records,
    ):
        scratch, until, steps = records.store, clock() + timedelta(days=scope.days), 0
        campaign = await steer(scratch, campaign.name, "start", "rehearsal", options)
        with closing(Pool(1)) as pool:
            callees = SimulatedCallees(Agent.load(settings, pool, pack=pack), records, clock, scope.seed)
            dialer = Dialer(scratch, campaign.pack, callees, callees)
            try:
                async for _ in clock.drive(dialer, until):
                    if not steps % _STEPS_A_REPORT:
                        watch(scratch, await status(scratch, campaign))
                    steps += 1
            finally:
                await dialer.close()
        watch(scratch, await status(scratch, campaign))
        yield scratch, campaign, callees.languages
