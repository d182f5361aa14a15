"""What a container would run, as a local process: its image's command and variables, on local folders."""

import contextlib
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from telephony.line import Audio
from telephony.sip import dial
from tests.support.fetch import CACHE_DIR, VALIDATORS, runner

ROOT = Path(__file__).parents[2]
WAIT_S = 120
DRAINING = re.compile(r'"calls": 1,.*"draining"')
NUMBER = "+919876543210"
# Where the images' contents are on this machine.
_INSTALLED = {
    "/opt/trunkcall": sys.prefix,
    "/opt/asterisk": ROOT / "asterisk",
    "/opt/packages": CACHE_DIR,
    "/var/cache/trunkcall": CACHE_DIR,
}


def validator(name, *arguments, **variables):
    if not (program := VALIDATORS / "bin" / name).exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{name} has not been fetched: install micromamba, and run `python -m tests.support.fetch`")
    env = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run([program, *arguments], env=env, cwd=ROOT, capture_output=True, text=True)


def output_of(done):
    assert done.returncode == 0, done.stderr or done.stdout
    return done.stdout


def make_secrets(folder):
    output_of(subprocess.run([ROOT / "deploy/make-secrets", folder], capture_output=True, text=True))
    return folder


def until(condition, explain):
    deadline = time.monotonic() + WAIT_S
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.5)
    return result


@contextlib.asynccontextmanager
async def greeted(port, password_file):
    """A call from the softphone, once the bot has been heard on it."""
    account = {"username": "softphone", "password": password_file.read_text().strip()}
    async with dial("127.0.0.1", port, number=NUMBER, **account) as line:
        events = line.events()
        async for event in events:
            if isinstance(event, Audio) and any(event.pcm):
                yield line
                return
        pytest.fail("The call ended before the bot spoke.")


class Image:
    """The last stage of a Dockerfile."""

    def __init__(self, dockerfile):
        lines = dockerfile.read_text().rpartition("\nFROM ")[2]
        said = re.findall(r"^([A-Z]+) (.*)", lines, re.MULTILINE)
        self.env = dict(rest.split("=", 1) for word, rest in said if word == "ENV")
        self.user = dict(said)["USER"]
        self.entrypoint, self.cmd = (json.loads(dict(said).get(word, "[]")) for word in ("ENTRYPOINT", "CMD"))


class Container:
    """`mounts` maps its paths to ours. A variable that names a path outside them fails the test."""

    def __init__(self, log, env, mounts, programs=()):
        self.log, self.process, self._programs = log, None, programs
        self._places = {path: str(ours) for path, ours in (mounts | _INSTALLED).items()}
        paths = (value for name, value in env.items() if value.startswith("/") and name != "PATH")
        assert [path for path in paths if self.localised(path) == path] == []
        # The hub's own folder is left as it is, since the models are there already.
        self.env = {name: self.localised(value) for name, value in env.items() if name != "HF_HOME"}

    def localised(self, text):
        paths = "|".join(map(re.escape, sorted(self._places, key=len, reverse=True)))
        return re.sub(rf"(?<![\w/])({paths})\b", lambda found: self._places[found[0]], text)

    def run(self, *command):
        return subprocess.run(
            self._local(command),
            env=os.environ | self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    @contextlib.contextmanager
    def running(self, command, is_healthy):
        with self.log.open("w") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = subprocess.Popen(
                self._local(command), env=os.environ | self.env, cwd=self.log.parent, **streams
            )
        try:
            until(lambda: self.process.poll() is not None or is_healthy(), self.log.read_text)
            assert self.process.poll() is None, self.log.read_text()
            yield self
        finally:
            self.process.kill()
            self.process.wait()

    def _local(self, command):
        program, *arguments = map(self.localised, command)
        if program in self._programs:
            package, folder = self._programs[program]
            return [runner(package), f"{folder}/{program}", *arguments]
        return [program, *arguments]
