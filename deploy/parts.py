"""Programs that run together: they stop in the reverse of their order, and none outlives the rest."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, NoReturn, Self

from config.errors import TrunkcallError

# Should this process be killed, the kernel tells each part.
_TIED_TO_US = ["setpriv", "--pdeathsig", "TERM"]
_UNDER_NOHUP = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
_STOPPING = [signal.SIGINT, signal.SIGTERM] + ([] if _UNDER_NOHUP else [signal.SIGHUP])


class PartEnded(TrunkcallError):
    """A part stopped of its own accord."""


class Parts:
    """Inside `with`, a signal to stop leaves the block quietly. Each part is waited for before the next."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.environment = dict(environment)
        self._running: list[tuple[str, subprocess.Popen[bytes], signal.Signals]] = []

    def __enter__(self) -> Self:
        for number in _STOPPING:
            signal.signal(number, self._begin_to_stop)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        self._heed_only_ctrl_c()
        while self._running:
            name, process, stop = self._running[-1]
            if process.poll() is None:
                process.send_signal(stop)
                with suppress(OSError):  # the terminal may have gone
                    print(f"Stopping {name}.", file=sys.stderr)
                process.wait()
            self._running.pop()
        return kind is KeyboardInterrupt

    def start(
        self,
        name: str,
        command: Sequence[str],
        *,
        log: IO[bytes] | None = None,
        stop: signal.Signals = signal.SIGTERM,
    ) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [*_TIED_TO_US, *command],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,  # or Ctrl-C would reach all the parts at once
        )
        self._running.append((name, process, stop))
        return process

    def check(self) -> None:
        for name, process, _ in self._running:
            if process.poll() is not None:
                raise PartEnded(
                    f"The stack has stopped, because {name} ended with status {process.returncode}: "
                    "mend what it reported, and start again."
                )

    def watch(self) -> NoReturn:
        while True:
            self.check()
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)

    def _begin_to_stop(self, *_: object) -> NoReturn:
        self._heed_only_ctrl_c()
        raise KeyboardInterrupt

    def _heed_only_ctrl_c(self) -> None:
        # make passes SIGTERM on, so one that is sent to the whole group comes twice.
        for number in _STOPPING:
            signal.signal(number, self._hurry if number == signal.SIGINT else signal.SIG_IGN)

    def _hurry(self, *_: object) -> None:
        for _name, process, _stop in self._running[-1:]:
            process.send_signal(signal.SIGINT)
