"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys
from typing import Annotated

import typer

from app.cli import (
    calls,
    campaign,
    custody,
    dnc,
    experiments,
    knowledge,
    leads,
    models,
    pack,
    people,
    running,
    tokens,
    trying,
)
from app.process import prepare_process
from config.errors import TrunkcallError

COMMANDS = (
    *(running.serve, running.console, running.doctor, running.mcp),
    *(trying.demo, trying.chat, trying.transcribe, trying.languages),
    *(calls.calls, calls.transcript, calls.recording),
    *(custody.sweep, custody.backup, custody.restore),
)
GROUPS = {
    "pack": pack.packs,
    "knowledge": knowledge.knowledge,
    "leads": leads.leads,
    "campaign": campaign.campaign,
    "dnc": dnc.dnc,
    "experiments": experiments.experiments,
    "people": people.people,
    "tokens": tokens.tokens,
    "models": models.models,
    "keys": custody.keys,
    "audit": custody.audit,
}

cli = typer.Typer(
    help="An on-premise phone sales agent.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in COMMANDS:
    cli.command()(command)
for name, group in GROUPS.items():
    cli.add_typer(group, name=name)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print("trunkcall", version("trunkcall"))
        raise typer.Exit


@cli.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_show_version)
    ] = False,
) -> None: ...


def main() -> None:
    prepare_process()
    try:
        cli()
    except TrunkcallError as error:
        sys.exit(f"trunkcall: {error}")
