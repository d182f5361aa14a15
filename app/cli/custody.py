"""The arguments of `trunkcall keys`, `audit`, `sweep`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

keys = typer.Typer(help="The master key.", no_args_is_help=True)
audit = typer.Typer(help="The audit log.", no_args_is_help=True)

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@keys.command("rotate")
def keys_rotate() -> None:
    """Change the master key, or finish a change that was interrupted. Servers may keep running."""
    from app.commands.custody import rotate_keys

    rotate_keys()


@audit.command("verify")
def audit_verify(
    as_json: JsonOption = False,
    head: Annotated[
        str | None, typer.Option(help="A head that this command printed before, which must still be there.")
    ] = None,
) -> None:
    """Check the log's hash chain, and count what should be zero. Exits with 1 unless all is well."""
    from app.commands.custody import verify

    verify(head, as_json=as_json)


def sweep(as_json: JsonOption = False) -> None:
    """Remove whatever has expired, as `serve` does every hour."""
    from app.commands.custody import sweep_now

    sweep_now(as_json=as_json)


def backup(
    path: Annotated[
        str | None, typer.Argument(help="A new file, or a folder. By default, the backup folder.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Save the whole database to one encrypted file, as `serve` does every night. Calls go on meanwhile."""
    from app.commands.backup import backup

    backup(path, as_json=as_json)


def restore(
    file: Path,
    key_file: Annotated[
        Path | None, typer.Option(help="The master key of the backup's time, if that is another.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Only check the key and the file.")] = False,
) -> None:
    """Go back to a backup. Later opt-outs, erasures and calls are kept, and live campaigns are paused."""
    from app.commands.backup import restore

    restore(file, key_file, only_check=check)
