"""The arguments of `trunkcall tokens`."""

from typing import Annotated

import typer

from app.cli.options import JsonOption, RegionOption

tokens = typer.Typer(help="Tokens for the HTTP API.", no_args_is_help=True)


@tokens.command("create")
def tokens_create(
    role: Annotated[str | None, typer.Option(help="admin, manager or auditor.")] = None,
    person: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="In place of a role: open only this person's data.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="Whose it is, for the audit log.")] = None,
    days: Annotated[float | None, typer.Option(help="Until it expires: 90, or 1 for a person's.")] = None,
    as_json: JsonOption = False,
    region: RegionOption = "IN",
) -> None:
    """Print a new token. It cannot be shown again."""
    from app.commands.tokens import create

    create(role, person, region, as_json, name=name, days=days)


@tokens.command("list")
def tokens_list(as_json: JsonOption = False) -> None:
    """List the tokens that are in force."""
    from app.commands.tokens import show

    show(as_json)


@tokens.command("revoke")
def tokens_revoke(token_id: str) -> None:
    """End a token at once."""
    from app.commands.tokens import revoke

    revoke(token_id)
