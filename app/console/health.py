"""Health: how this server is doing."""

from aiohttp import web

from app.api.route import STAFF
from app.console.page import Form, Page, Visit
from app.insight import health

_HERE = "/console/health"


async def page(visit: Visit) -> web.Response:
    return await visit.show("insight/health.html", found=await visit.ask(health.health))


async def check(visit: Visit) -> web.Response:
    await visit.ask(health.start_checks)
    return visit.go(f"{_HERE}#records")


PAGES = (Page(_HERE, page), Form(_HERE + "/checks", check, STAFF))
