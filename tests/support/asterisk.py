"""A real Asterisk with the production confs, and SIPp, for tests and benchmarks."""

import contextlib
import os
import random
import re
import secrets
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from config.settings import PREFIX, Settings
from telephony.sip import dial
from tests.support.fetch import CACHE_DIR, LAUNCHERS, runner
from tests.support.namespace import loopback_only

BOOT_S = 60
STOP_S = 10
# Blocks lie below the kernel's ephemeral ports, so no socket bound to port 0 can land in one.
PORT_BLOCKS = range(10000, 32000, 1000)


def require(program):
    if not runner(program).exists():
        reason = f"{program} has not been fetched: run `python -m tests.support.fetch`"
    elif not loopback_only():
        reason = f"{program} runs only in a network namespace: run under tests/support/loopback-only"
    else:
        return
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def sipp_command():
    """The start of a SIPp command line."""
    require("SIPp")
    return [str(runner("SIPp")), "usr/bin/sipp"]


@contextlib.contextmanager
def port_block():
    """Holding a block's first port keeps other test workers out of the rest."""
    for first in random.sample(PORT_BLOCKS, len(PORT_BLOCKS)):
        with socket.socket() as claim:
            try:
                claim.bind(("127.0.0.1", first))
            except OSError:
                continue
            yield first
            return
    raise RuntimeError("every block of ports is taken")


class Asterisk:
    host = "127.0.0.1"
    ari_user = ari_app = "trunkcall"
    sip_user = "softphone"
    trunk_user = "trunk"

    def __init__(self, version, folder, first_port, variables):
        self.version = version
        self.folder = folder
        self.sip_port, self.ari_port, self.tls_port = first_port + 1, first_port + 2, first_port + 3
        self.ari_url = f"http://{self.host}:{self.ari_port}"
        self.ari_password, self.sip_password, self.trunk_password = (secrets.token_hex(12) for _ in range(3))
        self.process = None
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("ASTERISK_", PREFIX))}
        self.launcher_env = inherited | {
            "TRUNKCALL_CACHE_DIR": str(CACHE_DIR),
            "ASTERISK_VERSION": str(version),
            "ASTERISK_DIR": str(folder),
            "ASTERISK_EXTRA_CONF": str(folder / "extra"),
            "ASTERISK_SIP_PORT": str(self.sip_port),
            "ASTERISK_TLS_PORT": str(self.tls_port),
            "ASTERISK_ARI_PORT": str(self.ari_port),
            "ASTERISK_RTP_PORTS": f"{first_port + 10}-{first_port + 999}",
            "ASTERISK_ARI_PASSWORD": self.ari_password,
            "ASTERISK_SOFTPHONE_PASSWORD": self.sip_password,
            "ASTERISK_TRUNK_PASSWORD": self.trunk_password,
            **variables,
        }

    @property
    def env(self):
        """The variables that point the bot at this Asterisk."""
        names = ("ari_url", "ari_user", "ari_password", "ari_app")
        return {PREFIX + name.upper(): getattr(self, name) for name in names}

    @property
    def log(self):
        return (self.folder / "console.log").read_text(errors="replace")

    def settings(self, **others):
        ours = {name.removeprefix(PREFIX).lower(): value for name, value in self.env.items()}
        return Settings(**ours | others)

    def dial(self, number="+919876543210", **options):
        """`telephony.sip.dial`, as the softphone."""
        account = {"username": self.sip_user, "password": self.sip_password}
        return dial(self.host, self.sip_port, number=number, **account | options)

    def cli(self, command):
        """Blocks for some tens of milliseconds: use a thread while calls are being timed."""
        arguments = [LAUNCHERS / "run", "cli", command]
        done = subprocess.run(arguments, env=self.launcher_env, capture_output=True, timeout=BOOT_S)
        return done.stdout.decode(errors="replace")

    def leftovers(self):
        """One line for each channel and bridge that exists."""
        channels = [line for line in self.cli("core show channels concise").splitlines() if "!" in line]
        return channels + re.findall(r"^\S+ .*\b(?:stasis|basic)\b.*", self.cli("bridge show all"), re.M)

    def start(self):
        with (self.folder / "console.log").open("ab") as log:
            self.process = subprocess.Popen(
                [LAUNCHERS / "run"], env=self.launcher_env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        deadline = time.monotonic() + BOOT_S
        while "fully booted" not in self.cli("core waitfullybooted"):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"Asterisk did not start:\n{self.log}")
            time.sleep(0.05)

    def kill(self):
        """As in a crash: no BYE, no event. `start` brings it back on the same ports."""
        if self.process:
            self.process.kill()
            self.process.wait(STOP_S)


@contextlib.contextmanager
def run_asterisk(version=22, *, extra_conf=None, env=None):
    """Skips the test if it cannot run, or fails it if CI is set.

    `extra_conf` maps a conf's name to text to append, such as
    `{"extensions.conf": "[inbound](+)\\nexten => 200,1,Dial(...)"}`. `env` sets `ASTERISK_*` variables.
    """
    require(f"Asterisk {version}")
    # Not pytest's tmp_path: the path of the console's socket must fit in 108 bytes.
    with tempfile.TemporaryDirectory(prefix="asterisk-") as name, port_block() as first_port:
        folder = Path(name)
        (folder / "extra").mkdir()
        for conf, text in (extra_conf or {}).items():
            (folder / "extra" / conf).write_text(text + "\n")
        asterisk = Asterisk(version, folder, first_port, env or {})
        try:
            asterisk.start()
            yield asterisk
        finally:
            asterisk.kill()
