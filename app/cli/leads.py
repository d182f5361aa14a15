"""The arguments of `trunkcall leads`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

leads = typer.Typer(help="Lead files: CSV, TSV, XLSX, XLS and ODS.", no_args_is_help=True)

MapOption = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="FIELD=HEADING", help="Read a field from this heading or column letter."),
]
RejectsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Save the rejected rows, with reasons, as CSV or XLSX.")
]
RegionOption = Annotated[str, typer.Option(help="The country of a number that has no + prefix.")]
SheetOption = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")]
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
