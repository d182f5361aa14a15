"""Every route and page, and one way to ask for any of them."""

import importlib
import pkgutil

import aiohttp

from app.api.routes import ROUTES
from app.console.page import Socket
from app.console.pages import PAGES
from tests.app import areas

AREAS = {
    one.name: importlib.import_module(f"{areas.__name__}.{one.name}")
    for one in pkgutil.iter_modules(areas.__path__)
}
DOORS = {f"{one.method} {one.path}": one for one in (*ROUTES, *PAGES)}


def is_page(name):
    return DOORS.get(name) in PAGES


async def knock(api, name, body, ids, token, browser):
    """The status, and all that came with it. A route gets the token, and a page the browser."""
    method, path = name.format(**ids).split(" ", 1)
    body = body and {key: ids[key] if value is None else value for key, value in body.items()}
    if not is_page(name):
        if method == "GET":
            return await api.ask(method, path, params=body, token=token)
        return await api.ask(method, path, body, token=token)
    is_signed_in = bool(browser.secret)
    if isinstance(DOORS[name], Socket) and is_signed_in:
        try:
            async with browser.socket(path):
                return 200, b""
        except aiohttp.WSServerHandshakeError as error:
            return error.status, b""
    if method == "GET":
        shown = await browser.get(path, params=body, follow=False)
    else:
        shown = await browser.post(path, body, follow=False)
    if shown.headers.get("Location") == "/console/sign-in" and not is_signed_in:
        return 401, b""
    return 200 if shown.status == 303 else shown.status, shown.body
