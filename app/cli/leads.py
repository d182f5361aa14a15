"""The arguments of `trunkcall leads`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.options import MapOption, RegionOption, SheetOption, day_option

leads = typer.Typer(help="Lead files: CSV, TSV, XLSX, XLS and ODS.", no_args_is_help=True)

RejectsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Save the rejected rows, with reasons, as CSV or XLSX.")
]
DatesOption = Annotated[
    Literal["day-first", "month-first"] | None,
    typer.Option(help="How to read 03/12/2026. By default day first, except in the US."),
]


@leads.command("check")
def leads_check(
    file: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything as one JSON object.")] = False,
    maps: MapOption = None,
    rejects: RejectsOption = None,
    region: RegionOption = "IN",
    sheet: SheetOption = None,
    dates: DatesOption = None,
) -> None:
    """Preview what a file would give. Nothing is stored."""
    from app.commands.leads_check import check

    check(file, as_json=as_json, maps=maps or [], rejects=rejects, region=region, sheet=sheet, dates=dates)


@leads.command("import")
def leads_import(
    file: Path,
    campaign: Annotated[str, typer.Option(metavar="NAME", help="It is made if there is none of that name.")],
    consent: Annotated[
        str | None,
        typer.Option(metavar="HOW", help="State, for the audit log, how the whole list consented."),
    ] = None,
    consent_on: Annotated[datetime | None, day_option("The day of its oldest consent.")] = None,
    scrubbed_on: Annotated[
        datetime | None, day_option("State that the list was cleared of DND numbers.")
    ] = None,
    maps: MapOption = None,
    rejects: RejectsOption = None,
    sheet: SheetOption = None,
    dates: DatesOption = None,
) -> None:
    """Add a file's leads to a campaign: all of them, or none."""
    from app.commands.leads_check import overrides
    from app.commands.leads_import import run
    from campaigns.importing import Statement

    statement = Statement(consent, consent_on and consent_on.date(), scrubbed_on and scrubbed_on.date())
    run(file, campaign, statement, overrides(maps or []), rejects, sheet, dates)
