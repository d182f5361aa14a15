"""`trunkcall campaign`: making, rehearsing and steering campaigns."""

import json
from dataclasses import asdict
from datetime import datetime

from app.drafts.leads import in_unapproved_drafts, notice
from app.terminal import operator, with_store
from campaigns import campaign as campaigns
from campaigns import steering
from campaigns.campaign import Campaign, Options
from campaigns.reports import local
from campaigns.status import Status, status
from campaigns.terms import CampaignError
from config.settings import Settings
from privacy.phone import typed_number
from storage.store import Store

_Standing = tuple[Status, dict[str, int]]


def create(name: str, options: Options, pack: str | None) -> None:
    made = with_store(
        lambda store, settings: campaigns.create(store, settings, name, options, operator()), pack
    )
    print(f"Made the campaign {name}, with the pack {made.pack} and the policy {made.policy.name}.")


def steer(name: str, action: str, options: Options | None = None) -> None:
    async def work(store: Store, settings: Settings) -> _Standing:
        return await _standing(
            store, settings, await steering.steer(store, name, action, operator(), options)
        )

    _print(*with_store(work))


def show_status(name: str | None, as_json: bool) -> None:
    async def work(store: Store, settings: Settings) -> list[_Standing]:
        async with store.database.read() as connection:
            every = await campaigns.all_campaigns(connection, store.tenant)
        wanted = [await campaigns.named(store, name)] if name else every
        return [await _standing(store, settings, one) for one in wanted]

    found = with_store(work)
    for one, drafts in found:
        if as_json:
            print(json.dumps(asdict(one) | {"unapproved_drafts": drafts}, default=datetime.isoformat))
        else:
            _print(one, drafts)
    if not found and not as_json:
        print("No campaigns yet: `trunkcall leads import FILE --campaign NAME` makes one.")


def call(name: str, number: str) -> None:
    async def work(store: Store, _: Settings) -> None:
        campaign = await campaigns.named(store, name)
        phone = typed_number(number, campaign.policy.region)
        if refusal := await steering.ask_for_call(store, name, phone, operator()):
            remedy = (
                f"try after {local(refusal.until, campaign)}"
                if refusal.until
                else "see `trunkcall campaign history`"
            )
            raise CampaignError(f"The gate refuses that number ({refusal.reason}): {remedy}.")

    with_store(work)
    print("It will be rung next, after any call-backs.")


async def _standing(store: Store, settings: Settings, campaign: Campaign) -> _Standing:
    return await status(store, campaign), await in_unapproved_drafts(store, settings, campaign)


def _print(found: Status, drafts: dict[str, int]) -> None:
    print(f"{found.campaign} is {found.state}. {found.why}")
    for label, counts in (("leads", found.leads), ("held", found.held)):
        if counts:
            print(f"  {label:<8}" + ", ".join(f"{number:,} {name}" for name, number in counts.items()))
    if found.unposted:
        print(f"  webhook {found.unposted:,} outcomes not yet accepted")
    for code, count in drafts.items():
        print(f"  draft   {notice(code, count)}")
