import asyncio
import functools
import gc
import inspect
import logging
import os
from contextlib import nullcontext
from unittest import mock

import pytest
import structlog
from hypothesis import settings

UNWIND_S = 0.1
BEHIND_REAL_CALLS = 12  # niceness; the inference pool of a real call runs at 5

gc.set_threshold(50_000)  # the models and fixtures make a heap that is slow to walk
for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "ORT_DISABLE_TELEMETRY"):
    os.environ.setdefault(variable, "1")
for variable in [name for name in os.environ if name.startswith("TRUNKCALL_")]:
    if variable != "TRUNKCALL_CACHE_DIR":
        del os.environ[variable]
# Among busy test processes, a nice child would hardly run.
os.environ["TRUNKCALL_BACKGROUND_NICENESS"] = "0"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _is_on_the_real_clock(item):
    return item.path.parent.name in ("e2e", "sipp", "asterisk", "deploy")


def pytest_collection_modifyitems(items):
    """Calls on the real clock mostly wait, so they start first and the rest fill the cores meanwhile."""
    items.sort(key=lambda item: not _is_on_the_real_clock(item))


def pytest_runtest_setup(item):
    if "PYTEST_XDIST_WORKER" in os.environ and not _is_on_the_real_clock(item):
        os.nice(max(0, BEHIND_REAL_CALLS - os.nice(0)))


@pytest.fixture(autouse=True)
def quick_starts(request):
    """Only the tests of opening and upgrading run Alembic each time, and the redactor starts once."""
    from privacy import redactor
    from tests.support.schema import upgrade_by_rote

    redactor._process.stays = True
    is_of_alembic = request.path.name in ("test_opening.py", "test_upgrade.py")
    with nullcontext() if is_of_alembic else mock.patch("storage.schema._upgrade", upgrade_by_rote):
        yield


@pytest.fixture(autouse=True)
def default_logging():
    """A command that is run in this process sets a level, which would hide the next test's events."""
    yield
    if structlog.is_configured():
        logging.basicConfig(handlers=[], level=logging.WARNING, force=True)
        logging.captureWarnings(False)
        structlog.reset_defaults()


@pytest.fixture(scope="session")
def rig():
    from tests.support.rig import Rig

    return Rig()


@pytest.fixture(scope="session")
def hindi(rig):
    from tests.support.hindi import with_hindi

    return with_hindi(rig)


@pytest.fixture(scope="session")
def agent():
    from agent.agent import Agent
    from config.settings import Settings
    from inference.pool import Pool

    pool = Pool(2)
    yield Agent.load(Settings(), pool)
    pool.close()


@pytest.fixture
def hub(tmp_path_factory, monkeypatch):
    from tests.support.hub import run_hub

    with run_hub(tmp_path_factory.mktemp("hub"), monkeypatch) as hub:
        yield hub


@pytest.fixture
def no_complaints_yet(monkeypatch):
    """So that a warning which is logged once a minute is logged now."""
    monkeypatch.setattr("telephony.complaints._history", {})


@pytest.fixture(scope="session")
def postgres():
    from tests.support.fetch import runner
    from tests.support.postgres import run_postgres

    if not runner("PostgreSQL").exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("PostgreSQL has not been fetched: run `python -m tests.support.fetch`")
    with run_postgres("-c", "fsync=off") as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Runs the test on each database."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fail an async test that leaves a task running."""
    test = getattr(item, "obj", None)
    if not inspect.iscoroutinefunction(test):
        return (yield)

    @functools.wraps(test)
    async def watched(*args, **kwargs):
        before = asyncio.all_tasks()
        await test(*args, **kwargs)
        # A task that was just cancelled, or an abandoned async generator, needs a moment to unwind.
        if started := asyncio.all_tasks() - before:
            _, leaked = await asyncio.wait(started, timeout=UNWIND_S)
            assert not leaked, f"tasks left running: {leaked}"

    item.obj = watched
    try:
        return (yield)
    finally:
        item.obj = test
