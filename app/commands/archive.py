"""`trunkcall transcript` and `trunkcall recording`."""

import json
import os
from functools import partial
from pathlib import Path

from app.insight.words import recording_of, transcript_of
from app.terminal import inert, operator, with_store
from config.errors import TrunkcallError
from speech.audio import seconds


class ArchiveError(TrunkcallError):
    """A recording cannot be saved."""


def show_transcript(call: str, *, as_json: bool) -> None:
    for one in with_store(lambda store, _: transcript_of(store, operator(), call)):
        print(json.dumps(vars(one)) if as_json else inert(f"{one.speaker + ':':7} {one.text}"))


def save_recording(call: str, file: Path) -> None:
    wav = with_store(lambda store, _: recording_of(store, operator(), call))
    try:
        with open(file, "xb", opener=partial(os.open, mode=0o600)) as out:
            out.write(wav)
    except OSError as error:
        raise ArchiveError(f"{file} cannot be written ({error.strerror}): name another file.") from None
    print(inert(f"Saved {seconds(wav) / 2:.0f} s to {file}. It is neither encrypted nor redacted."))
