"""The arguments of `trunkcall leads import`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from app.cli.leads import DatesOption, MapOption, RejectsOption, SheetOption
from app.cli.options import day_option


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
