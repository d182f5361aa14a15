"""All that is known of one number, across campaigns: what the dial gate decides on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from campaigns.hours import zones_of_number
from campaigns.sheets import Lead
from campaigns.terms import State
from config.policy import Policy
from telephony.trunk import Network


class Listing(NamedTuple):
    """What one import said."""

    lead: Lead
    campaign_id: str
    import_id: str
    listed_on: date


class Scrub(NamedTuple):
    on: date
    listed: bool


class PastDial(NamedTuple):
    campaign_id: str
    kind: State
    started_at: datetime
    ended_at: datetime | None = None
    network: str | None = None
    talk: str | None = None


class PastTalk(NamedTuple):
    ended_at: datetime
    outcome: str


class Evidence(NamedTuple):
    """Whether the person may be rung (None if nothing says), and as of which day."""

    allows: bool | None
    on: date | None = None
    dated: bool = True  # otherwise `on` is the day of the first import that said so


@dataclass(slots=True)
class Dossier:
    """Listings and dials are oldest first."""

    phone: str
    blocked: bool = False
    listings: list[Listing] = field(default_factory=list)
    scrubs: list[Scrub] = field(default_factory=list)
    dials: list[PastDial] = field(default_factory=list)
    talks: list[PastTalk] = field(default_factory=list)
    on_a_call: bool = False
    zone: str | None = None  # their profile's
    reminder_agreed_at: datetime | None = None
    # What lists said whose leads have expired.
    on_dnd: bool = False
    refused_on: date | None = None

    @property
    def rung(self) -> list[PastDial]:
        """The dials that may have made the phone ring."""
        return [dial for dial in self.dials if dial.network != Network.TRUNK_DOWN]

    def lead(self, campaign_id: str) -> Lead:
        """As the campaign's latest import has it."""
        return [one.lead for one in self.listings if one.campaign_id == campaign_id][-1]

    def zones(self, policy: Policy) -> tuple[ZoneInfo, ...]:
        """Their own, those that lists state, or the number's. Empty if the policy does not cover it."""
        usual = zones_of_number(self.phone, policy)
        stated = {self.zone} if self.zone else {one.lead.zone for one in self.listings if one.lead.zone}
        return tuple(map(ZoneInfo, sorted(stated))) if usual and stated else usual

    def consent(self, campaign_id: str) -> Evidence:
        """A yes holds for the campaign whose list gave it, and a no for every campaign."""
        return _weigh(
            [(one.lead.consent_on, one.listed_on) for one in self._of(campaign_id) if one.lead.consent],
            filter(None, [self.last_refusal]),
        )

    @property
    def last_refusal(self) -> date | None:
        """The last day on which a list showed no consent."""
        days = (one.listed_on for one in self.listings if one.lead.consent is False)
        return max(filter(None, (self.refused_on, *days)), default=None)

    @property
    def is_flagged(self) -> bool:
        """A list's DND flag may be their own opt-out, which no scrub knows of, so it stands for good."""
        return self.on_dnd or any(one.lead.dnd for one in self.listings)

    def consent_until(self, campaign_id: str) -> date:
        """The last day of consent, as the campaign's latest import that gave one has it."""
        stated = (one.lead.consent_until for one in reversed(self._of(campaign_id)))
        return next(filter(None, stated), date.max)

    def scrub(self, campaign_id: str) -> Evidence:
        if self.is_flagged:
            return Evidence(False)
        yes = [
            (one.lead.scrubbed_on, one.listed_on) for one in self._of(campaign_id) if one.lead.dnd is False
        ]
        yes += [(scrub.on, scrub.on) for scrub in self.scrubs if not scrub.listed]
        return _weigh(yes, (scrub.on for scrub in self.scrubs if scrub.listed))

    def _of(self, campaign_id: str) -> list[Listing]:
        return [one for one in self.listings if one.campaign_id == campaign_id]


def _weigh(yes: Sequence[tuple[date | None, date]], no: Iterable[date]) -> Evidence:
    """Each yes has its own date, if any, and the day it was noted. Only a later date overturns a no."""
    refused = max(no, default=None)
    # A date that had not yet come when it was noted is a mistake, and stays one.
    dated = max((on for on, noted in yes if on and on <= noted), default=None)
    if refused and not (dated and dated > refused):
        return Evidence(False)
    if dated:
        return Evidence(True, dated)
    undated = min((noted for on, noted in yes if on is None), default=None)
    return Evidence(True, undated, dated=False) if undated else Evidence(None)
