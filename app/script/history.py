"""The changes that have been made to the script, or asked for."""

from datetime import datetime, timedelta

from pydantic import Field

from app.desk import Desk, Id, NotFound
from app.script.change import Report
from config.pack.shape import Shape
from storage.revisions import Revision, Revisions

_A_PAGE = 30
_SURELY_DEAD = timedelta(minutes=2)


class Revised(Report):
    id: str
    serial: int | None  # once it has been applied
    summary: str
    names: list[str]
    actor: str
    at: datetime
    version: str | None  # of the pack, as calls name it


class ChangesAsked(Shape):
    after: int = Field(default=0, ge=0, le=10**6)


class Changes(Shape):
    changes: list[Revised]
    after: int | None  # for the next page


class OfChange(Shape):
    change_id: Id


async def list_changes(desk: Desk, asked: ChangesAsked) -> Changes:
    """List the changes to the script, newest first."""
    async with desk.store.database.read() as connection:
        rows = await _revisions(desk).latest(connection, _A_PAGE + 1, asked.after)
    after = asked.after + _A_PAGE if rows[_A_PAGE:] else None
    return Changes(changes=[shown(desk, row) for row in rows[:_A_PAGE]], after=after)


async def show_change(desk: Desk, asked: OfChange) -> Revised:
    """Show how a change's check is going, or how it went.

    Ask until its state is `applied`, when this server's new calls use it, or `refused`.
    """
    async with desk.store.database.read() as connection:
        if row := await _revisions(desk).find(connection, asked.change_id):
            return shown(desk, row)
    raise NotFound("There is no such change: the script's history lists them.")


def shown(desk: Desk, row: Revision) -> Revised:
    told, script = vars(row) | dict(Report.model_validate_json(row.report)), desk.serving().script
    if row.serial and row.serial > script.serial:
        told |= {"state": "applying", "doing": script.fault or "Preparing the new wording for calls"}
    elif told["state"] == "checking" and desk.store.clock() - row.alive_at > _SURELY_DEAD:
        told |= {"state": "refused", "problem": "Its server stopped during the check: make the change again."}
    return Revised.model_validate({name: told[name] for name in Revised.model_fields})


def _revisions(desk: Desk) -> Revisions:
    return Revisions(desk.store.tenant, desk.serving().script.files.name)
