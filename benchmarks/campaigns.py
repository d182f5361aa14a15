"""`tests/support/loopback-only .venv/bin/python -m benchmarks.campaigns`: imports, picks and two dialers."""

import argparse
import asyncio
import contextlib
import os
import random
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest import mock

import numpy as np

from agent.effects import OptOut
from app.logs import configure_logging
from app.records import open_records
from benchmarks import calls
from campaigns import claims, queue, settling
from campaigns.campaign import Options, named
from campaigns.dispositions import Result
from campaigns.hours import Window
from campaigns.steering import steer
from config.policy import load_policy
from config.settings import Settings
from storage.store import open_store
from tests.campaigns.office import CALLER_ID
from tests.campaigns.two_dialers import crash_run
from tests.storage.sample import environment, start
from tests.support.postgres import run_postgres
from tests.support.rig import Rig
from tests.support.server import TRUNKCALL

PICKS = 300
NAMES = ("SMT. ASHA NAIR", "R. Venkat", "imran shaikh", "Mr Gurpreet Singh", "Deepa Menon")


def write_leads(path: Path, rows: int) -> None:
    """45% lack consent and 45% are where it is night. The callable tenth comes last."""
    chance, today = random.Random(1), datetime.now(UTC).date()
    with path.open("w") as file:
        file.write("Lead ID,Cust Name,Mob No.,O/S Amt,ROI,Consent,Consent Date,DND,Time Zone\n")
        for row, number in enumerate(chance.sample(range(9_800_000_000, 9_899_999_999), rows)):
            early = row < 0.9 * rows
            consent = "N" if early and row % 2 else "Y"
            zone = "America/Los_Angeles" if early and not row % 2 else ""
            given = today - timedelta(days=1 + chance.randrange(90))
            amount, rate = 1000 * chance.randrange(20, 900), chance.randrange(12, 30)
            file.write(
                f"L{row},{chance.choice(NAMES)},{number},{amount},{rate}%,{consent},{given:%d/%m/%Y},N,{zone}\n"
            )


def spread(name: str, seconds: list[float]) -> dict[str, float]:
    return {f"{name} p{share} ms": 1000 * np.percentile(seconds, share) for share in (50, 95, 100)}


async def importing(settings: Settings, rows: int, opting_out: bool) -> dict[str, float]:
    """With `opting_out`, another process saves an opt-out five times a second meanwhile."""
    write_leads(file := settings.data_dir.parent / "leads.csv", rows)
    command = [TRUNKCALL, "leads", "import", str(file), "--campaign", "big"]
    waits = []
    async with open_records(settings) as records:
        began = time.monotonic()
        process = await asyncio.to_thread(
            subprocess.Popen, command, env=environment(settings), cwd=file.parent, stdout=subprocess.DEVNULL
        )
        ended = asyncio.create_task(asyncio.to_thread(os.wait4, process.pid, 0))
        while opting_out and not (await asyncio.wait([ended], timeout=0.2))[0]:
            call = await start(records, f"+9197{len(waits):08}")
            asked = time.monotonic()
            assert not await call.run([OptOut()])
            waits.append(time.monotonic() - asked)
        _, process.returncode, used = await ended
    assert process.returncode == 0
    figures = {"wall s": time.monotonic() - began, "CPU s": used.ru_utime + used.ru_stime}
    return figures | {"peak MB": used.ru_maxrss / 1024} | (spread("opt-out", waits) if waits else {})


async def picking(settings: Settings) -> dict[str, float]:
    """From asking what is next until the dial has passed the gate and is on the disk."""
    policy, times = load_policy("india"), []
    now = Window(policy, policy.zones, 30).opens(datetime.now(UTC) + timedelta(days=1))
    async with open_store(settings, lambda: now) as store:
        await steer(store, "big", "start", "benchmark", Options(caller_id=CALLER_ID))
        for _ in range(PICKS):
            now += timedelta(seconds=2)
            campaign, began = await named(store, "big"), time.monotonic()
            async with store.database.read() as connection:
                ready = await queue.look(connection, campaign, now)
            dial = await claims.claim(store, campaign.id, ready)
            times.append(time.monotonic() - began)
            await settling.settle(store, dial.id, Result("busy"), posting=False)
    return spread("pick", times[1:])


def live_calls(rig: Rig, settings: Settings, rows: int) -> dict[str, float]:
    """The load benchmark, while lists of so many rows are imported into its database without a break."""
    folder, done = settings.data_dir.parent, threading.Event()
    url = (
        settings.database_url.get_secret_value() if settings.database_url else f"sqlite:///{folder}/shared.db"
    )
    write_leads(folder / "leads.csv", rows)

    def keep_importing() -> None:
        while rows and not done.is_set():
            command = [TRUNKCALL, "leads", "import", "leads.csv", "--campaign", f"c{time.time_ns()}"]
            subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)

    shared = {"TRUNKCALL_DATABASE_URL": url, "TRUNKCALL_MASTER_KEY": "ab" * 32}
    with mock.patch.dict(os.environ, shared), ThreadPoolExecutor(1) as thread:
        imports = thread.submit(keep_importing)
        try:
            figures = calls.load(rig, 8, 1)
        finally:
            done.set()
        imports.result()
    return {name: figures[name] for name in ("turns", "p50_ms", "p95_ms", "missed")}


@contextlib.contextmanager
def scratch(database: str) -> Iterator[Settings]:
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        url = stack.enter_context(run_postgres()).new_database() if database == "postgresql" else None
        yield Settings(data_dir=Path(folder, "data"), database_url=url)


def show(name: str, figures: dict[str, float]) -> None:
    print(f"{name}: " + ", ".join(f"{key} {round(value, 1):g}" for key, value in figures.items()), flush=True)


def main() -> None:
    parts = ("import", "million", "live-calls", "two-dialers")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    options = parser.parse_args()
    configure_logging("warning")
    for part, rows in (("import", 100_000), ("million", 1_000_000)):
        if part in options.only:
            with scratch(options.database) as settings:
                show(f"{rows:,} rows", asyncio.run(importing(settings, rows, part == "million")))
                show(f"{rows:,} leads", asyncio.run(picking(settings)))
    if "live-calls" in options.only:
        rig = Rig()
        with scratch(options.database) as settings:
            show("8 calls", live_calls(rig, settings, 0))
            show("8 calls during imports", live_calls(rig, settings, 300_000))
    if "two-dialers" in options.only:
        with scratch("postgresql") as settings:
            show("two dialers", asyncio.run(crash_run(settings, 2000, [TRUNKCALL, "serve"])))


if __name__ == "__main__":
    main()
