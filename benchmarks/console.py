"""`tests/support/loopback-only .venv/bin/python -m benchmarks.console`: every page, and calls meanwhile."""

import argparse
import asyncio
import contextlib
import os
import shutil
import statistics
import tempfile
import threading
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from unittest import mock

import psutil
from sqlalchemy import select

from app import tokens
from app.console import sessions
from app.console.entrance import COOKIE
from app.console.page import Page
from app.console.pages import PAGES
from app.desk import Desk
from app.logs import configure_logging
from benchmarks import calls
from benchmarks.campaigns import show
from benchmarks.history import CAMPAIGN, History
from config.settings import Settings
from storage import tables
from storage.schema import revisions
from storage.store import open_store
from storage.trace_tables import traces
from tests.support.postgres import run_postgres
from tests.support.rig import Rig
from tests.support.server import Server, run_server

LEADS, CALLS, LOADS = 1_000_000, 100_000, 7
KEY = "ab" * 32
# The slowest ways to ask: filters that nothing matches, and pages far down.
FILTERED = (
    "/console/campaigns/{campaign_id}/leads?state=new&page=1000",
    "/console/calls?outcome=fault",
    "/console/calls?language=ta&channel=chat",
    "/console/calls?campaign={campaign}&outcome=converted&language=hi",
    "/console/calls?person_id={person_id}",
    "/console/calls?after={call_id}",
    "/console/results?campaign={campaign}",
    "/console/results/hot-leads?after=2000",
    "/console/results/appointments?campaign={campaign}&since=2020-01-01&after=5000",
    "/console/results/call-backs?campaign={campaign}&after=5000",
)
# A file, and two pages that each show one thing that a user has just sent.
UNTIMED = ("{call_id}/recording", "{upload_id}", "{change_id}")


async def furnished(settings: Settings) -> tuple[str, list[str]]:
    """A session's secret, and an address for each page. The data is made only if there is none."""
    async with open_store(settings) as store:
        columns = tables.calls.c["id", "person_id", "campaign_id"]
        sample = select(*columns).where(
            columns.campaign_id.is_not(None), columns.id.in_(select(traces.c.call_id))
        )
        async with store.database.read() as connection:
            is_empty = not await connection.scalar(select(columns.id).limit(1))
        if is_empty:
            began, cpu_s = time.monotonic(), time.process_time()
            await History(store, settings).write(LEADS, CALLS)
            show("data", {"wall s": time.monotonic() - began, "CPU s": time.process_time() - cpu_s})
        async with store.database.read() as connection:
            call_id, person_id, campaign_id = (await connection.execute(sample.limit(1))).one()
        desk = Desk(store, "benchmark", "IN", None, settings=settings)
        token = await tokens.create_token(desk, tokens.ForStaff(role="admin"))
        ids = {"call_id": call_id, "person_id": person_id, "user_id": person_id}
        ids |= {"campaign_id": campaign_id, "campaign": CAMPAIGN, "experiment": "invitation"}
        paths = [
            one.path
            for one in PAGES
            if isinstance(one, Page) and one.roles and not one.path.endswith(UNTIMED)
        ]
        paths[paths.index("/console/script/line")] += "?name=opening"
        return await sessions.by_token(store, token.secret), [
            one.format(**ids) for one in (*paths, *FILTERED)
        ]


def load_s(server: Server, session: str, path: str) -> float:
    request = urllib.request.Request(
        f"http://127.0.0.1:{server.http_port}{path}", headers={"Cookie": f"{COOKIE}={session}"}
    )
    began = time.monotonic()
    with _DIRECT.open(request) as response:
        response.read()
        assert "/sign-in" not in response.url
    return time.monotonic() - began


_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def pages(session: str, paths: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, run_server(Path(folder)) as server:
        server.wait_for("fixed sentences ready")
        process = psutil.Process(server.process.pid)
        for path in paths:
            before_s = sum(process.cpu_times()[:2])
            first, *later = (1000 * load_s(server, session, path) for _ in range(LOADS))
            times = {"first ms": first, "median ms": statistics.median(later), "longest ms": max(later)}
            show(path, times | {"CPU ms": 1000 * (sum(process.cpu_times()[:2]) - before_s) / LOADS})


def live_calls(rig: Rig, session: str, paths: list[str]) -> dict[str, float]:
    """The load benchmark, while one client loads these pages in turn, without a break."""
    loads, done = [], threading.Event()

    def keep_loading(server: Server) -> None:
        for path in cycle(paths):
            if done.is_set():
                return
            loads.append(load_s(server, session, path))

    @contextlib.contextmanager
    def browsing(server: Server) -> Iterator[None]:
        with ThreadPoolExecutor(1) as thread:
            loading = thread.submit(keep_loading, server)
            try:
                yield
            finally:
                done.set()
            loading.result()

    figures = calls.load(rig, 8, 1, browsing)
    return {name: figures[name] for name in ("turns", "p50_ms", "p95_ms", "missed")} | {"pages": len(loads)}


def main() -> None:
    parts, usual = ("pages", "live-calls"), Path(tempfile.gettempdir(), f"trunkcall-console-{os.getuid()}")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    parser.add_argument(
        "--folder", type=Path, default=usual, help="keeps SQLite's data, about 1 GB, for the day"
    )
    options = parser.parse_args()
    configure_logging("warning")
    folder = options.folder / f"history-{revisions()[-1]}-{datetime.now(UTC):%F}"
    for stale in set(options.folder.glob("history-*")) - {folder}:
        shutil.rmtree(stale)
    with contextlib.ExitStack() as stack:
        url = f"sqlite:///{folder.absolute()}/trunkcall.db"
        if options.database == "postgresql":
            url = stack.enter_context(run_postgres()).new_database()
        ours = {"DATABASE_URL": url, "MASTER_KEY": KEY, "HTTP_REQUESTS_A_MINUTE": "1000000"}
        stack.enter_context(
            mock.patch.dict(os.environ, {f"TRUNKCALL_{name}": one for name, one in ours.items()})
        )
        session, paths = asyncio.run(furnished(Settings(data_dir=folder)))
        if "pages" in options.only:
            pages(session, paths)
        if "live-calls" in options.only:
            rig = Rig()
            show("8 calls", live_calls(rig, session, []))
            show("8 calls while pages load", live_calls(rig, session, paths))


if __name__ == "__main__":
    main()
