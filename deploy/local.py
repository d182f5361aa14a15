"""`make run-local`: Asterisk, PostgreSQL and the bot, in the foreground and without Docker."""

import fcntl
import os
import secrets
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from dotenv import dotenv_values

from config.errors import TrunkcallError
from config.settings import Settings, load_settings
from deploy.parts import Parts
from deploy.postgres import PACKAGE, USER, Postgres
from storage.database import FILE_NAME
from storage.local_postgres import FOLDER, URL_FILE

_LAUNCHERS = Path(__file__).parents[1] / "asterisk"
_TRUNKCALL = str(Path(sys.executable).with_name("trunkcall"))
_POLL_S = 0.3
_SECRET_BYTES = 24


class LocalError(TrunkcallError):
    """The stack cannot be started."""


def run(settings: Settings, command: list[str]) -> None:
    """With a command, such as `restore FILE`, only the database is started, and only for that."""
    os.umask(0o077)
    folder = settings.data_dir.expanduser().resolve()
    with _alone_in(folder), ExitStack() as afterwards, Parts(_environment(settings, folder)) as parts:
        afterwards.callback((folder / FOLDER / URL_FILE).unlink, missing_ok=True)
        if command:
            _provide_database(parts, settings, folder)
            sys.exit(subprocess.call([_TRUNKCALL, *command]))
        # First, so that a busy port of its own leaves the data folder as it was.
        _start_asterisk(parts)
        _provide_database(parts, settings, folder)
        _say("Ctrl-C stops the stack once live calls have ended. A second one hangs them up.")
        parts.start("the bot", [_TRUNKCALL, "serve"])
        parts.watch()


def _provide_database(parts: Parts, settings: Settings, folder: Path) -> None:
    if settings.database_url:
        _say("PostgreSQL is not started: the bot uses the database that its settings name.")
    elif (sqlite := folder / FILE_NAME).exists():
        _say(f"PostgreSQL is not started: your data is in {sqlite}. docs/deploy.md says how to move it.")
    else:
        _start_postgres(parts, folder / FOLDER)
        _say(f"PostgreSQL is running from {folder / FOLDER}")


def _say(sentence: str) -> None:
    print(sentence, file=sys.stderr)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = (folder / "run-local.lock").open("w")
    except OSError as error:
        raise LocalError(f"{folder} cannot be written ({error.strerror}): set TRUNKCALL_DATA_DIR.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise LocalError(f"The stack already runs from {folder}: stop it first.") from None
        yield


def _environment(settings: Settings, folder: Path) -> dict[str, str]:
    """What the parts must agree on. Asterisk's launcher does not read `.env`, so it is passed its lines."""
    lines = dotenv_values(".env").items()
    given = {name: value for name, value in lines if value and name.startswith("ASTERISK_")} | dict(
        os.environ
    )
    host = (given.get("ASTERISK_ARI_HOST") or "0.0.0.0").replace("0.0.0.0", "127.0.0.1")
    password = settings.ari_password
    return {name: value for name, value in given.items() if "_ARI_PASSWORD" not in name} | {
        "TRUNKCALL_DATA_DIR": str(folder),
        "TRUNKCALL_CACHE_DIR": str(settings.cache_dir.expanduser()),
        "TRUNKCALL_ARI_URL": f"http://{host}:{given.get('ASTERISK_ARI_PORT') or 8088}",
        "TRUNKCALL_ARI_PASSWORD": password.get_secret_value()
        if password
        else secrets.token_hex(_SECRET_BYTES),
        **dict.fromkeys(("TRUNKCALL_ARI_USER", "ASTERISK_ARI_USER"), settings.ari_user),
        **dict.fromkeys(("TRUNKCALL_ARI_APP", "ASTERISK_ARI_APP"), settings.ari_app),
    }


def _start_asterisk(parts: Parts) -> None:
    _launch(parts, "run", "fetch")
    parts.start("Asterisk", [launcher := str(_LAUNCHERS / "run")])
    ask = [launcher, "cli", "core", "waitfullybooted"]
    while subprocess.run(
        ask, env=parts.environment, stdin=subprocess.DEVNULL, capture_output=True
    ).returncode:
        parts.check()
        time.sleep(_POLL_S)


def _start_postgres(parts: Parts, folder: Path) -> None:
    package = Path(_launch(parts, "unpack-deb", *PACKAGE))
    folder.mkdir(exist_ok=True)
    postgres = Postgres(package / "run", folder, password := folder / "password")
    if not postgres.data.exists():
        password.write_text(secrets.token_hex(_SECRET_BYTES))
    postgres.make()
    with postgres.log.open("wb") as log:
        # On SIGTERM it would wait for every client to leave.
        postgres.wait_until_ready(parts.start("PostgreSQL", postgres.command(), log=log, stop=signal.SIGINT))
    url = f"postgresql://{USER}:{password.read_text()}@127.0.0.1:{postgres.port}/postgres"
    (folder / URL_FILE).write_text(url)


def _launch(parts: Parts, launcher: str, *arguments: str) -> str:
    """Its output. One that fails has already said why."""
    command = [str(_LAUNCHERS / launcher), *arguments]
    done = subprocess.run(command, env=parts.environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout.strip()


if __name__ == "__main__":
    try:
        run(load_settings(), sys.argv[1:])
    except TrunkcallError as error:
        sys.exit(f"trunkcall: {error}")
