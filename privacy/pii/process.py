"""The finder's process. Presidio takes seconds to import, and in a thread it would hold up the audio."""

import json
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import structlog

from config.errors import TrunkcallError
from privacy.findings import Finding

log = structlog.get_logger()

_LIMIT_S = 900.0  # the first request may download a model
_PARTING_S = 1.0


class RedactionError(TrunkcallError):
    """Text could not be redacted, so it must be neither stored nor sent."""


class Request(NamedTuple):
    texts: Sequence[str]  # each line is a turn of one speaker's
    language: str
    model: str = ""  # with none, names, addresses and what may be an amount all stay
    cache_dir: str = ""
    pack: str = ""  # whose lenders, towns and everyday words are nobody's name
    names: Sequence[str] = ()  # known to be somebody's
    keeps_unread: bool = False  # a word that the model cannot read is left, unless a cue makes it a name


class FinderProcess:
    """Started by the first request, and again if it has died. One thread at a time may ask."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self.fault = ""  # why the model did not load, if the last request tried

    def ask(self, request: Request) -> list[list[Finding]]:
        try:
            found, self.fault = json.loads(self._exchange(json.dumps(request)))
        except (OSError, ValueError):
            self.close()
            raise RedactionError("The redactor's process failed: run `trunkcall doctor`.") from None
        if self.fault:
            log.warning("names are masked without a model", reason=self.fault)
        return [[Finding(*one) for one in findings] for findings in found]

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_PARTING_S)
            with suppress(OSError), process:  # which closes its pipes
                process.kill()

    def _exchange(self, line: str) -> str:
        if self._process and self._process.poll() is not None:
            self.close()
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", "privacy.pii.finder"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a library's message may quote the text
            text=True,
            start_new_session=True,  # after Ctrl-C, the last calls are still to be redacted
        )
        assert process.stdin and process.stdout
        watchdog = threading.Timer(_LIMIT_S, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            print(line, file=process.stdin, flush=True)
            return str(process.stdout.readline())
        finally:
            watchdog.cancel()
