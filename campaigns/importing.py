"""Imports a list into a campaign: all of it, or none."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date

from sqlalchemy import func, select

from campaigns import gate
from campaigns.campaign import Campaign
from campaigns.dnc import has_dnd_column
from campaigns.review import review
from campaigns.sheets import Lead, Rejected, Sheet, Tally, merged
from campaigns.staging import BATCH, Stage
from campaigns.terms import PUBLISHED, CampaignError
from config.errors import TrunkcallError
from storage import audit
from storage.bulk import refresh_statistics
from storage.campaign_tables import lanes, leads
from storage.store import Store
from storage.tables import people

# For the collector. Rows hold no cycles, and looking for some would take a tenth of the time.
OBJECTS_A_COLLECTION = 200_000


@dataclass(frozen=True)
class Statement:
    """What an operator vouches for, of the whole list. It never overrides what a row says."""

    consent: str | None = None  # how it was given
    consent_on: date | None = None
    scrubbed_on: date | None = None

    def check(self, today: date) -> None:
        if bool((self.consent or "").strip()) != bool(self.consent_on):
            raise CampaignError("A statement of consent says how and when: give --consent and --consent-on.")
        if any(day and day > today for day in (self.consent_on, self.scrubbed_on)):
            raise CampaignError(f"A statement cannot be dated after today, {today}: correct its date.")

    def applied(self, lead: Lead, flagged: bool) -> Lead:
        """`flagged` if the file has a DND column, in which a blank is a doubt and stays one."""
        if self.consent_on and lead.consent is not False:
            lead = replace(lead, consent=True, consent_on=lead.consent_on or self.consent_on)
        if self.scrubbed_on and (lead.dnd is False or (lead.dnd is None and not flagged)):
            lead = replace(lead, dnd=False, scrubbed_on=lead.scrubbed_on or self.scrubbed_on)
        return lead


@dataclass
class Imported:
    """Every row is exactly one of: callable, held, known, a duplicate, rejected or skipped."""

    rows: int
    duplicates: int
    rejected: list[Rejected]
    skipped: int
    callable: int = 0
    held: Counter[str] = field(default_factory=Counter)
    known: int = 0  # the campaign had the number already


async def import_leads(
    store: Store,
    campaign: Campaign,
    sheet: Sheet,
    statement: Statement,
    by: str,
    progress: Callable[[int], None] = lambda _: None,
) -> Imported:
    """Reading and encrypting hold the event loop, so run it in a process that carries no calls."""
    statement.check(gate.today(campaign.policy, store.clock()))
    stage = Stage(store, campaign)
    await stage.begin()
    try:
        tally, rejected = await _stage_all(stage, sheet, statement, progress)
        counts = Imported(tally.rows, tally.duplicates, rejected, tally.skipped.total())
        added = select(leads.c.held_at_import, func.count()).join(lanes).where(lanes.c.import_id == stage.id)
        async with store.database.write() as connection:
            await refresh_statistics(connection, people, leads, lanes)
        async with store.database.read() as connection:
            by_reason = await connection.execute(added.group_by(leads.c.held_at_import))
        for reason, number in by_reason:
            if reason:
                counts.held[reason] = number
            else:
                counts.callable = number
        counts.held += Counter(erased=len(stage.erased))
        counts.known = max(0, tally.leads - counts.callable - counts.held.total())
        details = {"campaign": campaign.name, "file": sheet.path.name}
        async with store.database.write() as connection:
            await stage.mark(connection, PUBLISHED)
            await audit.record(connection, store, by, "import", stage.id, **details, rows=counts.rows)
            if stated := {name: value for name, value in asdict(statement).items() if value}:
                await audit.record(connection, store, by, "statement", stage.id, **details, **stated)
    except BaseException:
        with suppress(TrunkcallError):
            await stage.abandon()
        raise
    await review(store, stage.changed)
    return counts


async def _stage_all(
    stage: Stage, sheet: Sheet, statement: Statement, progress: Callable[[int], None]
) -> tuple[Tally, list[Rejected]]:
    tally, rejected, batch, flagged = Tally(), [], dict[str, Lead](), has_dnd_column(sheet)
    for at, row in enumerate(tally.counting(sheet), 1):
        await stage.breathe(at)
        if isinstance(row, Rejected):
            rejected.append(row)
        elif isinstance(row, Lead):
            lead = statement.applied(row, flagged)
            batch[lead.phone] = merged(batch[lead.phone], lead) if lead.phone in batch else lead
        if not at % BATCH:
            batch = await stage.add(batch)
            progress(tally.rows)
    await stage.flush()
    await stage.add(batch)
    await stage.flush()
    progress(tally.rows)
    return tally, rejected
