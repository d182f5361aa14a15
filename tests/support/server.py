"""`trunkcall serve` as a process of its own, on free ports."""

import contextlib
import json
import os
import subprocess
import time
import urllib.error
import urllib.request

from tests.support.command import TRUNKCALL, run_command

START_S = 120
STOP_S = 20


def trunkcall(folder, *arguments, typed="", **variables):
    """Run a command to its end, with its data in `folder`."""
    return run_command(arguments, folder, _variables(folder, variables), typed)


def _variables(folder, variables):
    ours = {"TRUNKCALL_DATA_DIR": str(folder), "TRUNKCALL_SIP_PORT": "0", "TRUNKCALL_HTTP_PORT": "0"}
    return ours | {name: str(value) for name, value in variables.items()}


class Server:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        ready = self.wait_for("ready")
        self.sip_port, self.http_port = ready["sip_port"], ready["http_port"]
        self.until(lambda: self.get("/readyz")[0] == 200)

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()

    def events(self, name):
        lines = (json.loads(line) for line in self.log.splitlines() if line[:1] + line[-1:] == "{}")
        return [line for line in lines if line["event"] == name]

    def wait_for(self, name):
        return self.until(lambda: self.events(name))[0]

    def get(self, path, headers=None):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            request = urllib.request.Request(
                f"http://127.0.0.1:{self.http_port}{path}", headers=headers or {}
            )
            with direct.open(request) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def call_from(self, number):
        """The stored record, once that number's call has ended."""
        return self.until(lambda: (call := self.calls().get(number)) and call["outcome"] and call)

    def calls(self):
        listed = trunkcall(self.folder, "calls", "--json", "--full-numbers", "--limit", 10000).stdout
        return {call["number"]: call for call in map(json.loads, reversed(listed.splitlines()))}

    def until(self, condition):
        deadline = time.monotonic() + START_S
        while not (result := condition()):
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.1)
        return result


@contextlib.contextmanager
def run_server(folder, **variables):
    variables = {"TRUNKCALL_LANGUAGES": "en", "TRUNKCALL_DRAIN_S": 0} | variables
    with (folder / "serve.log").open("w") as log:
        env = os.environ | _variables(folder, variables)
        process = subprocess.Popen([TRUNKCALL, "serve"], env=env, cwd=folder, stdout=log, stderr=log)
    try:
        yield Server(folder, process)
    finally:
        process.terminate()
        try:
            process.wait(STOP_S)
        finally:
            process.kill()
