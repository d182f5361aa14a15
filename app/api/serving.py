"""Takes a request to its operation, and turns whatever comes of it into JSON."""

import asyncio
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import structlog
from aiohttp import hdrs, web
from aiohttp.http_exceptions import HttpProcessingError
from pydantic import BaseModel

from agent.agent import Agent
from app.api.access import Access, too_many
from app.api.openapi import Refusal
from app.api.route import Route
from app.api.routes import ROUTES
from app.desk import Busy, Desk, Forbidden, Invalid, Models, NotFound
from config.errors import TrunkcallError
from config.settings import Settings
from inference.pool import Pool
from privacy.phone import PhoneError
from privacy.redactor import Redactor
from storage.keyring import open_keyring
from storage.people import Erased
from storage.profiles import NoConsent
from storage.store import Store
from storage.tokens import Token

log = structlog.get_logger()

MOST_BODY_BYTES = 64 * 1024
MOST_AT_ONCE = 64
# The others queue, or a burst would fill the event loop and take every connection from the calls.
_AT_WORK_A_ROUTE = 2
_QUEUE_WAIT_S = 10.0
_BODY_WAIT_S = 10.0
_MODEL_WAIT_S = 20.0
_CLOSING_WAIT_S = 3.0
# Any other fault of ours is of the database, the keys or a model, which the client cannot mend.
_STATUSES = {Forbidden: 403, NotFound: 404, Erased: 404, NoConsent: 409, Invalid: 422, PhoneError: 422}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Api:
    """Its routes are there from the start, and answer 503 until it is opened."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._access = settings, Access(settings)
        self._home: Desk | None = None
        self._guests: dict[str, Desk] = {}  # of other tenants
        self._places = {one: asyncio.Semaphore(_AT_WORK_A_ROUTE) for one in (None, *ROUTES)}
        self._answering: set[asyncio.Task[BaseModel]] = set()

    def routes(self) -> list[web.RouteDef]:
        known = [web.route(one.method, one.path, partial(self._handle, one)) for one in ROUTES]
        return [*known, web.route("*", r"/{rest:[\s\S]*}", partial(self._handle, None))]

    @asynccontextmanager
    async def opened(self, store: Store, pool: Pool, agent: Agent) -> AsyncIterator[None]:
        models = Models(pool, lambda: agent.embedder, Redactor(self._settings), _MODEL_WAIT_S)
        self._home = Desk(store, "", agent.pack.region, models, agent.library, agent.pack.zone)
        try:
            yield
        finally:
            self._home = None
            if self._answering:
                _, late = await asyncio.wait(self._answering, timeout=_CLOSING_WAIT_S)
                for task in late:
                    task.cancel()
                await asyncio.gather(*late, return_exceptions=True)

    async def _handle(self, route: Route | None, request: web.Request) -> web.Response:
        status, headers = 200, dict(_HEADERS)
        try:
            result = await self._admit(route, request)
        except web.HTTPException as error:
            status, result = error.status, Refusal(error=error.reason)
            headers |= {name: value for name, value in error.headers.items() if name != hdrs.CONTENT_TYPE}
        except TrunkcallError as error:
            status, result = _STATUSES.get(type(error), 503), Refusal(error=str(error))
        except Exception as error:  # noqa: BLE001 - its message may quote a person's data, so only its place is logged
            place = "".join(traceback.format_tb(error.__traceback__))
            log.error("request failed", route=route and route.path, fault=type(error).__name__, place=place)
            status, result = 500, Refusal(error="trunkcall is at fault: report this, with the server's log.")
        # The route's pattern and not the path, which may hold a number.
        log.debug("request", route=route and f"{route.method} {route.path}", status=status)
        return web.json_response(text=result.model_dump_json(), status=status, headers=headers)

    async def _admit(self, route: Route | None, request: web.Request) -> BaseModel:
        client = self._access.client(request)
        if (home := self._home) is None:
            raise Busy("The server is starting or stopping: try again once /readyz gives 200.")
        if len(self._answering) >= MOST_AT_ONCE:
            raise too_many(1)
        task = asyncio.create_task(self._answer(route, request, client, home))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        return await task

    async def _answer(self, route: Route | None, request: web.Request, client: str, home: Desk) -> BaseModel:
        async with self._place(None):
            token = await self._access.token(request, client, home.store)
        if route is None:
            raise _unrouted(request)
        if token.role not in route.roles:
            raise Forbidden(f"This needs a token of another role: {' or '.join(route.roles)}.")
        asked = route.read(request.match_info, request.query, await _body(request))
        async with self._place(route):
            return await route.operation(await self._desk(home, token), asked)

    @asynccontextmanager
    async def _place(self, route: Route | None) -> AsyncIterator[None]:
        """Each route has its own queue, so that one which waits for a model holds up no other."""
        try:
            async with asyncio.timeout(_QUEUE_WAIT_S):
                await self._places[route].acquire()
        except TimeoutError:
            raise Busy("The server is busy: try again in a while.") from None
        try:
            yield
        finally:
            self._places[route].release()

    async def _desk(self, home: Desk, token: Token) -> Desk:
        desk = home if token.tenant == home.store.tenant else self._guests.get(token.tenant)
        if desk is None:
            theirs = self._settings.model_copy(update={"tenant": token.tenant})
            store = Store(
                home.store.database, await open_keyring(home.store.database, theirs), home.store.clock
            )
            # The library holds the documents of this server's own tenant.
            desk = self._guests[token.tenant] = replace(home, store=store, library=None)
        return replace(desk, actor=f"{token.name} (token {token.id})", own=token.person_id)


async def _body(request: web.Request) -> bytes:
    try:
        if (request.content_length or 0) <= MOST_BODY_BYTES:
            async with asyncio.timeout(_BODY_WAIT_S):
                return await request.clone(client_max_size=MOST_BODY_BYTES + 1).read()
    except web.HTTPRequestEntityTooLarge:
        pass
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise web.HTTPBadRequest(reason="The body did not arrive whole and in time: send it again.") from None
    raise web.HTTPRequestEntityTooLarge(
        MOST_BODY_BYTES, 0, reason=f"The body is over {MOST_BODY_BYTES:,} bytes: send less at a time."
    )


def _unrouted(request: web.Request) -> Exception:
    if methods := sorted({one.method for one in ROUTES if one.matches(request.rel_url.raw_path)}):
        return web.HTTPMethodNotAllowed(request.method, methods, reason=f"Use {' or '.join(methods)} here.")
    return NotFound("There is no such route: /openapi.json lists them.")
