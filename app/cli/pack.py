"""The arguments of `trunkcall pack`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.options import PackArgument, PackOption

packs = typer.Typer(help="Write, check and test packs.", no_args_is_help=True)
_Language = Annotated[str | None, typer.Option(help="Only this one of its languages, such as hi.")]


@packs.command("new")
def pack_new(
    folder: Path,
    model: Annotated[str, typer.Option("--from", help="The pack to start from.")] = "insurance_renewal",
) -> None:
    """Start a pack in a new folder, as a working copy of another."""
    from app.commands.pack import new

    new(folder, model)


@packs.command("check")
def pack_check(path: PackArgument = None, pack: PackOption = None, language: _Language = None) -> None:
    """Validate a pack, and put every line to the compliance gate."""
    from app.commands.pack import check

    check(path or pack, language)


@packs.command("test")
def pack_test(
    path: PackArgument = None,
    pack: PackOption = None,
    language: _Language = None,
    only: Annotated[str, typer.Option(help="Play only dialogues with this in their name or file name.")] = "",
    sip: Annotated[bool, typer.Option("--sip", help="Speak them over SIP. It implies --files.")] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Print the dialogues that pass too.")
    ] = False,
    files: Annotated[bool, typer.Option("--files", help="Leave out the console's edits.")] = False,
) -> None:
    """Play the dialogues in a pack's `dialogues` folder."""
    from app.commands.pack_test import run

    run(path or pack, language=language, only=only, sip=sip, verbose=verbose, files=files)


@packs.command("translate")
def pack_translate(
    language: Annotated[str, typer.Option(help="The language to draft, such as ta or Tamil.")],
    path: PackArgument = None,
    pack: PackOption = None,
    only: Annotated[Literal["lines", "examples", "faq"] | None, typer.Option(help="Only this part.")] = None,
) -> None:
    """Draft a further language with TRUNKCALL_TRANSLATOR, or add to a draft what it lacks."""
    from app.commands.pack_translate import run

    run(path or pack, language, only)


@packs.command("approve")
def pack_approve(
    path: PackArgument = None,
    pack: PackOption = None,
    language: Annotated[str | None, typer.Option(help="The draft. Without it, all are listed.")] = None,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="Take the approval back.")] = False,
) -> None:
    """Allow a drafted language on real calls, exactly as it is now worded."""
    from app.commands.pack_approve import run

    run(path or pack, language, withdraw=withdraw)


@packs.command("edits")
def pack_edits(
    path: PackArgument = None,
    pack: PackOption = None,
    drop: Annotated[list[str] | None, typer.Option(help="Go back to the files for this one.")] = None,
) -> None:
    """List what has been edited in the console."""
    from app.commands.pack_edits import run

    run(path or pack, drop or [])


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
