"""The PostgreSQL of `make run-local`, with no password and in a temporary folder."""

import contextlib
import secrets
import signal
import subprocess
import tempfile
from pathlib import Path

from deploy import postgres
from tests.support.fetch import runner

STOP_S = 60


class Postgres(postgres.Postgres):
    def __init__(self, folder, options, password=None):
        super().__init__(runner("PostgreSQL"), folder, password)
        self._options, self.process = options, None

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(self.command(*self._options), stderr=log)
        self.wait_until_ready(self.process)

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait(STOP_S)

    def new_database(self):
        """Its URL."""
        name = f"test_{secrets.token_hex(6)}"
        server = ["-h", "127.0.0.1", "-p", str(self.port), "-U", postgres.USER]
        subprocess.run([self.runner, f"{postgres.PROGRAMS}/createdb", *server, name], check=True)
        return f"postgresql://{postgres.USER}@127.0.0.1:{self.port}/{name}"


@contextlib.contextmanager
def run_postgres(*options, password=None):
    with tempfile.TemporaryDirectory(prefix="postgres-") as name:
        server = Postgres(Path(name).resolve(), options, password)
        try:
            server.make("--no-sync")
            server.start()
            yield server
        finally:
            server.stop()
