"""Making campaigns, setting their terms, steering them, and seeing where they stand."""

import asyncio
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.desk import Desk, Id, NotFound
from app.outbound.wording import in_web_words
from campaigns import campaign as stored
from campaigns import steering
from campaigns.campaign import LIMITS, Campaign, Options
from campaigns.narrowing import Narrowing
from campaigns.status import status
from campaigns.terms import Phase
from config.pack.schema import Day
from config.pack.shape import Shape
from config.policy import Policy, load_policy

PAGE = 15
PageNumber = Annotated[int, Field(ge=1, le=100_000)]


def _within(name: str) -> object:
    return Field(ge=LIMITS[name][0], le=LIMITS[name][1])


class OneCampaign(Shape):
    campaign_id: Id


class Lines(Shape):
    caller_id: Annotated[str, Field(max_length=30, description="The number that callees see.")] | None = None
    at_once: Annotated[int, _within("at_once")] | None = None
    per_second: Annotated[float, _within("per_second")] | None = None
    ring_s: Annotated[int, _within("ring_s")] | None = None


class NewCampaign(Lines):
    name: Annotated[str, Field(min_length=1, max_length=64, examples=["January"])]
    policy: Annotated[Literal["india", "us"] | None, Field(description="By default the server's.")] = None


class Change(Narrowing, Lines, OneCampaign):
    """What is left out stays as it is. Null hours or retries go back to the policy's."""


class Steer(OneCampaign):
    action: Literal["start", "pause", "resume", "stop"]


class Which(Shape):
    page: PageNumber = 1


class Rules(Shape):
    opens: str
    closes: str
    zone: str
    days: tuple[Day, ...]
    tries: int

    @classmethod
    def of(cls, policy: Policy) -> "Rules":
        opens, closes = (f"{clock:%H:%M}" for clock in policy.hours.open)
        zone = policy.zones[0].key if len(policy.zones) == 1 else "each lead's own zone"
        return cls(opens=opens, closes=closes, zone=zone, days=policy.hours.days, tries=policy.retries.tries)


class Standing(Shape):
    id: str
    name: str
    state: Phase
    note: Annotated[str, Field(description="Why it is paused.")]
    reason: Annotated[str, Field(description="`dialling`, `pacing`, or why nothing is.")]
    why: str
    until: datetime | None
    leads: Annotated[dict[str, int], Field(description="By state.")]
    held: Annotated[dict[str, int], Field(description="By the gate's reason.")]
    unposted: int
    pack: str
    policy: str
    caller_id: str
    at_once: int
    per_second: float
    ring_s: int
    rules: Rules
    narrowing: Narrowing


class Campaigns(Shape):
    campaigns: list[Standing]
    next_page: int | None


class Paused(Shape):
    paused: list[str]


async def campaign_by(desk: Desk, id_or_name: str) -> Campaign:
    async with desk.store.database.read() as connection:
        every = await stored.all_campaigns(connection, desk.store.tenant)
    if found := next((one for one in every if id_or_name in (one.id, one.name)), None):
        return found
    raise NotFound("There is no such campaign: choose one from the list.")


async def list_campaigns(desk: Desk, asked: Which) -> Campaigns:
    """List campaigns, the live ones first and the stopped ones last."""
    async with desk.store.database.read() as connection:
        every = await stored.all_campaigns(connection, desk.store.tenant)
    every.sort(key=lambda one: (one.state is not Phase.LIVE, one.state is Phase.STOPPED))
    rest = every[PAGE * (asked.page - 1) :]
    shown = [await _standing(desk, one) for one in rest[:PAGE]]
    return Campaigns(campaigns=shown, next_page=asked.page + 1 if rest[PAGE:] else None)


async def show(desk: Desk, asked: OneCampaign) -> Standing:
    """Show where a campaign's leads stand, and why nothing is dialling if nothing is."""
    return await _standing(desk, await campaign_by(desk, asked.campaign_id))


async def widest_rules(desk: Desk, asked: OneCampaign) -> Rules:
    """Show the hours and tries that a campaign's policy allows."""
    campaign = await campaign_by(desk, asked.campaign_id)
    return Rules.of(await asyncio.to_thread(load_policy, campaign.policy_source))


async def create(desk: Desk, asked: NewCampaign) -> Standing:
    """Make a campaign, with this server's pack. It rings nobody until it is started."""
    options, pack = Options(**asked.model_dump(exclude={"name"})), desk.serving().engines.agent.pack.name
    with in_web_words():
        made = await stored.create(desk.store, desk.settings, asked.name.strip(), options, desk.actor, pack)
    return await _standing(desk, made)


async def change(desk: Desk, asked: Change) -> Standing:
    """Set a campaign's lines, hours and retries. They can be no looser than its policy."""
    campaign = await campaign_by(desk, asked.campaign_id)
    given = asked.model_dump(include={*Narrowing.model_fields}, exclude_unset=True)
    narrowing = campaign.narrowing.model_copy(update=given)
    options = Options(**asked.model_dump(include={*Lines.model_fields}), narrowing=narrowing)
    with in_web_words():
        narrowing.check(await asyncio.to_thread(load_policy, campaign.policy_source))
        return await _standing(
            desk, await steering.steer(desk.store, campaign.name, "change", desk.actor, options)
        )


async def steer(desk: Desk, asked: Steer) -> Standing:
    """Go live (`start`), pause, resume or stop. Calls in progress finish."""
    campaign = await campaign_by(desk, asked.campaign_id)
    with in_web_words():
        return await _standing(
            desk, await steering.steer(desk.store, campaign.name, asked.action, desk.actor)
        )


async def stop_everything(desk: Desk, _: Shape) -> Paused:
    """Pause every live campaign, before its next dial. Calls in progress finish."""
    return Paused(paused=await steering.pause_all(desk.store, desk.actor))


async def _standing(desk: Desk, campaign: Campaign) -> Standing:
    known = vars(campaign) | vars(await status(desk.store, campaign))
    known |= {"policy": campaign.policy.name, "rules": Rules.of(campaign.policy)}
    return Standing(**{name: known[name] for name in Standing.model_fields})
