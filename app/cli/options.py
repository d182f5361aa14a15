"""Options that several commands take."""

from typing import Annotated

import typer

PackOption = Annotated[
    str | None, typer.Option("--pack", metavar="PATH", help="A pack's folder, or the name of a bundled pack.")
]
PackArgument = Annotated[str | None, typer.Argument(metavar="[PATH]", help="By default TRUNKCALL_PACK.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
MapOption = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="FIELD=HEADING", help="Read a field from this heading or column letter."),
]
RegionOption = Annotated[str, typer.Option(help="The country of a number that has no + prefix.")]
SheetOption = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")]
LlmOption = Annotated[
    str | None, typer.Option("--llm", metavar="MODEL", help="Run this GGUF file, or hub model, as the LLM.")
]


def day_option(meaning: str) -> object:
    return typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help=meaning)
