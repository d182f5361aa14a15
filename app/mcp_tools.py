"""What an MCP client can call: the pack's tools, the search and, if allowed, the actions that are stored."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields
from datetime import datetime
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from agent.effects import ACTIONS, BookVisit, CallBack, CaptureLead, OptOut
from agent.graph.diary import Diary
from agent.kit import Kit
from agent.tools.branches import FIND_BRANCH
from app.records import Records
from app.search import LONGEST_QUESTION_CHARS, search
from config.errors import TrunkcallError
from config.pack.knowledge import Stage
from config.pack.shape import Shape
from config.settings import Settings
from knowledge.library import Library
from language.dates import When
from privacy.phone import typed_number


class Refused(TrunkcallError):
    """A tool will not do what it was asked."""


@dataclass(frozen=True)
class Served:
    about: str
    inputs: type[BaseModel]
    run: Callable[[Any], Awaitable[dict[str, Any]]]
    changes: bool = False


class Search(Shape):
    question: Annotated[str, Field(min_length=1, max_length=LONGEST_QUESTION_CHARS)]
    limit: Annotated[int, Field(ge=1, le=10)] = 3
    stage: Stage | None = None


def served_tools(
    kit: Kit, library: Library, settings: Settings, records: Records | None
) -> dict[str, Served]:
    """With `records`, the actions too."""

    async def retrieve(asked: Search) -> dict[str, Any]:
        today = datetime.now(kit.pack.zone).date()
        return await asyncio.to_thread(search, library, asked.question, today, asked.limit, asked.stage)

    async def consult(name: str, inputs: BaseModel) -> dict[str, Any]:
        today = datetime.now(kit.pack.zone).date()
        if result := await kit.tools[name].call(inputs.model_dump(), today, settings.tool_secret):
            return result.model_dump()
        raise Refused(
            f"{name} gives no result: a price that it needs is stale, or it does not cover these inputs."
        )

    tools = {
        name: Served(one.tool.about, one.tool.inputs, partial(consult, name))
        for name, one in kit.tools.items()
    }
    about = "Search the approved answers and documents. If `sufficient`, the first hit is the answer."
    tools["retrieve"] = Served(about, Search, retrieve)
    for name, kind in ACTIONS.items() if records else ():
        if records and issubclass(kind, BookVisit | CallBack | CaptureLead | OptOut):
            given: dict[str, Any] = {one.name: (one.type, ...) for one in fields(kind) if one.compare}
            inputs = create_model(name, __base__=Shape, number=(str, ...), **given)
            tools[name] = Served(kind.__doc__ or "", inputs, partial(_act, kit, records, kind), changes=True)
    return tools


async def _act(kit: Kit, records: Records, kind: type, inputs: BaseModel) -> dict[str, Any]:
    """It is stored as a call on the channel `mcp`."""
    plan, given, now = kit.pack.plan, inputs.model_dump(), datetime.now(kit.pack.zone)
    number = typed_number(given.pop("number"), plan.region)
    if at := given.get("at"):
        at = given["at"] = at.astimezone(plan.zone) if at.tzinfo else at.replace(tzinfo=plan.zone)
        diary, wish = (
            Diary(plan.visits if kind is BookVisit else plan.call_backs, now),
            When(at.date(), at.time()),
        )
        if diary.as_wished(wish, None) != at:
            nearest = diary.nearest(wish, None) or diary.suggestion()
            raise Refused(f"That time is not on offer: try {nearest.isoformat() if nearest else 'another'}.")
    if kind is BookVisit:
        finders = [one.use.settings["branches"] for one in kit.tools.values() if one.tool is FIND_BRANCH]
        if given["place"] not in (places := [plan.visits.place, *(name for one in finders for name in one)]):
            raise Refused(f"There is no such place: give one of {', '.join(places)}.")
        given["seats"] = plan.visits.seats
    if kind in (CallBack, CaptureLead) and await records.is_blocked(number):
        raise Refused("That number is on the block list, and must not be rung.")
    await records.keep(kit.pack, now)
    record = await records.start(number, "mcp", kit.pack, now)
    failed = await record.run([kind(**given)])
    outcomes = {BookVisit: "converted", OptOut: "opted_out"}
    await record.finish("fault" if failed else outcomes.get(kind, "follow_up"), {}, now)
    if failed:
        raise Refused("It was not stored: the slot is full, or the database is away.")
    return {"stored": True, "call": record.id}
