"""The arguments of `trunkcall dnc`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import MapOption, RegionOption, SheetOption, day_option

dnc = typer.Typer(help="The list of numbers that must not be rung.", no_args_is_help=True)


@dnc.command("add")
def dnc_add(
    numbers: list[str],
    note: Annotated[str, typer.Option(help="Why, for the audit log.")] = "",
    region: RegionOption = "IN",
) -> None:
    """Block numbers in every campaign, for good."""
    from app.commands.dnc import add

    add(numbers, region, note)


@dnc.command("import")
def dnc_import(
    file: Path,
    scrubbed_on: Annotated[
        datetime | None, day_option("The file is the result of a DND scrub of this day.")
    ] = None,
    maps: MapOption = None,
    region: RegionOption = "IN",
    sheet: SheetOption = None,
) -> None:
    """Block every number in a file for good, or take in the results of a scrub."""
    from app.commands.dnc import import_file
    from app.commands.leads_check import overrides

    import_file(file, region, scrubbed_on and scrubbed_on.date(), overrides(maps or []), sheet)


@dnc.command("check")
def dnc_check(number: str, region: RegionOption = "IN") -> None:
    """Print `blocked` or `clear`."""
    from app.commands.dnc import check

    check(number, region)


@dnc.command("export")
def dnc_export(file: Path) -> None:
    """Save the blocked numbers as CSV or XLSX."""
    from app.commands.dnc import export_file

    export_file(file)
