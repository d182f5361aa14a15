"""`trunkcall campaign report`, `history` and `audit`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from app.terminal import operator, print_table, with_store
from campaigns import history, reports
from campaigns.campaign import Campaign, named
from campaigns.exports import export
from config.settings import Settings
from privacy.phone import masked, typed_number
from storage import audit
from storage.store import Store

_BAR_CHARS = 24
_SHOWN_ROWS = 50
_SHOWN_COLUMNS = ("row", "name", "phone", "state", "reason", "due", "tries", "visit")
_SECTIONS = {
    "funnel": "Funnel",
    "network": "What the network did",
    "talk": "How talks ended",
    "now": "Leads now",
}


def report(name: str, show: str, out: Path | None) -> None:
    async def work(store: Store, _: Settings) -> None:
        await present(store, await named(store, name), show, out, store)

    with_store(work)


async def present(store: Store, campaign: Campaign, show: str, out: Path | None, audited_in: Store) -> None:
    """A rehearsal reports from one store, and its export is audited in the real one."""
    if show == "funnel" and not out:
        _print_funnel(await reports.funnel(store, campaign))
    elif not out:
        await _print_leads(store, campaign, show == "hot")
    else:
        headings, rows = await reports.table(store, campaign, show)
        await export(
            audited_in,
            out,
            headings,
            rows,
            operator(),
            campaign=campaign.name,
            report=show if store is audited_in else f"rehearsed {show}",
        )
        print(f"Saved {out}.")


def show_history(number: str, region: str, out: Path | None) -> None:
    phone = typed_number(number, region)

    async def work(store: Store, _: Settings) -> None:
        await _present_events(
            store, await history.history(store, phone), out, report="history", number=masked(phone)
        )

    with_store(work)


def show_audit(out: Path | None) -> None:
    async def work(store: Store, _: Settings) -> None:
        entries = await audit.entries(store)
        if not out:
            # A whole policy is too long for a line.
            entries = [replace(one, details={**one.details, "policy": None}) for one in entries]
        await _present_events(store, list(map(history.audited, entries)), out, report="audit")

    with_store(work)


async def _present_events(
    store: Store, events: list[history.Event], out: Path | None, **details: str
) -> None:
    rows = [(f"{event.at.astimezone():%Y-%m-%d %H:%M:%S %z}", *event[1:]) for event in events]
    if out:
        await export(store, out, history.HEADINGS, rows, operator(), **details)
        print(f"Saved {out}.")
    elif rows:
        print_table(history.HEADINGS, rows)
    else:
        print("Nothing is recorded.")


def _print_funnel(shares: Sequence[reports.Share]) -> None:
    for section, group in groupby(shares, key=lambda share: share.section):
        print(f"\n{_SECTIONS[section]}")
        for one in group:
            whole = shares[0].number if section == "funnel" else one.out_of
            bar = "\N{FULL BLOCK}" * round(_BAR_CHARS * one.number / (whole or 1))
            share = (
                f"{one.percent or 0:5.1f}% of {one.out_of:,} {one.of_what}" if one is not shares[0] else ""
            )
            print(f"  {one.measure:<28}{one.number:>8,}  {bar:<{_BAR_CHARS}} {share}".rstrip())


async def _print_leads(store: Store, campaign: Campaign, hot: bool) -> None:
    rows = []
    async for row in reports.lead_rows(store, campaign, hot=hot):
        cells = dict(zip(reports.LEAD_HEADINGS, row, strict=True))
        cells["phone"] = masked(str(cells["phone"]))
        rows.append([cells[name] for name in _SHOWN_COLUMNS])
        if len(rows) == _SHOWN_ROWS:
            break
    print_table(_SHOWN_COLUMNS, rows)
    print(
        f"Up to {_SHOWN_ROWS} are shown. --out FILE.xlsx saves them all, with full numbers and every column."
    )
