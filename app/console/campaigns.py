"""Campaigns: the list, and each one's overview, leads, rehearsal and settings."""

from typing import Any

from aiohttp import web

from app.api.route import MANAGERS, STAFF
from app.console.page import Form, Page, Visit
from app.desk import NotFound
from app.files import File
from app.outbound import campaigns, leads, rehearsals, single, uploads

LIST = "/console/campaigns"
ONE = LIST + "/{campaign_id}"
_DONE = {
    "start": "The campaign is live.",
    "resume": "The campaign is live again.",
    "pause": "Paused. Calls in progress will finish.",
    "stop": "The campaign has ended. Calls in progress will finish.",
}


async def _show(visit: Visit, template: str, **values: Any) -> web.Response:
    return await visit.show(f"campaigns/{template}.html", campaign=await visit.ask(campaigns.show), **values)


def _here(visit: Visit, part: str = "") -> str:
    return ONE.format_map(visit.given) + part


async def _take_caller_id(visit: Visit) -> None:
    if visit.given.get("caller_id") not in (None, (await visit.ask(campaigns.show)).caller_id):
        await visit.ask(campaigns.change)


async def listing(visit: Visit) -> web.Response:
    return await visit.show("campaigns/list.html", listed=await visit.ask(campaigns.list_campaigns))


async def create(visit: Visit) -> web.Response:
    return visit.go(f"{LIST}/{(await visit.ask(campaigns.create)).id}")


async def overview(visit: Visit) -> web.Response:
    dials = (await visit.ask(leads.latest_dials)).dials
    files = uploads.unfinished(visit.desk, visit.given["campaign_id"])
    return await _show(visit, "overview", dials=dials, files=files)


async def leads_page(visit: Visit) -> web.Response:
    return await _show(visit, "leads", listed=await visit.ask(leads.list_leads))


async def export(visit: Visit) -> File:
    return await visit.ask(leads.export_report)


async def settings(visit: Visit) -> web.Response:
    return await _show(visit, "settings", widest=await visit.ask(campaigns.widest_rules))


async def change(visit: Visit) -> web.Response:
    # What is just as the policy has it is left to the policy, which may change.
    given, widest = visit.given, await visit.ask(campaigns.widest_rules)
    own = {name: given.get(name) or None for name in ("opens", "closes", "tries", "retry_minutes")}
    own |= {name: None for name in ("opens", "closes", "tries") if own[name] == str(getattr(widest, name))}
    days = given.getall("days", [])
    await visit.ask(campaigns.change, **own, days=None if set(days) == set(widest.days) else days)
    return visit.go(_here(visit, "/settings"), "The settings are saved.")


async def going_live(visit: Visit) -> web.Response:
    return await _show(visit, "live")


async def go_live(visit: Visit) -> web.Response:
    await _take_caller_id(visit)
    await visit.ask(campaigns.steer, action="start")
    return visit.go(_here(visit), _DONE["start"])


async def steer(visit: Visit) -> web.Response:
    await visit.ask(campaigns.steer)
    return visit.go(_here(visit), _DONE[visit.given["action"]])


async def stop_everything(visit: Visit) -> web.Response:
    paused = (await visit.ask(campaigns.stop_everything)).paused
    told = f"Dialling has stopped. Paused: {', '.join(paused)}. Calls in progress will finish."
    return visit.go(LIST, told if paused else "No campaign was live, so nothing is being dialled.")


async def ring_test(visit: Visit) -> web.Response:
    await _take_caller_id(visit)
    queued = await visit.ask(single.ring_test, agreed=bool(visit.given.get("agreed")))
    return visit.go(
        _here(visit),
        f"Ringing the number that ends in {queued.number.lstrip('*')}. The call will be under Calls.",
    )


async def rehearsal(visit: Visit) -> web.Response:
    try:
        latest = await visit.ask(rehearsals.show)
    except NotFound:
        latest = None
    return await _show(visit, "rehearsal", rehearsal=latest, most=rehearsals.MOST_LEADS)


async def rehearse(visit: Visit) -> web.Response:
    await visit.ask(rehearsals.rehearse)
    return visit.go(_here(visit, "/rehearsal"))


async def cancel_rehearsal(visit: Visit) -> web.Response:
    await visit.ask(rehearsals.cancel)
    return visit.go(_here(visit, "/rehearsal"), "The rehearsal is cancelled.")


async def export_rehearsal(visit: Visit) -> File:
    return await visit.ask(rehearsals.export_results)


PAGES = (
    Page(LIST, listing),
    Form(LIST, create, shown_on=listing),
    Form("/console/stop", stop_everything),
    Page(ONE, overview),
    Form(ONE + "/steer", steer, shown_on=overview),
    Form(ONE + "/test-call", ring_test, shown_on=overview),
    Page(ONE + "/live", going_live, MANAGERS),
    Form(ONE + "/live", go_live, shown_on=going_live),
    Page(ONE + "/leads", leads_page),
    Form(ONE + "/export", export, STAFF, leads_page),
    Page(ONE + "/settings", settings),
    Form(ONE + "/settings", change, shown_on=settings),
    Page(ONE + "/rehearsal", rehearsal),
    Form(ONE + "/rehearsal", rehearse, shown_on=rehearsal),
    Form(ONE + "/rehearsal/cancel", cancel_rehearsal),
    Form(ONE + "/rehearsal/export", export_rehearsal, STAFF, rehearsal),
)
