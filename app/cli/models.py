"""The arguments of `trunkcall models`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import LlmOption, PackOption

models = typer.Typer(help="Models, for a machine with no network.", no_args_is_help=True)


@models.command("pull")
def models_pull(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="By default TRUNKCALL_CACHE_DIR.")
    ] = None,
    pack: PackOption = None,
    language: Annotated[
        list[str] | None, typer.Option(help="Such as hi; it can be repeated. By default those on offer.")
    ] = None,
    llm: LlmOption = None,
) -> None:
    """Fill a folder with all that these settings need, and mend what is damaged in it."""
    from app.commands.models import run

    run(folder, pack, language or [], llm)
