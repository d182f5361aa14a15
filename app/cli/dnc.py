"""The arguments of `trunkcall dnc`."""

from typing import Annotated

import typer

dnc = typer.Typer(help="The list of numbers that must not be rung.", no_args_is_help=True)


@dnc.command("check")
def dnc_check(
    number: str,
    region: Annotated[str, typer.Option(help="The country of a number that has no + prefix.")] = "IN",
) -> None:
    """Print `blocked` or `clear`."""
    from app.commands.dnc import check

    check(number, region)
