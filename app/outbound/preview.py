"""What a lead file would give. It is read apart from the server, so this imports little."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from campaigns.sheets import DateOrder, Lead, Rejected, Sheet, Tally, open_sheet, write_rejects
from campaigns.sheets.tally import standing
from config.pack.shape import Shape
from privacy.phone import masked

_ROWS_A_REPORT = 10_000
_DIGITS_OF_A_NUMBER = 9

Heading = Annotated[str, Field(min_length=1, max_length=200)]


class Reading(Shape):
    columns: Annotated[
        dict[Heading, Heading],
        Field(max_length=100, description="By a column's heading or letter: its field, or `ignore`."),
    ] = {}
    sheet: Heading | None = None
    dates: Literal["day-first", "month-first"] | None = None

    @contextmanager
    def opened(self, path: Path, region: str) -> Iterator[Sheet]:
        columns = self.columns
        overrides = {one: "\n".join(at for at in columns if columns[at] == one) for one in columns.values()}
        with open_sheet(
            path, region, overrides, self.sheet, DateOrder(self.dates) if self.dates else None
        ) as sheet:
            yield sheet


class Column(Shape):
    letter: str
    heading: str
    field: Annotated[str | None, Field(description="What it is read as, if anything.")]
    dropped: Annotated[bool, Field(description="It holds Aadhaar or PAN numbers, which are never read.")]
    example: str


class FirstLead(Shape):
    row: int
    number: str
    name: str
    amount: float | None
    rate: float | None
    consent_on: date | None
    standing: str


class Preview(Shape):
    rows: int
    leads: int
    standings: Annotated[dict[str, int], Field(description="Of the leads, on the file's own showing.")]
    duplicates: int
    rejected: Annotated[dict[str, int], Field(description="By reason.")]
    skipped: int
    columns: list[Column]
    first_leads: list[FirstLead]
    warnings: list[str]


async def preview(path: Path, region: str, reading: Reading, rejects: Path) -> AsyncGenerator[int | Preview]:
    """Gives the rows read so far, and at last the whole."""
    tally, rejected = Tally(), []
    with reading.opened(path, region) as sheet:
        for item in tally.counting(sheet):
            if isinstance(item, Rejected):
                rejected.append(item)
            if not tally.rows % _ROWS_A_REPORT:
                yield tally.rows
                await asyncio.sleep(0)  # where it can be cancelled
        write_rejects(rejects, sheet, rejected)
    yield Preview(
        rows=tally.rows,
        leads=tally.leads,
        standings=dict(tally.standings().most_common()),
        duplicates=tally.duplicates,
        rejected=dict(tally.rejected.most_common()),
        skipped=tally.skipped.total(),
        columns=[
            Column(**one._replace(example=_unless_a_number(one.example))._asdict()) for one in sheet.columns
        ],
        first_leads=list(map(_shown, tally.first_leads.values())),
        warnings=sheet.warnings,
    )


def _unless_a_number(cell: str) -> str:
    return masked(cell) if sum(map(str.isdigit, cell)) >= _DIGITS_OF_A_NUMBER else cell


def _shown(lead: Lead) -> FirstLead:
    same = {name: getattr(lead, name) for name in ("row", "amount", "rate", "consent_on")}
    return FirstLead(
        **same, name=lead.full_name, number=masked(lead.phone), standing=standing(lead.consent, lead.dnd)
    )
