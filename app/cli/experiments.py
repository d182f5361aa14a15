"""The arguments of `trunkcall experiments`."""

from typing import Annotated

import typer

from app.cli.options import JsonOption, PackOption

experiments = typer.Typer(help="Compare variants of the script on real calls.", no_args_is_help=True)


@experiments.command("list")
def experiments_list(as_json: JsonOption = False, pack: PackOption = None) -> None:
    """List the pack's experiments, with their shares and where each stands."""
    from app.commands.experiments import show_all

    show_all(pack, as_json)


@experiments.command("results")
def experiments_results(name: str, as_json: JsonOption = False, pack: PackOption = None) -> None:
    """Show conversion, opt-outs, sentiment and delay for each variant. Look as often as you like."""
    from app.commands.experiments import show

    show(name, pack, as_json)


@experiments.command("roll-out")
def experiments_roll_out(
    name: str,
    share: Annotated[str, typer.Argument(help="A percentage, such as 5, 25, 50 or 100. 0 rolls back.")],
    only: Annotated[str | None, typer.Option(metavar="VARIANT", help="Give it the whole share.")] = None,
    pack: PackOption = None,
) -> None:
    """Set the share of people who get a variant, from the next call on."""
    from app.commands.experiments import roll_out

    roll_out(name, share, only, pack)
