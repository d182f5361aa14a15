"""The finder's process. Presidio takes seconds to import, and in a thread it would hold up the audio."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import structlog

from config.errors import TrunkcallError
from privacy.findings import Finding

log = structlog.get_logger()

_LIMIT_S = 900.0  # the first request may download a model
_PARTING_S = 1.0
_IDLE_S = 60.0  # then it ends, which gives back some 300 MB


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
    """Started by the first request, and again if it has ended."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._in_use = threading.Lock()
        self._timer: threading.Timer | None = None
        self.stays = False  # even when it is idle
        self.fault = ""  # why the model did not load, if the last request tried

    def ask(self, request: Request) -> list[list[Finding]]:
        with self._in_use:
            try:
                found, self.fault = json.loads(self._exchange(json.dumps(request)))
            except (OSError, ValueError):
                self.close()
                raise RedactionError("The redactor's process failed: run `trunkcall doctor`.") from None
            finally:
                self._after(_IDLE_S, self._rest)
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
        self._after(_LIMIT_S, process.kill)
        print(line, file=process.stdin, flush=True)
        return str(process.stdout.readline())

    def _rest(self) -> None:
        with self._in_use:
            if not self.stays:
                self.close()

    def _after(self, delay_s: float, act: Callable[[], None]) -> None:
        """In place of whatever was to happen."""
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(delay_s, act)
        self._timer.daemon = True
        self._timer.start()
