"""A lead file: its mapping, its counts and its import."""

from aiohttp import web

from app.api.route import MANAGERS
from app.console import campaigns
from app.console.page import Form, Page, Visit
from app.files import File
from app.outbound import uploads
from app.outbound.campaigns import show as show_campaign
from campaigns.sheets.columns import FLAGS, IGNORE
from campaigns.sheets.words import table

_ONE = campaigns.LIST + "/uploads/{upload_id}"


async def send(visit: Visit) -> web.Response:
    return visit.go(_ONE.format(upload_id=(await visit.ask(uploads.upload)).id))


async def page(visit: Visit) -> web.Response:
    file = await visit.ask(uploads.show)
    campaign = await visit.ask(show_campaign, campaign_id=file.campaign_id)
    return await visit.show("campaigns/upload.html", file=file, campaign=campaign, fields=table()["headings"])


def _columns(visit: Visit, file: uploads.ListFile) -> dict[str, str]:
    """Only those that were changed, so that the others are still judged by their headings."""
    columns = dict(file.reading.columns) if file.preview else {}
    for column in file.preview.columns if file.preview else ():
        if (wanted := str(visit.given.get(f"column_{column.letter}", ""))) not in (
            "",
            column.field or IGNORE,
        ):
            if wanted not in (IGNORE, *FLAGS):
                columns = {letter: field for letter, field in columns.items() if field != wanted}
            columns[column.letter] = wanted
    if phone := visit.given.get("phone"):
        columns[str(phone)] = "phone"
    return columns


async def reread(visit: Visit, notice: str | None = None) -> web.Response:
    await visit.ask(uploads.reread, columns=_columns(visit, await visit.ask(uploads.show)))
    return visit.go(_ONE.format_map(visit.given), notice)


async def start_import(visit: Visit) -> web.Response:
    file = await visit.ask(uploads.show)
    chosen = {name: visit.given[name] or None for name in ("sheet", "dates") if name in visit.given}
    if file.reading != file.reading.model_copy(update=chosen | {"columns": _columns(visit, file)}):
        return await reread(visit, "You changed how it is read, so check the new counts before you import.")
    await visit.ask(uploads.start_import)
    return visit.go(_ONE.format_map(visit.given))


async def rejects(visit: Visit) -> File:
    return await visit.ask(uploads.rejects)


async def discard(visit: Visit) -> web.Response:
    file = await visit.ask(uploads.discard)
    return visit.go(campaigns.ONE.format(campaign_id=file.campaign_id), "The file is discarded.")


PAGES = (
    Form(campaigns.ONE + "/uploads", send, MANAGERS, campaigns.overview, uploads.MOST_LIST_BYTES),
    Page(_ONE, page, MANAGERS),
    Form(_ONE + "/reading", reread, shown_on=page),
    Form(_ONE + "/import", start_import, shown_on=page),
    Form(_ONE + "/rejects", rejects, shown_on=page),
    Form(_ONE + "/discard", discard, shown_on=page),
)
