"""A real Kamailio with the production conf, in front of real Asterisks."""

import contextlib
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from telephony.sip import dial
from tests.support.asterisk import BOOT_S, STOP_S, port_block, require, run_asterisk
from tests.support.fetch import CACHE_DIR, LAUNCHERS

LAUNCHER = LAUNCHERS.parent / "deploy/kamailio/run"
HOST = "127.0.0.1"


class Kamailio:
    def __init__(self, folder, port, nodes):
        self.folder, self.port, self.nodes, self.process = folder, port, nodes, None
        self.addresses = [f"{HOST}:{nodes[0].sip_port}", f"localhost:{nodes[1].sip_port}"]
        self.env = os.environ | {
            "TRUNKCALL_CACHE_DIR": str(CACHE_DIR),
            "KAMAILIO_DIR": str(folder),
            "KAMAILIO_PORT": str(port),
            "KAMAILIO_NODES": ",".join(self.addresses),
        }

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def dial(self, number="+919876543210", **options):
        return dial(HOST, self.port, number=number, **options)

    def states(self):
        """Of each node in turn, `up` or `down`."""
        listed = subprocess.run([LAUNCHER, "nodes"], env=self.env, capture_output=True, text=True).stdout
        states = dict(line.split() for line in listed.splitlines())
        return [states.get(address) for address in self.addresses]

    def restart(self, **variables):
        """With `KAMAILIO_*` variables, such as `carrier="127.0.0.1:5060"`."""
        self.stop()
        env = self.env | {f"KAMAILIO_{name.upper()}": value for name, value in variables.items()}
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen([LAUNCHER], env=env, stdout=log, stderr=log, process_group=0)
        deadline = time.monotonic() + BOOT_S
        while not all(self.states()):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.1)

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(STOP_S)
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(self.process.pid, signal.SIGKILL)


@contextlib.contextmanager
def run_cluster(extra_conf=None):
    """Kamailio, with two Asterisks as its `nodes`."""
    require("Kamailio")
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kamailio-")))
        port = stack.enter_context(port_block()) + 1
        behind = {"ASTERISK_TRUNK_HOST": f"{HOST}:{port}", "ASTERISK_TRUNK_PASSWORD": ""}
        nodes = [stack.enter_context(run_asterisk(env=behind, extra_conf=extra_conf)) for _ in range(2)]
        kamailio = Kamailio(folder, port, nodes)
        stack.callback(kamailio.stop)
        kamailio.restart()
        yield kamailio
