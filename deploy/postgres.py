"""Debian's PostgreSQL as `asterisk/unpack-deb` leaves it, run from a folder on loopback."""

import os
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

from config.errors import TrunkcallError

VERSION = 17
PACKAGE = ("trixie", f"postgresql-{VERSION}")
PROGRAMS = f"usr/lib/postgresql/{VERSION}/bin"
USER = "trunkcall"

_POLL_S = 0.02
# The server refuses to be root. In a user namespace it is not, and its files are still the caller's.
_NOT_ROOT = ["unshare", "--user", "--map-user=65534", "--map-group=65534"] if os.geteuid() == 0 else []


class PostgresError(TrunkcallError):
    """The server cannot be made or started."""


class Postgres:
    def __init__(self, runner: Path, folder: Path, password: Path | None) -> None:
        """With no file that holds a password, it trusts everyone."""
        self.runner, self.folder, self._password = runner, folder, password
        self.data, self.log = folder / "data", folder / "server.log"
        self._server = folder / "postgres"
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port: int = probe.getsockname()[1]

    def make(self, *options: str) -> None:
        """Data that is already there is kept."""
        # initdb runs the `postgres` that lies beside it, and that one must bring its own libraries.
        self._server.write_text(f'#!/bin/sh\nexec {shlex.quote(str(self.runner))} {PROGRAMS}/postgres "$@"\n')
        self._server.chmod(0o700)
        if self.data.exists():
            return
        root, draft = self.runner.with_name("root").resolve(), self.folder / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        initdb = os.path.relpath(shutil.copy(root / PROGRAMS / "initdb", self.folder), root)
        access = (
            ["--auth=scram-sha-256", f"--pwfile={self._password}"] if self._password else ["--auth=trust"]
        )
        places = ["-L", str(root / f"usr/share/postgresql/{VERSION}"), "-D", str(draft)]
        command = [str(self.runner), initdb, "--no-locale", "--encoding=UTF8", f"--username={USER}"]
        with self.log.open("w") as log:
            if subprocess.call([*_NOT_ROOT, *command, *access, *places, *options], stdout=log, stderr=log):
                raise PostgresError(f"PostgreSQL could not make its database: see {self.log}.")
        draft.rename(self.data)

    def command(self, *options: str) -> list[str]:
        """It logs to standard error, which belongs in `log`."""
        places = ["-D", str(self.data), "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [*_NOT_ROOT, str(self._server), *places, *options]

    def wait_until_ready(self, process: subprocess.Popen[bytes]) -> None:
        """Recovery from a crash takes as long as it takes."""
        while "ready to accept" not in self.log.read_text(errors="replace"):
            if process.poll() is not None:
                raise PostgresError(f"PostgreSQL did not start: see {self.log}.")
            time.sleep(_POLL_S)
