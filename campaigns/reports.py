"""A campaign's results: its funnel, and a row for each lead."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import astuple, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, distinct, exists, func, or_, select, true

from campaigns import dossiers
from campaigns.campaign import Campaign, published_lanes
from campaigns.dossier import Dossier
from campaigns.terms import ANSWERED, MACHINES, NO_TRY, State
from privacy.phone import masked
from storage.campaign_tables import dialled_for, dials, leads
from storage.people import Person
from storage.store import Store
from storage.tables import appointments

_BATCH = 1000
_OF_A_LEAD = dials.c.kind != State.REMINDER
_RUNG = or_(dials.c.network.is_(None), dials.c.network.not_in(NO_TRY))
_BOOKED = exists().where(appointments.c.call_id == dials.c.call_id)
_EVER_BOOKED = or_(_BOOKED, dials.c.talk == "converted")  # the visit may have expired, or been erased
_STEPS: dict[str, ColumnElement[bool]] = {
    "rung": _RUNG,
    "answered": dials.c.network == ANSWERED,
    "reached a person": dials.c.talk.not_in(MACHINES),
    "gave details": or_(dials.c.slots.is_not(None), _EVER_BOOKED),
    "booked a visit": _EVER_BOOKED,
}

FUNNEL_HEADINGS = ("section", "measure", "count", "out of", "of what", "percent")
LEAD_HEADINGS = (
    *("row", "crm id", "name", "phone", "amount", "rate", "state", "reason", "due", "tries", "last dialled"),
    *("network", "talk", "stage", "visit", "place", "details", "call"),
)


@dataclass(frozen=True)
class Share:
    section: str
    measure: str
    number: int
    out_of: int
    of_what: str
    percent: float | None


def _share(section: str, measure: str, number: int, out_of: int, of_what: str) -> Share:
    return Share(
        section, measure, number, out_of, of_what, round(100 * number / out_of, 1) if out_of else None
    )


async def funnel(store: Store, campaign: Campaign) -> list[Share]:
    """Leads at each step as a share of the step before; then dials, talks and where leads stand."""
    own = (dials.c.campaign_id == campaign.id) & _OF_A_LEAD
    is_listed = exists().where(leads.c.person_id == dials.c.person_id, leads.c.campaign_id == campaign.id)
    reached = select(*(func.count(distinct(dials.c.person_id)).filter(step) for step in _STEPS.values()))
    tried = exists().where(_of_leads(campaign), dials.c.person_id == leads.c.person_id, _RUNG)
    stand = leads.c.state, leads.c.reason
    async with store.database.read() as connection:
        rows = await connection.execute(
            _published(campaign).with_only_columns(*stand, func.count()).group_by(*stand)
        )
        standing = Counter({(state, reason): number for state, reason, number in rows})
        never = (
            _published(campaign).where(leads.c.state == State.HELD, ~tried).with_only_columns(func.count())
        )
        barred = (await connection.execute(never)).scalar_one()
        counts = (await connection.execute(reached.where(own, is_listed))).one()
        ends = select(dials.c.network, dials.c.talk, func.count()).where(own, dials.c.ended_at.is_not(None))
        endings = await connection.execute(ends.group_by(dials.c.network, dials.c.talk))
    total, networks, talks = standing.total(), Counter[str](), Counter[str]()
    for network, talk, number in endings:
        networks[network] += number
        talks.update({talk: number} if talk else {})
    steps = [("leads", total), ("callable", total - barred), *zip(_STEPS, counts, strict=True)]
    shares = [
        _share("funnel", name, number, before, of_what)
        for (name, number), (of_what, before) in zip(steps, [steps[0], *steps], strict=False)
    ]
    stands = Counter({": ".join(filter(None, key)): number for key, number in standing.items()})
    for section, tally, of_what in (
        ("network", networks, "dials"),
        ("talk", talks, "answers"),
        ("now", stands, "leads"),
    ):
        shares += [
            _share(section, name, number, tally.total(), of_what) for name, number in tally.most_common()
        ]
    return shares


async def lead_rows(
    store: Store, campaign: Campaign, *, hot: bool = False
) -> AsyncIterator[Sequence[object]]:
    """In the order of import. A hot lead has booked, awaits a call, or gave details and was cut short."""
    warm = exists().where(
        dials.c.person_id == leads.c.person_id,
        _of_leads(campaign),
        or_(_BOOKED, dials.c.slots.is_not(None) & (leads.c.state == State.RETRY)),
    )
    wanted = or_(leads.c.state.in_([State.CALL_BACK, State.FOR_PERSON]), warm) if hot else true()
    after = 0
    while True:
        query = _published(campaign).where(leads.c.id > after, wanted).order_by(leads.c.id).limit(_BATCH)
        async with store.database.read() as connection:
            if not (rows := list(await connection.execute(query))):
                return
            ids, after = [row.person_id for row in rows], rows[-1].id
            known = await dossiers.load(connection, store, ids)
            made: dict[str, list[Row[Any]]] = {person_id: [] for person_id in ids}
            for dial in await connection.execute(
                select(dials, appointments.c.details.label("visit"))
                .outerjoin(appointments, appointments.c.call_id == dials.c.call_id)
                .where(dials.c.person_id.in_(ids), _of_leads(campaign))
                .order_by(dials.c.started_at)
            ):
                made[dial.person_id].append(dial)
        for row in rows:
            if row.person_id in known:
                person, dossier = known[row.person_id]
                # Nobody should be handed a number that must not be rung.
                if not (hot and dossier.blocked):
                    yield _LeadRow(campaign, person, dossier, made[row.person_id]).cells(row)


async def table(
    store: Store, campaign: Campaign, report: str, full_numbers: bool = True
) -> tuple[Sequence[str], Iterable[Sequence[object]] | AsyncIterator[Sequence[object]]]:
    """The headings and rows of `funnel`, `leads` or `hot`."""
    if report == "funnel":
        return FUNNEL_HEADINGS, map(astuple, await funnel(store, campaign))
    rows = lead_rows(store, campaign, hot=report == "hot")
    return LEAD_HEADINGS, rows if full_numbers else (with_masked_number(row) async for row in rows)


def with_masked_number(row: Sequence[object]) -> Sequence[object]:
    at = LEAD_HEADINGS.index("phone")
    return (*row[:at], masked(str(row[at])), *row[at + 1 :])


def local(at: datetime | None, campaign: Campaign) -> str:
    return f"{at.astimezone(campaign.policy.zones[0]):%Y-%m-%d %H:%M %Z}" if at else ""


def _of_leads(campaign: Campaign) -> ColumnElement[bool]:
    """For a look-up by person."""
    return (dialled_for == campaign.id) & _OF_A_LEAD


def _published(campaign: Campaign) -> Any:
    # Adding 0 keeps the planner on the primary key, whose order is the one wanted.
    return select(*leads.c["id", "person_id", "state", "reason", "due_at"]).where(
        (leads.c.lane_id + 0).in_(published_lanes(campaign))
    )


@dataclass(frozen=True)
class _LeadRow:
    campaign: Campaign
    person: Person
    dossier: Dossier
    dials: list[Row[Any]]

    def cells(self, row: Row[Any]) -> Sequence[object]:
        lead, campaign = self.dossier.lead(self.campaign.id), self.campaign
        due_at = None if row.state == State.NEW and not row.reason else row.due_at
        listed = lead.row, lead.crm_id, lead.full_name, lead.phone, lead.amount, lead.rate
        tries = sum(dial.network not in NO_TRY for dial in self.dials)
        return (*listed, row.state, row.reason, local(due_at, campaign), tries, *self._last())

    def _last(self) -> Sequence[object]:
        if not self.dials:
            return [None] * 8
        last, slots, visit = self.dials[-1], dict[str, object](), dict[str, str]()
        for dial in self.dials:
            if dial.slots:
                slots |= self.person.decrypt(dial.slots, dials.c.slots, dial.id)
            if dial.visit:
                visit = self.person.decrypt(dial.visit, appointments.c.details, dial.call_id)
        return (
            *(local(last.started_at, self.campaign), last.network, last.talk, last.stage),
            local(datetime.fromisoformat(visit["at"]), self.campaign) if visit else None,
            visit.get("place"),
            ", ".join(f"{name}={value}" for name, value in slots.items()),
            last.call_id,
        )
