"""Calls: live and past, and each one turn by turn."""

from aiohttp import web

from app.api.route import STAFF
from app.console.page import Form, Page, Visit
from app.console.results import choices
from app.files import File
from app.insight import calls, words

_HERE = "/console/calls"
_MOST_LIVE = 50


async def listing(visit: Visit) -> web.Response:
    live = await visit.ask(calls.list_calls, status="live", limit=_MOST_LIVE, after=None)
    past = await visit.ask(calls.list_calls, status="past")
    return await visit.show("insight/calls.html", live=live, past=past, **await choices(visit))


async def by_number(visit: Visit) -> web.Response:
    """The address that it leads to names the person, and not their number."""
    if found := (await visit.ask(calls.find_calls, limit=1)).calls:
        return visit.go(f"{_HERE}?person_id={found[0].person_id}")
    return visit.go(_HERE, "That number has no calls.")


async def one_call(visit: Visit, transcript: words.Transcript | None = None) -> web.Response:
    whole = await visit.ask(calls.show_call)
    return await visit.show("insight/call.html", whole=whole, call=whole.call, transcript=transcript)


async def with_transcript(visit: Visit) -> web.Response:
    return await one_call(visit, await visit.ask(words.read_transcript))


async def recording(visit: Visit) -> File:
    return await visit.ask(words.read_recording)


PAGES = (
    Page(_HERE, listing),
    Form(_HERE + "/find", by_number, STAFF, listing),
    Page(_HERE + "/{call_id}", one_call),
    Form(_HERE + "/{call_id}/transcript", with_transcript, STAFF),
    Page(_HERE + "/{call_id}/recording", recording),
)
