"""`trunkcall campaign rehearse` and `demo`: a campaign against simulated callees."""

import asyncio
import csv
import random
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from app.campaign_rehearsal import Scope, rehearsed
from app.commands.campaign_report import present
from app.commands.leads_check import show_mapping
from app.commands.leads_import import import_with_progress
from app.logs import configure_logging
from app.terminal import operator, with_store
from campaigns.campaign import Campaign, Options, create, named
from campaigns.importing import Statement
from campaigns.reports import local
from campaigns.sheets import open_sheet
from campaigns.status import Status
from config.pack.customer import load_customer
from config.pack.loading import load_pack
from config.settings import Settings, load_settings
from storage.store import Store, open_store

_DEMO_ROWS = 120


def run(name: str, options: Options, scope: Scope, show: str, out: Path | None, pack: str | None) -> None:
    async def work(store: Store, settings: Settings) -> None:
        await _rehearse(store, settings, await named(store, name), options, scope, show, out)

    with_store(work, pack)
    print(f"\nNobody was rung. `trunkcall campaign start {name} --live` rings the leads.")


def demo(pack: str | None) -> None:
    async def work(settings: Settings, file: Path) -> None:
        now = load_customer(load_pack(settings.pack)).now
        write_messy_list(file, now.date())
        async with open_store(settings, lambda: now) as store:
            campaign = await create(store, settings, "demo", Options(), operator())
            with open_sheet(file, campaign.policy.region) as sheet:
                show_mapping(sheet)
                await import_with_progress(store, campaign, sheet, Statement())
            await _rehearse(store, settings, campaign, Options(), Scope(), "funnel", None)

    configure_logging("warning")
    with TemporaryDirectory(prefix="trunkcall-demo-") as folder:
        own = {
            "data_dir": Path(folder),
            "database_url": None,
            "backup_dir": None,
            "policy": "india",
            "caller_id": "",
        }
        asyncio.run(work(load_settings(pack).model_copy(update=own), Path(folder, "leads.csv")))
    print("\nThe list and the callees were invented, and nothing was kept.")


async def _rehearse(
    store: Store,
    settings: Settings,
    campaign: Campaign,
    options: Options,
    scope: Scope,
    show: str,
    out: Path | None,
) -> None:
    print(
        f"\nRehearsing up to {scope.leads:,} leads for {scope.days} simulated days, with simulated callees."
    )
    columns = (
        TextColumn("{task.description}"),
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("leads finished"),
    )
    with Progress(*columns) as progress:
        task = progress.add_task("Loading the agent", total=None)

        def watch(scratch: Store, found: Status) -> None:
            total, at = sum(found.leads.values()), local(scratch.clock(), campaign)
            progress.update(task, description=at, total=total, completed=found.finished)

        async with rehearsed(store, settings, campaign, options, scope, watch) as (scratch, copy, talks):
            progress.stop()
            await present(scratch, copy, show, out, store)
    if talks.keys() - {load_pack(settings.pack).language}:
        print("Talks by language: " + ", ".join(f"{count:,} {code}" for code, count in talks.most_common()))


def write_messy_list(path: Path, today: date) -> None:
    chance = random.Random(1)
    names = [
        "SMT. ASHA NAIR",
        "R. Venkat",
        "imran shaikh",
        "Mr Gurpreet Singh",
        "Deepa  Menon",
        "JOSEPH K",
        "N/A",
    ]
    spellings = ["{}", "0{}", "+91-{}", "91{}", "{}.0"]
    rows: list[list[object]] = [["Balance transfer leads"], []]
    rows.append(
        ["Lead ID", "Cust Name", "Mob No.", "O/S Amt", "ROI", "PAN", "Consent", "Consent Date", "DND"]
    )
    for serial in range(_DEMO_ROWS):
        phone = chance.choice(spellings).format(9800010000 + serial - (chance.random() < 0.05))
        rows.append(
            [
                f"L-{serial:04}",
                chance.choice(names),
                phone if chance.random() < 0.94 else chance.choice(["9.8E+09", "98000", ""]),
                chance.choice(["Rs. 1,80,000/-", "3.2L", "95000", "450K"]),
                chance.choice(["18%", "1.5 pm", "21", "0.24"]),
                "AAAPA0000A",
                chance.choices(["Y", "yes", "N", ""], [12, 6, 1, 1])[0],
                f"{today - timedelta(days=chance.randrange(190)):%d/%m/%Y}",
                chance.choices(["N", "Y"], [12, 1])[0],
            ]
        )
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=";").writerows([*rows, ["Total"]])
