"""Work to be killed in. As a program, it forks for each line that it reads, so it imports only once."""

import asyncio
import itertools
import json
import os
import signal
import sys
import threading
import traceback
from datetime import timedelta
from pathlib import Path

import alembic.command  # noqa: F401
from sqlalchemy import Engine, event

import storage.sqlite  # noqa: F401
from agent.effects import BookVisit, OptOut
from app.backing_up import back_up
from app.logs import configure_logging
from app.records import open_records
from app.restore.choosing import choose
from app.restore.restoring import Restore
from campaigns import importing
from campaigns.dnc import block
from config.settings import Settings
from storage import rotation
from storage.erasure import erase, load_register
from storage.store import open_store
from tests.campaigns.office import MONDAY, open_office, phone
from tests.faults import living_through, outages
from tests.storage.people import remember
from tests.storage.sample import NOW, start

A_ROUND = timedelta(minutes=3)
LISTED = 12


def serials(turn, count=3):
    return range(100 * turn, 100 * turn + count)


def acknowledged(settings):
    path = settings.data_dir.parent / "acknowledged"
    return [tuple(line.split()) for line in path.read_text().splitlines()] if path.exists() else []


def _say(settings, what, number):
    with (settings.data_dir.parent / "acknowledged").open("a") as file:
        print(what, number, file=file)


async def calls(settings, turn, arm):
    async def talk(serial):
        call = await start(records, phone(serial))
        if not await call.run([BookVisit(NOW + timedelta(days=1), "branch", 1000)]):
            _say(settings, "booked", call.phone)
        await call.hold_opt_out()
        _say(settings, "blocked", call.phone)
        await call.run([OptOut()])
        await call.finish("opted_out", {"amount": serial}, NOW)
        _say(settings, "ended", call.phone)

    async with open_records(settings) as records:
        arm()
        await asyncio.gather(*map(talk, serials(turn)))


async def dialling(settings, turn, arm):
    async with open_office(settings) as office:
        office.clock._now = MONDAY + turn * A_ROUND
        await office.add(serials(turn))
        await office.steer()
        dial = office.dial
        office.dial = lambda number, *rest: _say(settings, "rung", number) or dial(number, *rest)
        arm()
        await office.dialer.beat()
        await office.run(minutes=1)


async def imports(settings, turn, arm):
    importing.BATCH = 4
    async with open_office(settings) as office:
        await office.add([])
        arm()
        await office.add(serials(turn, LISTED))
        _say(settings, "imported", turn)


async def erasures(settings, turn, arm):
    async with open_store(settings) as store:
        await remember(store, phone(turn))
        await load_register(store)
        arm()
        await erase(store, phone(turn), "asha")
        _say(settings, "erased", phone(turn))


async def rotations(settings, turn, arm):
    rotation._BATCH = 2
    async with open_records(settings) as records:
        for serial in serials(turn):
            await (await start(records, phone(serial))).finish("hung_up", {}, NOW)
            _say(settings, "ended", phone(serial))
        arm()
        await rotation.rotate(records.store, "asha")


async def migrations(settings, turn, arm):
    arm()
    async with open_store(settings):
        pass


async def backups(settings, turn, arm):
    async with open_store(settings) as store:
        arm()
        _say(settings, "saved", (await back_up(store, "asha")).path.name)


async def restores(settings, turn, arm):
    async with open_office(settings) as office:
        await office.add(serials(turn, LISTED))
        await block(office.store, [phone(turn)], "asha")
        _say(settings, "blocked", phone(turn))
    arm()
    await Restore(settings, choose(settings.data_dir.parent / "backup", settings), "asha").run()


async def full_disk(settings, turn, arm):
    await living_through.outage(settings, outages.full)
    configure_logging("info", settings.data_dir / "log")  # which is then on the full disk too
    await living_through.stop_in_outage(settings, outages.full)


def _run(work, place, turn=0, step=None, delay_s=0):
    """It kills itself `delay_s` after that many statements, commits and changes to files."""
    settings, steps, is_armed = Settings(**place), itertools.count(), []

    def take_step(*_):
        if is_armed and next(steps) == step:
            kill = threading.Timer(delay_s, os.kill, (os.getpid(), signal.SIGKILL))
            kill.start() if delay_s else kill.run()

    for name in ("before_cursor_execute", "commit"):
        event.listen(Engine, name, take_step)
    sys.addaudithook(
        lambda name, _: name in ("os.rename", "os.link", "os.remove", "os.utime") and take_step()
    )
    configure_logging("info", settings.data_dir.parent / "log")
    if work == "full_disk":
        settings.data_dir.mkdir()
        outages.mount_small_disk(settings.data_dir)
    asyncio.run(globals()[work](settings, turn, lambda: is_armed.append(True)))
    is_armed.clear()
    Path(settings.data_dir.parent, "steps").write_text(str(next(steps)))


if __name__ == "__main__":
    for line in sys.stdin:
        if not (pid := os.fork()):
            try:
                _run(**json.loads(line))
            except SystemExit as ending:
                os._exit(ending.code)
            except BaseException:  # noqa: BLE001 - the child must never go on to read the parent's input
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
