"""Takes a browser's request to its page: the session, the origin, the form's token and the headers."""

import asyncio
import hmac
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl

from aiohttp import hdrs, web
from multidict import MultiDict

from app.api.access import too_many
from app.api.bodies import body_of, parts_of, send
from app.api.reception import Fault, Reception, fault_of
from app.console import sessions
from app.console.entrance import COOKIE, SIGN_IN
from app.console.page import Door, Form, Page, Socket, Visit
from app.console.pages import PAGES, SECTIONS
from app.console.rendering import render
from app.desk import Desk, Forbidden, NotFound
from app.files import File

_STATIC = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
_MOST_SOCKETS = 8
_MOST_MESSAGE_BYTES = 64 * 1024
_HEARTBEAT_S = 20.0
_MOST_NOTICES = 1000
_TOLD_ON_THE_FORM = (409, 413, 422, 429, 503)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
    "Referrer-Policy": "same-origin",  # with none at all, a browser would hide a form's origin too
    "X-Content-Type-Options": "nosniff",
}


def console_routes(reception: Reception) -> list[web.RouteDef]:
    console = _Console(reception)
    return [
        web.get("/console/static/{name}", _static),
        *(web.route(one.method, one.path, partial(console.handle, one)) for one in PAGES),
        web.route("*", r"/console/{rest:[\s\S]*}", partial(console.handle, Page("", _nowhere))),
    ]


async def _static(request: web.Request) -> web.StreamResponse:
    if path := _STATIC.get(request.match_info["name"]):
        return web.FileResponse(path, headers=_HEADERS | {"Cache-Control": "no-cache"})
    return web.Response(status=404)


async def _nowhere(visit: Visit) -> web.Response:
    if visit.request.path == "/console/":
        return visit.go("/console")
    raise NotFound("There is no such page: choose one from the menu.")


