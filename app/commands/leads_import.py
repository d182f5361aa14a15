"""`trunkcall leads import`: a lead file into a campaign."""

import gc
import os
from pathlib import Path

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from app.commands.leads_check import show_mapping
from app.terminal import inert, operator, with_store
from campaigns import campaign as campaigns
from campaigns.importing import OBJECTS_A_COLLECTION, Imported, Statement, import_leads
from campaigns.sheets import DateOrder, Sheet, open_sheet, write_rejects
from campaigns.terms import Phase
from config.policy import load_policy
from config.settings import Settings, load_settings
from storage.store import Store

_REMEDIES = {
    "no_consent": "A list with no consent column needs --consent and --consent-on.",
    "not_scrubbed": "Numbers with no DND status need --scrubbed-on, or `trunkcall dnc import --scrubbed-on`.",
}


def run(
    file: Path,
    name: str,
    statement: Statement,
    overrides: dict[str, str],
    rejects: Path | None,
    sheet: str | None,
    dates: str | None,
) -> None:
    async def work(store: Store, settings: Settings) -> None:
        campaign = await campaigns.find(store, name)
        region = (campaign.policy if campaign else load_policy(settings.policy)).region
        with open_sheet(file, region, overrides, sheet, DateOrder(dates) if dates else None) as opened:
            show_mapping(opened)
            if not campaign:
                campaign = await campaigns.create(store, settings, name, campaigns.Options(), operator())
                print(f"Made the campaign {name}, with the policy {campaign.policy.name}.")
            imported = await import_with_progress(store, campaign, opened, statement)
            if imported.rejected:
                path = rejects or Path(f"{file.stem}.rejects.csv")
                write_rejects(path, opened, imported.rejected)
                print(f"The rejected rows are in {path}, with the reasons.")
        if campaign.state is Phase.LIVE:
            print(f"{name} is live, so its new leads will be rung.")

    os.nice(load_settings().background_niceness)
    gc.set_threshold(OBJECTS_A_COLLECTION)
    with_store(work)


async def import_with_progress(
    store: Store, campaign: campaigns.Campaign, sheet: Sheet, statement: Statement
) -> Imported:
    console = Console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.completed:,} rows"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=None)
        imported = await import_leads(
            store, campaign, sheet, statement, operator(), lambda rows: progress.update(task, completed=rows)
        )
    print(f"Imported {imported.rows:,} rows into {campaign.name}:")
    for number, label in (
        (imported.callable, "callable"),
        *((number, f"held: {reason}") for reason, number in imported.held.most_common()),
        (imported.known, "already in the campaign"),
        (imported.duplicates, "duplicates, merged"),
        (len(imported.rejected), "rejected"),
        (imported.skipped, "skipped: titles, headings, totals and empty rows"),
    ):
        print(f"{number:>9,} {label}")
    for warning in sheet.warnings:
        print(f"Warning: {inert(warning)}")
    for reason in [] if imported.callable else sorted(_REMEDIES.keys() & imported.held):
        if reason != "no_consent" or "consent" not in sheet.mapping:
            print(_REMEDIES[reason])
    return imported
