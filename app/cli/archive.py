"""The arguments of `trunkcall transcript` and `trunkcall recording`."""

from pathlib import Path
from typing import Annotated

import typer

CallArgument = Annotated[str, typer.Argument(metavar="CALL_ID", help="As `trunkcall calls` lists it.")]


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
