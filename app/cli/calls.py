"""The arguments of `trunkcall calls`, `transcript` and `recording`."""

from pathlib import Path
from typing import Annotated

import typer

CallArgument = Annotated[str, typer.Argument(metavar="CALL_ID", help="As `trunkcall calls` lists it.")]


def calls(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many calls to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a call.")] = False,
    full_numbers: Annotated[bool, typer.Option("--full-numbers", help="Do not mask numbers.")] = False,
) -> None:
    """List recent calls, with their visits and call-backs."""
    from app.commands.calls import show

    show(limit=limit, as_json=as_json, full_numbers=full_numbers)


def transcript(
    call: CallArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a turn.")] = False,
) -> None:
    """Print a call's redacted transcript."""
    from app.commands.archive import show_transcript

    show_transcript(call, as_json=as_json)


def recording(call: CallArgument, file: Path) -> None:
    """Save a call's recording as a WAV file."""
    from app.commands.archive import save_recording

    save_recording(call, file)
