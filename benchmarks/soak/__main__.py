"""`make soak ARGS="--calls 200 --conversations 0"`"""

import argparse
import asyncio
import contextlib
import itertools
import random
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.soak import judging
from benchmarks.soak.callers import UNANSWERED, Caller, callers, surge
from benchmarks.soak.conversations import Typist, converse, typists
from benchmarks.soak.judging import Figure, Level
from benchmarks.soak.phones import Phones, Rung
from storage.database import FILE_NAME
from tests.support.asterisk import Asterisk, run_asterisk
from tests.support.rig import Rig
from tests.support.server import Server, run_server, trunkcall
from tests.support.sipp import SIPP_ENDPOINT

_ROUND_CALLS = 250
_OVER_THE_LIMIT = 8  # calls in a surge, beyond what the server takes
_SURGE_A_SECOND = 25
_IDLE_S = 8  # with two glances, long enough for idle connections to Asterisk to be closed
_SETTLING_S, _GLANCE_S = 45, 1.5
# Below Asterisk's ports. Each SIPp takes a few, and a call is long over when its turn comes again.
_PORTS = range(2000, 10_000, 10)
_FAULTS_SHOWN = 20


class Soak:
    def __init__(self, server: Server, asterisk: Asterisk, seed: int) -> None:
        self._server, self._asterisk, self._chance = server, asterisk, random.Random(seed)
        self._numbers = (f"+9198{at:08}" for at in itertools.count())
        self._ports = itertools.cycle(_PORTS)
        self._token = trunkcall(server.folder, "tokens", "create", "--role", "admin").stdout.strip()
        self._url = f"http://127.0.0.1:{server.http_port}"
        self.faults: list[str] = []

    async def calls(self, count: int, a_second: float, rig: Rig) -> list[Figure]:
        """Each round is a steady stream and then a surge, after which the server is measured at rest."""
        rounds = max(2, round(count / _ROUND_CALLS))
        surging = self._server.wait_for("ready")["max_calls"] + _OVER_THE_LIMIT
        if (steady := count - rounds * surging) < 10 * rounds:
            sys.exit(
                f"The surges take {rounds * surging} calls: give more --calls, or lower TRUNKCALL_MAX_CALLS."
            )
        streams = [callers((steady + at) // rounds, self._numbers, self._chance) for at in range(rounds)]
        phones = Phones(self._server.folder, itertools.chain(*streams), rig.speech)
        rungs, levels = [], []
        for stream in streams:
            rungs += await self._ring(phones, stream, a_second)
            rungs += await self._ring(phones, surge(surging, self._numbers), _SURGE_A_SECOND)
            levels.append(await self._at_rest())
            print(f"After {len(rungs)} calls: {levels[-1]}", flush=True)
        records = self._server.calls()
        for one in rungs:
            if fault := judging.fault_of(one, records):
                way = "through Asterisk" if one.caller.through_asterisk else "directly"
                self.faults.append(f"{one.caller.number} {one.caller.kind}, {way}: {fault}")
        return [*judging.of_calls(rungs, records), *judging.of_levels(levels)]

    async def conversations(self, count: int) -> list[Figure]:
        everyone, before = typists(count, self._numbers, self._chance), await self._at_rest()
        peak_mb = before.memory_mb
        talking = asyncio.create_task(converse(self._url, self._token, everyone))
        while not (await asyncio.wait([talking], timeout=1))[0]:
            peak_mb = max(peak_mb, self._held()[0])
        await talking
        after, records = await self._at_rest(), self._server.calls()
        print(f"After {count} conversations: {after}", flush=True)
        for one in everyone:
            if fault := judging.fault_in_text(one, records):
                self.faults.append(f"{one.number} typed for the outcome {one.outcome}: {fault}")
        return judging.of_conversations(everyone, records, before, after, peak_mb)

    async def _ring(self, phones: Phones, stream: list[Caller], a_second: float) -> list[Rung]:
        async def ring(at: int, caller: Caller) -> Rung:
            await asyncio.sleep(at / a_second)
            port = (self._asterisk if caller.through_asterisk else self._server).sip_port
            return await phones.ring(caller, port, next(self._ports))

        return await asyncio.gather(*itertools.starmap(ring, enumerate(stream)))

    async def _at_rest(self) -> Level:
        """The redactor's process comes and goes with its work, so it is given some: all levels include it."""
        await converse(self._url, self._token, [Typist(next(self._numbers), (UNANSWERED,), "hung_up", {})])
        await asyncio.sleep(_IDLE_S)
        deadline, before = time.monotonic() + _SETTLING_S, None
        while True:
            await asyncio.sleep(_GLANCE_S)
            level = await asyncio.to_thread(self._level)
            is_still = level == before and level.processes > 1 and not (level.lines or level.in_asterisk)
            if is_still or time.monotonic() > deadline:
                return level
            before = level

    def _level(self) -> Level:
        metrics = self._server.get("/metrics", {"Authorization": f"Bearer {self._token}"})[1]
        lines = int(re.search(r"^trunkcall_calls_live (\d+)", metrics, re.M)[1])
        return Level(*self._held(), lines, len(self._asterisk.leftovers()))

    def _held(self) -> tuple[int, ...]:
        server, each = psutil.Process(self._server.process.pid), []
        for one in (server, *server.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                stored = sum(Path(file.path).name.startswith(FILE_NAME) for file in one.open_files())
                memory_mb = one.memory_info().rss // 10**6
                each.append((memory_mb, one.num_threads(), one.num_fds() - stored, stored, 1))
        return tuple(map(sum, zip(*each, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="make soak ARGS=", description="Soak a server of default settings.")
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=2.6, help="calls a second, outside the surges")
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    rig, folder, figures = Rig(languages=("en",)), Path(tempfile.mkdtemp(prefix="soak-")), []
    with (
        run_asterisk(22, extra_conf={"pjsip.conf": SIPP_ENDPOINT}) as asterisk,
        run_server(folder, TRUNKCALL_VOICE_VARIATION=0, **asterisk.env) as server,
    ):
        server.wait_for("fixed sentences ready")
        soak = Soak(server, asterisk, options.seed)
        if options.calls:
            figures += asyncio.run(soak.calls(options.calls, options.rate, rig))
        if options.conversations:
            figures += asyncio.run(soak.conversations(options.conversations))
        errors = [line for line in server.log.splitlines() if re.search('"level": ?"error"|^Traceback', line)]
    figures.append(Figure("errors in the server's log", len(errors), most=0))
    print(*(soak.faults + errors)[:_FAULTS_SHOWN], *figures, sep="\n")
    if any(figure.is_missed for figure in figures):
        sys.exit(f"A limit was missed. The server's log and database, and the scenarios, are in {folder}.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
