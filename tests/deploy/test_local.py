"""`make run-local`."""

import asyncio
import contextlib
import os
import re
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from config.settings import Settings
from storage.database import FILE_NAME
from storage.local_postgres import NotRunning
from storage.store import open_store
from tests.deploy.containers import DRAINING, ROOT, WAIT_S, greeted, until
from tests.support.fetch import CACHE_DIR


class Local:
    def __init__(self, folder, ports):
        self.folder, self.data, self.ports = folder, folder / "data", ports
        lines = {
            "TRUNKCALL_DATA_DIR": self.data,
            "TRUNKCALL_CACHE_DIR": CACHE_DIR,
            "TRUNKCALL_LANGUAGES": "en",
            "TRUNKCALL_SIP_PORT": 0,
            "TRUNKCALL_HTTP_PORT": ports["http"],
            "ASTERISK_SIP_PORT": ports["sip"],
            "ASTERISK_ARI_PORT": ports["ari"],
            "ASTERISK_RTP_PORTS": ports["rtp"],
        }
        (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in lines.items()))
        self.command = {"args": [sys.executable, "-m", "deploy.local"], "cwd": folder, "text": True}
        self.command["env"] = os.environ | {"PYTHONPATH": str(ROOT)}

    def said(self):
        return (self.folder / "log").read_text()

    @contextlib.contextmanager
    def started(self, sign):
        """Gives the launcher and its parts, once it has printed `sign`."""
        with (self.folder / "log").open("w") as log:
            process = psutil.Popen(**self.command, stdout=log, stderr=log, start_new_session=True)
        try:
            until(lambda: sign in self.said() or process.poll() is not None, self.said)
            assert process.poll() is None, self.said()
            yield process, process.children()
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                for one in (*process.children(), process):
                    one.kill()


@pytest.fixture
def local(folder, ports):
    return Local(folder, ports)


def have_ended(parts):
    def has_ended(part):
        with contextlib.suppress(psutil.NoSuchProcess):
            return part.status() == psutil.STATUS_ZOMBIE
        return True

    return all(map(has_ended, parts))


async def calls_in(settings):
    async with open_store(settings) as store, store.database.read() as connection:
        return (await connection.exec_driver_sql("SELECT count(*) FROM calls")).scalar()


async def test_it_takes_a_call_drains_on_ctrl_c_keeps_its_data_and_notices_a_death(local):
    settings = Settings(data_dir=local.data)
    with local.started("Sign in to the console") as (process, parts):
        await asyncio.to_thread(until, lambda: "ari connected" in local.said(), local.said)
        second = await asyncio.to_thread(subprocess.run, **local.command, capture_output=True)
        assert second.returncode == 1 and "already runs" in second.stderr
        async with greeted(local.ports["sip"], local.data / "asterisk/secrets/softphone"):
            os.killpg(process.pid, signal.SIGINT)
            await asyncio.to_thread(until, lambda: DRAINING.search(local.said()), local.said)
            os.killpg(process.pid, signal.SIGTERM)
            assert await calls_in(settings) == 1
            assert not any(have_ended([part]) for part in parts)
        assert process.wait(WAIT_S) == 0 and have_ended(parts)
    assert re.findall(r"Stopping (.*)\.", local.said()) == ["the bot", "PostgreSQL", "Asterisk"]
    assert f"127.0.0.1:{local.ports['sip']}" in local.said()

    with pytest.raises(NotRunning, match="make run-local"):
        await calls_in(settings)
    assert not (local.data / FILE_NAME).exists()

    with local.started("Ctrl-C") as (process, parts):
        assert await calls_in(settings) == 1
        min(parts, key=psutil.Process.create_time).kill()
        assert process.wait(WAIT_S) == 1 and have_ended(parts)
    assert "because Asterisk ended" in local.said()


async def test_a_folder_that_has_an_sqlite_keeps_to_it_and_no_part_outlives_a_kill(local):
    assert await calls_in(Settings(data_dir=local.data)) == 0
    with local.started("Ctrl-C") as (process, parts):
        process.kill()
        until(lambda: have_ended(parts), local.said)
    assert f"your data is in {local.data / FILE_NAME}" in local.said()
    assert await calls_in(Settings(data_dir=local.data)) == 0


async def test_a_busy_port_is_named_and_the_data_folder_stays_as_it_was(local):
    with socket.create_server(("127.0.0.1", local.ports["ari"])):
        done = await asyncio.to_thread(subprocess.run, **local.command, capture_output=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert done.stderr.startswith(f"Port {local.ports['ari']} is in use: set ASTERISK_ARI_PORT")
    assert await calls_in(Settings(data_dir=local.data)) == 0


def test_a_command_gets_the_database_alone_and_its_status_is_passed_on(local):
    local.command["args"] += ["restore", "absent.backup"]
    done = subprocess.run(**local.command, capture_output=True)
    assert done.returncode == 1 and "master key file" in done.stderr
    assert re.findall(r"Stopping (.*)\.", done.stderr) == ["PostgreSQL"]
