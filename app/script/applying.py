"""Sees a change through its check and into use, behind the request that asked for it."""

import asyncio
from collections import defaultdict
from contextlib import aclosing, suppress
from dataclasses import replace

import structlog

from app.apart import apart
from app.desk import Busy, Desk
from app.script.change import Change, Report
from app.script.checking import Trial, check
from app.script.history import Revised, shown
from app.script.revising import Plan, Revising
from config.errors import TrunkcallError
from config.pack.edits import Reworded
from storage.documents import Documents

log = structlog.get_logger()

_MOST_WAITING = 8
_LONGEST_S = 30 * 60
_TELL_EVERY_S = 1.0


class _Queue:
    def __init__(self) -> None:
        self.waiting = 0
        # By whether it is an upload, so that a long document holds up no price.
        self.lanes = defaultdict[bool, asyncio.Lock](asyncio.Lock)


async def submit(desk: Desk, change: Change) -> Revised:
    if (queue := desk.chores.the(_Queue)).waiting >= _MOST_WAITING:
        raise Busy(f"{_MOST_WAITING} changes are waiting to be checked: try again when they are done.")
    await (revising := Revising(desk.store, desk.serving().script.files, desk.actor, change)).begin()
    queue.waiting += 1
    desk.chores.start(_see_through(desk, queue, revising))
    return shown(desk, revising.row)


async def _see_through(desk: Desk, queue: _Queue, revising: Revising) -> None:
    problem: str | None = "The server stopped, or is at fault: make the change again."
    telling = asyncio.create_task(_keep_telling(revising, over := asyncio.Event()))
    try:
        async with asyncio.timeout(_LONGEST_S), queue.lanes[bool(revising.change.upload)]:
            while (plan := await _checked(desk, revising)) and not await revising.apply(plan):
                log.info("script change is checked again", change=revising.row.id)
            problem = revising.report.problem
    except TrunkcallError as error:
        problem = str(error)
    except TimeoutError:
        problem = "The check took too long: try again when there are fewer calls."
    finally:
        queue.waiting -= 1
        over.set()
        await telling
        with suppress(TrunkcallError):  # it shows as cut short, or the follower tries again
            await (
                revising.tell(state="refused", problem=problem)
                if problem
                else desk.serving().script.refresh()
            )


async def _keep_telling(revising: Revising, over: asyncio.Event) -> None:
    while not over.is_set():
        with suppress(TrunkcallError):
            await revising.tell()
        with suppress(TimeoutError):
            await asyncio.wait_for(over.wait(), _TELL_EVERY_S)


async def _checked(desk: Desk, revising: Revising) -> Plan | None:
    plan, upload, server = await revising.plan(), revising.change.upload, desk.serving()
    if not (plan.changed or upload):  # no dialogue rests on a document
        return plan
    files, edits = server.script.files, [plan.edits.get(name) for name in plan.changed]
    worded = [code for edit in edits if isinstance(edit, Reworded) for code in edit.languages]
    codes = dict.fromkeys([files.language, *server.engines.agent.languages, *worded])
    async with desk.store.database.read() as connection:
        documents = Documents(desk.store.tenant, files.name)
        replaced = await documents.named(connection, upload.name) if upload else None
    languages, now = tuple(code for code in codes if code in files.languages), desk.store.clock()
    trial = Trial(files, plan.edits, plan.changed, languages, now.astimezone(files.zone), upload, replaced)
    async with aclosing(apart(check, desk.settings, trial)) as items:
        async for item in items:
            if isinstance(item, Report):
                revising.report = item
            else:
                plan = replace(plan, documents={item.name: item})
    return None if revising.report.problem else plan
