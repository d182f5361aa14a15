"""People: looking up a number, each person's page, and the block list."""

from aiohttp import web

from app import audit_log, tokens
from app.api.route import CHANGERS, EVERYONE, MANAGERS, STAFF
from app.console.page import Form, Page, Visit
from app.desk import Invalid
from app.files import File
from app.outbound.uploads import MOST_LIST_BYTES
from app.people import blocking, changes, export, known
from app.people.dealings import dealings

_HERE = "/console/people"
_ONE = _HERE + "/{user_id}"


def _back(visit: Visit, person: known.Known, notice: str | None = None) -> web.Response:
    """By the id, as a number must not get into an address."""
    return visit.go(_ONE.format(user_id=person.id) if person.id else _HERE, notice)


async def search(visit: Visit, **values: object) -> web.Response:
    return await visit.show("people/search.html", listed=await visit.ask(blocking.list_blocks), **values)


async def look_up(visit: Visit) -> web.Response:
    found = await visit.ask(known.show, full_numbers=False)
    return _back(visit, found) if found.id else await search(visit, stranger=found)


async def person(visit: Visit, full_numbers: bool = False, **values: object) -> web.Response:
    found = await visit.ask(known.show, full_numbers=full_numbers)
    if not found.id:
        return _back(visit, found, "Nothing is held on that number.")
    dealt = await visit.ask(dealings)
    return await visit.show("people/person.html", person=found, dealings=dealt, **values)


async def unmask(visit: Visit) -> web.Response:
    return await person(visit, full_numbers=True)


async def give_token(visit: Visit) -> web.Response:
    return await person(visit, issued=await visit.ask(tokens.create_own_token))


async def download(visit: Visit) -> File:
    held = await visit.ask(export.export)
    content = held.model_dump_json(indent=2).encode()
    return File(media_type="application/json", content=content, name=f"person-{held.id}.json")


async def block(visit: Visit) -> web.Response:
    return _back(visit, await visit.ask(blocking.block), "The number is blocked. No campaign will ring it.")


async def withdraw(visit: Visit) -> web.Response:
    found = await visit.ask(changes.record_consent, granted=False)
    return _back(visit, found, "The consent is withdrawn, and what rested on it is deleted.")


async def delete_memory(visit: Visit) -> web.Response:
    return _back(visit, await visit.ask(changes.delete_memory), "The memory is deleted.")


async def confirm_erasure(visit: Visit) -> web.Response:
    found = await visit.ask(known.show, full_numbers=False)
    return await visit.show("people/erase.html", person=found) if found.id else _back(visit, found)


async def erase(visit: Visit) -> web.Response:
    if not visit.given.get("sure"):
        raise Invalid("Erasing cannot be undone: tick the box if you are sure.")
    remains = (await visit.ask(changes.forget)).remains
    return await visit.show("people/erased.html", remains=remains)


async def import_blocks(visit: Visit) -> web.Response:
    if (visit.given.get("kind") == "scrub") != bool(visit.given.get("scrubbed_on")):
        raise Invalid(
            "A scrub's results need its day, and numbers to block for good take none: correct that."
        )
    return await search(visit, taken=await visit.ask(blocking.import_blocks))


async def export_blocks(visit: Visit) -> File:
    return await visit.ask(blocking.export_blocks)


async def audit_page(visit: Visit) -> web.Response:
    return await visit.show("people/audit.html", listed=await visit.ask(audit_log.list_entries))


PAGES = (
    Page(_HERE, search),
    Form(_HERE, look_up, STAFF, search),
    Form(_HERE + "/blocks", block, MANAGERS, search),
    Form(_HERE + "/blocks/import", import_blocks, MANAGERS, search, MOST_LIST_BYTES),
    Form(_HERE + "/blocks/export", export_blocks, STAFF, search),
    Page(_ONE, person, EVERYONE),
    Form(_ONE + "/number", unmask, EVERYONE),
    Form(_ONE + "/export", download, EVERYONE),
    Form(_ONE + "/token", give_token),
    Form(_ONE + "/block", block, CHANGERS, person),
    Form(_ONE + "/withdraw", withdraw, CHANGERS, person),
    Form(_ONE + "/memories/{memory_id}/delete", delete_memory, CHANGERS),
    Page(_ONE + "/erase", confirm_erasure, CHANGERS),
    Form(_ONE + "/erase", erase, CHANGERS, confirm_erasure),
    Page("/console/audit", audit_page),
)
