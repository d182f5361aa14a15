"""Results: the funnel and outcomes, and the lists of people to follow up."""

from collections.abc import Awaitable, Callable
from datetime import timedelta

from aiohttp import web
from pydantic import BaseModel
from yarl import URL

from app.api.route import STAFF
from app.console.page import Form, Page, Visit
from app.desk import Operation
from app.files import File
from app.insight import exporting, follow_ups, results
from app.insight.period import campaign_names
from language.registry import languages

_HERE = "/console/results"


async def choices(visit: Visit) -> dict[str, object]:
    """What the filters offer."""
    desk = visit.desk
    async with desk.store.database.read() as connection:
        names = await campaign_names(connection, desk.store.tenant)
    today = desk.store.clock().astimezone(desk.zone).date()
    periods = {
        "Today": today,
        "7 days": today - timedelta(6),
        "30 days": today - timedelta(29),
        "All time": "",
    }
    spoken = desk.server.engines.agent.pack.languages if desk.server else ()
    return {
        "campaigns": {name: name for name in names.values()},
        "periods": periods,
        "languages": {code: one.name for code, one in languages().items() if code in spoken},
    }


def _tab(template: str, operation: Operation[BaseModel]) -> Callable[[Visit], Awaitable[web.Response]]:
    async def show(visit: Visit) -> web.Response:
        return await visit.show(
            f"insight/{template}.html", found=await visit.ask(operation), **await choices(visit)
        )

    return show


async def appointments(visit: Visit) -> web.Response:
    if not (visit.given.get("since") or visit.given.get("until")):
        visit.given["since"] = str(visit.desk.store.clock().astimezone(visit.desk.zone).date())
    return await _tab("appointments", follow_ups.list_appointments)(visit)


async def mark(visit: Visit) -> web.Response:
    marked = await visit.ask(follow_ups.mark_call_back)
    kept = {name: visit.given[name] for name in ("campaign", "since", "until") if visit.given.get(name)}
    notice = "The call-back is marked as made." if marked.done else "The call-back is owed again."
    return visit.go(str(URL(f"{_HERE}/call-backs").with_query(kept)), notice)


async def export(visit: Visit) -> File:
    return await visit.ask(exporting.export_report)


PAGES = (
    Page(_HERE, _tab("results", results.results)),
    Page(_HERE + "/hot-leads", _tab("hot_leads", follow_ups.hot_leads)),
    Page(_HERE + "/appointments", appointments),
    Page(_HERE + "/call-backs", _tab("call_backs", follow_ups.list_call_backs)),
    Page(_HERE + "/questions", _tab("questions", results.unanswered)),
    Form(_HERE + "/call-backs/{call_back_id}", mark),
    Form(_HERE + "/export", export, STAFF),
)
