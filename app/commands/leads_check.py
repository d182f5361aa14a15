"""`trunkcall leads check`: what a lead file would give. It stores nothing."""

import json
import pickle
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from io import TextIOWrapper
from operator import attrgetter
from pathlib import Path

from rich.console import Console
from rich.table import Table

from campaigns.sheets import (
    DateOrder,
    Lead,
    Rejected,
    Sheet,
    SheetError,
    Skipped,
    Tally,
    merged,
    open_sheet,
    write_rejects,
)
from campaigns.sheets.tally import standing
from language.written import number

_LEAD_FIELDS = [field.name for field in fields(Lead)]
_values = attrgetter(*_LEAD_FIELDS)


def check(
    file: Path,
    *,
    as_json: bool,
    maps: Sequence[str],
    rejects: Path | None,
    region: str,
    sheet: str | None,
    dates: str | None,
) -> None:
    tally = Tally()
    leads: dict[str, bytes] = {}  # packed, which halves the memory
    reasons: list[tuple[int, str]] = []

    def keep(lead: Lead) -> None:
        whole = merged(_unpacked(leads[lead.phone]), lead) if lead.phone in leads else lead
        leads[lead.phone] = pickle.dumps(_values(whole))

    def rejected(items: Iterable[Lead | Rejected | Skipped]) -> Iterator[Rejected]:
        # Only the JSON lists everything, so only it pays the memory.
        for item in items:
            if isinstance(item, Rejected):
                if as_json:
                    reasons.append((item.row, sys.intern(item.reason)))
                yield item
            elif as_json and isinstance(item, Lead):
                keep(item)

    with open_sheet(file, region, overrides(maps), sheet, DateOrder(dates) if dates else None) as opened:
        rows = rejected(tally.counting(opened))
        if rejects:
            write_rejects(rejects, opened, rows)
        else:
            deque(rows, maxlen=0)
    if as_json:
        _print_json(opened, tally, map(_unpacked, leads.values()), reasons)
    else:
        show_mapping(opened)
        show_leads(tally)
        show_summary(opened, tally, rejects)


def overrides(maps: Sequence[str]) -> dict[str, str]:
    """The `--map FIELD=HEADING` options, as `open_sheet` takes them."""
    found: dict[str, list[str]] = {}
    for option in maps:
        field, equals, heading = option.partition("=")
        if not equals:
            raise SheetError(f'--map {option!r} has no "=": write it like --map phone="Mob No.".')
        found.setdefault(field.strip().lower(), []).append(heading)
    return {field: "\n".join(headings) for field, headings in found.items()}


def show_mapping(sheet: Sheet) -> None:
    console = _console()
    if sheet.name:
        console.print(f"Sheet: {sheet.name}")
    console.print(_table(("Field", "Column"), sheet.mapping.items()))
    if sheet.unused:
        console.print(f"Not used: {', '.join(sheet.unused)}")
    if sheet.dropped:
        console.print(f"Dropped, as Aadhaar and PAN numbers are never kept: {', '.join(sheet.dropped)}")
    console.print('To change a column: --map FIELD="HEADING"\n', style="dim")


def show_leads(tally: Tally) -> None:
    rows = [
        (
            str(lead.row),
            lead.phone,
            lead.name,
            "" if lead.amount is None else number(lead.amount),
            "" if lead.rate is None else f"{lead.rate:g}%",
            f"{lead.consent_on:%d %b %Y}" if lead.consent_on else "",
            standing(lead.consent, lead.dnd),
        )
        for lead in tally.first_leads.values()
    ]
    if rows:
        _console().print(_table(("Row", "Phone", "Name", "Amount", "Rate", "Consent", "Status"), rows), "")


def show_summary(sheet: Sheet, tally: Tally, rejects: Path | None) -> None:
    """Once every row is counted. `rejects` is the file that the rejected rows went to, if any."""
    console = _console()
    console.print(f"Rows: {tally.rows:,}", style="bold")
    for label, count, parts in (
        ("leads", tally.leads, tally.standings()),
        ("duplicates, merged", tally.duplicates, Counter[str]()),
        ("rejected", tally.rejected.total(), tally.rejected),
        ("skipped", tally.skipped.total(), tally.skipped),
    ):
        console.print(f"{count:>9,} {label}")
        for part, share in parts.most_common():
            console.print(f"{share:>13,} {part}", style="dim")
    if tally.rejected:
        first = ", ".join(str(one.row) for one in tally.first_rejected)
        more = " and more" * (tally.rejected.total() > len(tally.first_rejected))
        where = f"They are in {rejects}" if rejects else "--rejects FILE saves them"
        console.print(f"Rejected rows: {first}{more}. {where}, with the reasons.")
    for warning in sheet.warnings:
        console.print(f"Warning: {warning}", style="yellow")


def _unpacked(lead: bytes) -> Lead:
    return Lead(*pickle.loads(lead))


def _console() -> Console:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a name's script
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _print_json(sheet: Sheet, tally: Tally, leads: Iterable[Lead], reasons: list[tuple[int, str]]) -> None:
    """One object, written a piece at a time, with a line for each lead."""
    encode = json.JSONEncoder(default=lambda moment: moment.isoformat()).encode
    lists = {
        "leads": (
            dict(zip(_LEAD_FIELDS, _values(lead), strict=True), callable=lead.callable) for lead in leads
        ),
        "rejected": ({"row": row, "reason": reason} for row, reason in reasons),
    }
    write = sys.stdout.write
    write("{")
    for name, entries in lists.items():
        write(f'"{name}": [')
        for at, entry in enumerate(entries):
            write((",\n" if at else "\n") + encode(entry))
        write("],\n")
    counts = {
        "rows": tally.rows,
        "leads": tally.leads,
        "duplicates": tally.duplicates,
        "rejected": tally.rejected.total(),
        "skipped": tally.skipped.total(),
    }
    rest = {"counts": counts, "mapping": sheet.mapping, "dropped": sheet.dropped, "warnings": sheet.warnings}
    print(encode(rest).removeprefix("{"))
    for warning in sheet.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