class _Console:
    def __init__(self, reception: Reception) -> None:
        self._reception, self._sockets = reception, 0
        self._notices: dict[str, str] = {}  # by the session's form token
        self._sections = {one.path: one.roles for one in PAGES if one.method == "GET"}

    async def handle(self, door: Door, request: web.Request) -> web.StreamResponse:
        try:
            response = await self._reception.attend(request, partial(self._attend, door, request))
        except Exception as error:  # noqa: BLE001 - each is told or logged
            fault = fault_of(error, door.path)
            text = render("outside_error.html", {"fault": fault})
            response = _with(fault, web.Response(text=text, content_type="text/html"))
        if not response.prepared:
            response.headers.update(_HEADERS)
        return response

    async def _attend(self, door: Door, request: web.Request, home: Desk, client: str) -> web.StreamResponse:
        reception, secret = self._reception, request.cookies.get(COOKIE, "")
        async with reception.place(None):
            holder = partial(sessions.holder, home.store)
            who = await reception.access.identify(secret, holder, client, home.store.clock())
        desk = await reception.desk(home, who) if who and door.roles else home
        visit, csrf = Visit(request, desk, who, client, secret), sessions.csrf_of(secret)
        if door.roles and not who:
            return visit.go(SIGN_IN)
        sections = {
            path: name for path, name in SECTIONS.items() if who and who.role in self._sections.get(path, ())
        }
        visit.frame = {"csrf": csrf, "sections": sections}
        # A part of a page that refreshes itself must not swallow the notice.
        if isinstance(door, Page) and request.headers.get("Sec-Fetch-Dest", "document") == "document":
            visit.notice = self._notices.pop(csrf, None)
        try:
            if door.roles and who and who.role not in door.roles:
                raise Forbidden(f"This is not open to your role ({who.role}): ask an admin.")
            response = await self._open(door, visit)
        except Exception as error:  # noqa: BLE001 - each is told or logged
            return await _refusal(door, visit, fault_of(error, door.path))
        if visit.notice and response.status == 303:
            self._notices[sessions.csrf_of(visit.session)] = visit.notice
            if len(self._notices) > _MOST_NOTICES:
                del self._notices[next(iter(self._notices))]
        return response

    async def _open(self, door: Door, visit: Visit) -> web.StreamResponse:
        request = visit.request
        visit.given = MultiDict({**request.match_info})
        visit.given.extend([pair for pair in request.query.items() if pair[0] not in request.match_info])
        if not isinstance(door, Page):
            self._check_origin(request, is_needed=isinstance(door, Socket))
        if isinstance(door, Socket):
            return await self._converse(door, visit)
        async with AsyncExitStack() as stack:
            if isinstance(door, Form):
                await self._read_form(door, visit, stack)
            async with self._reception.place(door):
                result = await door.handler(visit)
                return await send(request, result, _HEADERS) if isinstance(result, File) else result

    async def _read_form(self, form: Form, visit: Visit, stack: AsyncExitStack) -> None:
        request = visit.request
        if request.content_type == "multipart/form-data":
            parts = parts_of(request, form.most_bytes, visit.desk.scratch)
            fields = list((await stack.enter_async_context(parts)).items())
        else:
            body = (await body_of(request, form.most_bytes)).decode(errors="replace")
            fields = list(parse_qsl(body, keep_blank_values=True))
        for name, value in fields:
            if name not in request.match_info:
                visit.given.add(name, value.replace("\r\n", "\n") if isinstance(value, str) else value)
        sent = str(visit.given.get("csrf", "")).encode(errors="replace")
        if form.roles and not hmac.compare_digest(sent, sessions.csrf_of(visit.session).encode()):
            raise Forbidden("That form is from an earlier sign-in: reload the page and try again.")

    def _check_origin(self, request: web.Request, *, is_needed: bool) -> None:
        """A browser always says where a form or a socket came from, and other sites cannot make it lie."""
        public = str(self._reception.settings.http_url).rstrip("/")
        ours = (f"http://{request.host}", f"https://{request.host}", public, *[None] * (not is_needed))
        if request.headers.get(hdrs.ORIGIN) not in ours:
            raise Forbidden("That came from another site. Behind a proxy, set TRUNKCALL_HTTP_URL.")

    async def _converse(self, door: Socket, visit: Visit) -> web.StreamResponse:
        async def until_signed_out() -> None:
            while await sessions.holder(visit.desk.store, visit.session):  # noqa: ASYNC110 - in the database
                await asyncio.sleep(_HEARTBEAT_S)
            await socket.close()

        if self._sockets >= _MOST_SOCKETS:
            raise too_many(_HEARTBEAT_S)
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_S, max_msg_size=_MOST_MESSAGE_BYTES, compress=False
        )
        if not socket.can_prepare(visit.request):
            raise web.HTTPBadRequest(reason="Only a WebSocket can be opened here.")
        self._sockets += 1
        watching = visit.desk.chores.start(until_signed_out())
        try:
            await socket.prepare(visit.request)
            with suppress(ConnectionError):
                await door.handler(visit, socket)
        except Exception as error:  # noqa: BLE001 - too late for a page, so it is the reason for closing
            await socket.close(code=1011, message=fault_of(error, door.path).message.encode()[:120])
        finally:
            self._sockets -= 1
            watching.cancel()
            await socket.close()
        return socket


async def _refusal(door: Door, visit: Visit, fault: Fault) -> web.StreamResponse:
    if isinstance(door, Form) and door.shown_on and fault.status in _TOLD_ON_THE_FORM:
        visit.error = fault.message
        with suppress(Exception):  # the page may fail for the same reason
            if isinstance(page := await door.shown_on(visit), web.Response) and page.status == 200:
                return _with(fault, page)
    visit.error = None
    return _with(fault, await visit.show("error.html" if visit.who else "outside_error.html", fault=fault))


def _with(fault: Fault, response: web.Response) -> web.Response:
    response.set_status(fault.status)
    response.headers.update(fault.headers)
    return response
