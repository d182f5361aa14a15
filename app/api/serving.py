"""Takes a request to its operation, and turns whatever comes of it into JSON or a file."""

from contextlib import AsyncExitStack, nullcontext
from functools import partial

import structlog
from aiohttp import web
from pydantic import BaseModel

from app.api.bodies import body_of, parts_of, send
from app.api.openapi import Refusal
from app.api.reception import Reception, fault_of
from app.api.route import Fields, Route
from app.api.routes import ROUTES
from app.desk import Desk, Forbidden, NotFound
from app.files import File

log = structlog.get_logger()

_CROWD_SHARE = 0.05  # of a request, against the token's rate
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def api_routes(reception: Reception) -> list[web.RouteDef]:
    """The last one takes every other address."""
    known = [web.route(one.method, one.path, partial(_handle, reception, one)) for one in ROUTES]
    return [*known, web.route("*", r"/{rest:[\s\S]*}", partial(_handle, reception, None))]


async def _handle(reception: Reception, route: Route | None, request: web.Request) -> web.StreamResponse:
    # The route's pattern and not the path, which may hold a number.
    name = f"{route.method} {route.path}" if route else None
    try:
        response = await reception.attend(
            request, partial(_answer, reception, route, request), bool(route and route.in_crowds)
        )
    except Exception as error:  # noqa: BLE001 - each is told or logged
        status, message, headers = fault_of(error, name)
        response = _json(Refusal(error=message), status, headers)
    log.debug("request", route=name, status=response.status)
    return response


async def _answer(
    reception: Reception, route: Route | None, request: web.Request, home: Desk, client: str
) -> web.StreamResponse:
    in_crowds = bool(route and route.in_crowds)
    async with reception.place(route if in_crowds else None, in_crowds):
        who = await reception.access.bearer(request, client, home.store, _CROWD_SHARE if in_crowds else 1)
    if route is None:
        raise _unrouted(request)
    if who.role not in route.roles:
        raise Forbidden(f"This needs a token of another role: {' or '.join(route.roles)}.")
    async with AsyncExitStack() as stack:
        body: bytes | Fields
        if route.takes_files:
            body = await stack.enter_async_context(parts_of(request, route.most_bytes, home.scratch))
        else:
            body = await body_of(request, route.most_bytes)
        asked = route.read(request.match_info, request.query, body)
        async with nullcontext() if in_crowds else reception.place(route):
            result = await route.operation(await reception.desk(home, who), asked)
            return await send(request, result, _HEADERS) if isinstance(result, File) else _json(result)


def _json(result: BaseModel, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    return web.json_response(text=result.model_dump_json(), status=status, headers=_HEADERS | (headers or {}))


def _unrouted(request: web.Request) -> Exception:
    if methods := sorted({one.method for one in ROUTES if one.matches(request.rel_url.raw_path)}):
        return web.HTTPMethodNotAllowed(request.method, methods, reason=f"Use {' or '.join(methods)} here.")
    return NotFound("There is no such route: /openapi.json lists them.")
