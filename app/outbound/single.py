"""Placing one call. Like every dial, it must pass the gate."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from app.desk import Conflicting, Desk
from app.outbound.campaigns import OneCampaign, campaign_by
from app.outbound.wording import in_web_words
from campaigns import single, steering
from campaigns.campaign import Campaign
from campaigns.gate import Refusal
from campaigns.importing import Statement
from campaigns.reports import local
from campaigns.sheets import Lead
from campaigns.sheets.names import greeting_name
from campaigns.status import dialers_full
from campaigns.terms import REFUSALS
from config.pack.shape import Shape
from privacy.phone import MAX_ID_CHARS, masked, typed_number


class Stated(Shape):
    """What the asker vouches for. The audit log keeps it, with their name."""

    consent: Annotated[str, Field(max_length=300, description="How consent was given.")] | None = None
    consent_on: date | None = None
    scrubbed_on: Annotated[date | None, Field(description="When it was cleared against DND.")] = None

    def statement(self) -> Statement:
        return Statement(self.consent, self.consent_on, self.scrubbed_on)


class Callee(Shape):
    number: Annotated[str, Field(max_length=MAX_ID_CHARS, examples=["+919876543210"])]
    name: Annotated[str, Field(max_length=80)] = ""

    def lead(self, campaign: Campaign) -> Lead:
        return Lead(1, typed_number(self.number, campaign.policy.region), greeting_name(self.name), self.name)


class OneCall(Stated, Callee):
    campaign: Annotated[str, Field(max_length=64, description="The id or name of a live campaign.")]


class TestCall(Callee, OneCampaign):
    agreed: Annotated[Literal[True], Field(description="Its owner expects the call, and it is not on DND.")]


class Queued(Shape):
    number: str


async def place_call(desk: Desk, asked: OneCall) -> Queued:
    """Ring one number next, if the dial gate allows it. If it does not, the status is 409.

    A number that is no lead of the campaign becomes one, given `consent`, `consent_on` and `scrubbed_on`.
    """
    campaign = await campaign_by(desk, asked.campaign)
    lead, statement = asked.lead(campaign), asked.statement()
    await _require_dialer(desk, campaign)
    with in_web_words():
        if statement == Statement():
            refusal = await steering.ask_for_call(desk.store, campaign.name, lead.phone, desk.actor)
        else:
            refusal = await single.ring_vouched(desk.store, campaign, lead, statement, desk.actor)
    return _queued(lead, campaign, refusal)


async def ring_test(desk: Desk, asked: TestCall) -> Queued:
    """Ring a colleague's phone as the campaign would, whether or not it is live. The dial gate applies."""
    campaign = await campaign_by(desk, asked.campaign_id)
    lead = asked.lead(campaign)
    await _require_dialer(desk, campaign)
    with in_web_words():
        return _queued(lead, campaign, await single.ring_test(desk.store, campaign, lead, desk.actor))


async def _require_dialer(desk: Desk, campaign: Campaign) -> None:
    async with desk.store.database.read() as connection:
        if not await dialers_full(connection, desk.store, campaign.pack):
            raise Conflicting(
                "No server has a phone line for this campaign: set TRUNKCALL_SIP_TRUNK or TRUNKCALL_ARI_URL."
            )


def _queued(lead: Lead, campaign: Campaign, refusal: Refusal | None) -> Queued:
    if refusal is None:
        return Queued(number=masked(lead.phone))
    remedy = f"try after {local(refusal.until, campaign)}" if refusal.until else "see its page under People"
    why = REFUSALS[refusal.reason]
    raise Conflicting(
        f"The gate refuses that number ({refusal.reason}, {why[0].lower()}{why[1:]}): {remedy}."
    )
