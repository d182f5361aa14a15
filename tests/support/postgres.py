"""Debian's PostgreSQL server, on a free port of loopback."""

import contextlib
import os
import secrets
import shlex
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.fetch import runner

BOOT_S = 60
VERSION = 17
# The server refuses to be root, which tests are inside their network namespace.
AS_NOBODY = ["unshare", "--user", "--map-user=65534", "--map-group=65534"]


class Postgres:
    def __init__(self, folder, options):
        self.folder, self._options, self.process = folder, options, None
        self._run = runner("PostgreSQL")
        self._programs = f"usr/lib/postgresql/{VERSION}/bin"
        self._user = AS_NOBODY if os.geteuid() == 0 else []
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    def make(self):
        # initdb runs the `postgres` that lies beside it, and that one must bring its own libraries.
        root, server = self._run.with_name("root"), self.folder / "postgres"
        server.write_text(f'#!/bin/sh\nexec {shlex.quote(str(self._run))} {self._programs}/postgres "$@"\n')
        server.chmod(0o700)
        initdb = os.path.relpath(shutil.copy(root / self._programs / "initdb", self.folder), root.resolve())
        options = ["--no-sync", "--no-locale", "--encoding=UTF8", "--auth=trust", "--username=trunkcall"]
        places = ["-L", root / f"usr/share/postgresql/{VERSION}", "-D", self.folder / "data"]
        done = subprocess.run([*self._user, self._run, initdb, *options, *places], capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        command = [self.folder / "postgres", "-D", self.folder / "data", "-h", "127.0.0.1", "-k", ""]
        path = self.folder / "server.log"
        with path.open("w") as log:
            self.process = subprocess.Popen(
                [*self._user, *command, "-p", str(self.port), *self._options], stderr=log
            )
        deadline = time.monotonic() + BOOT_S
        while "ready to accept" not in path.read_text():
            assert self.process.poll() is None and time.monotonic() < deadline, path.read_text()
            time.sleep(0.02)

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait(BOOT_S)

    def new_database(self):
        """Its URL."""
        name = f"test_{secrets.token_hex(6)}"
        server = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "trunkcall"]
        subprocess.run([self._run, f"{self._programs}/createdb", *server, name], check=True)
        return f"postgresql://trunkcall@127.0.0.1:{self.port}/{name}"


@contextlib.contextmanager
def run_postgres(*options):
    with tempfile.TemporaryDirectory(prefix="postgres-") as name:
        postgres = Postgres(Path(name).resolve(), options)
        try:
            postgres.make()
            postgres.start()
            yield postgres
        finally:
            postgres.stop()
