"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from config.errors import TrunkcallError

cli = typer.Typer(
    help="An on-premise phone sales agent.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

PackOption = Annotated[
    str | None, typer.Option("--pack", metavar="PATH", help="A pack's folder, or the name of a bundled pack.")
]
PackArgument = Annotated[str | None, typer.Argument(metavar="[PATH]", help="By default TRUNKCALL_PACK.")]


@cli.callback()
def _prepare() -> None:
    # The pool owns the cores; a BLAS that spins while idle would take one for itself.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


@cli.command()
def serve(pack: PackOption = None) -> None:
    """Answer calls on the built-in SIP endpoint, and from Asterisk if TRUNKCALL_ARI_URL is set."""
    from app.commands.serve import run

    run(pack)


@cli.command()
def demo(
    out: Annotated[Path, typer.Option(help="Where to save the recording.")] = Path("demo.wav"),
    pack: PackOption = None,
) -> None:
    """Watch a simulated customer ring the bot."""
    from app.commands.demo import run

    run(out, pack)


@cli.command()
def doctor(pack: PackOption = None) -> None:
    """Check the pack, models, database, ports and Asterisk."""
    from app.commands.doctor import run

    run(pack)


@cli.command()
def transcribe(
    files: list[Path],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a file.")] = False,
    words: Annotated[bool, typer.Option("--words", help="Add word timings to the JSON.")] = False,
    partials: Annotated[
        bool, typer.Option("--partials", help="Add the text at each pause to the JSON.")
    ] = False,
    prompt: Annotated[str, typer.Option(help="The question that the speech answers.")] = "",
) -> None:
    """Transcribe audio files as a live call would."""
    from app.commands.transcribe import run

    run(files, as_json=as_json or words or partials, words=words, partials=partials, prompt=prompt)


@cli.command()
def chat(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a turn.")] = False,
    language: Annotated[str | None, typer.Option(help="The caller's language, such as en.")] = None,
    number: Annotated[str | None, typer.Option(help="Store the call as one from this number.")] = None,
    pack: PackOption = None,
    lead: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=VALUE", help="Lead data. A name makes the call outbound."),
    ] = None,
) -> None:
    """Talk to the agent by typing, one turn a line."""
    from app.commands.chat import run

    run(as_json=as_json, language=language, number=number, pack=pack, lead=lead or [])


@cli.command()
def calls(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many calls to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a call.")] = False,
    full_numbers: Annotated[bool, typer.Option("--full-numbers", help="Do not mask numbers.")] = False,
) -> None:
    """List recent calls, with their visits and call-backs."""
    from app.commands.calls import show

    show(limit=limit, as_json=as_json, full_numbers=full_numbers)


dnc = typer.Typer(help="The list of numbers that must not be rung.", no_args_is_help=True)
cli.add_typer(dnc, name="dnc")


@dnc.command("check")
def dnc_check(
    number: str,
    region: Annotated[str, typer.Option(help="The country of a number that has no + prefix.")] = "IN",
) -> None:
    """Print `blocked` or `clear`."""
    from app.commands.dnc import check

    check(number, region)


packs = typer.Typer(help="Write, check and test packs.", no_args_is_help=True)
cli.add_typer(packs, name="pack")


@packs.command("new")
def pack_new(
    folder: Path,
    model: Annotated[str, typer.Option("--from", help="The pack to start from.")] = "insurance_renewal",
) -> None:
    """Start a pack in a new folder, as a working copy of another."""
    from app.commands.pack import new

    new(folder, model)


@packs.command("check")
def pack_check(path: PackArgument = None, pack: PackOption = None) -> None:
    """Validate a pack, and put every line to the compliance gate."""
    from app.commands.pack import check

    check(path or pack)


@packs.command("test")
def pack_test(
    path: PackArgument = None,
    pack: PackOption = None,
    only: Annotated[str, typer.Option(help="Play only dialogues with this in their name or file name.")] = "",
    sip: Annotated[bool, typer.Option("--sip", help="Speak them over SIP, as the simulated caller.")] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Print the dialogues that pass too.")
    ] = False,
) -> None:
    """Play the dialogues in a pack's `dialogues` folder."""
    from app.commands.pack_test import run

    run(path or pack, only=only, sip=sip, verbose=verbose)


@packs.command("tools")
def pack_tools(path: PackArgument = None, pack: PackOption = None) -> None:
    """Print the pack's tools as JSON Schema."""
    from app.commands.pack import tools

    tools(path or pack)


@packs.command("versions")
def pack_versions(
    version: Annotated[str | None, typer.Argument(help="Print this one as JSON.")] = None,
) -> None:
    """List the versions that are stored in the database."""
    from app.commands.pack import versions

    versions(version)


def main() -> None:
    try:
        cli()
    except TrunkcallError as error:
        sys.exit(f"trunkcall: {error}")
