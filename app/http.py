"""The HTTP side of the server: health and readiness."""

import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from config.errors import TrunkcallError
from config.settings import SettingError, Settings


@asynccontextmanager
async def serve_http(settings: Settings, check_ready: Callable[[], Awaitable[None]]) -> AsyncIterator[int]:
    """Yields the port. `check_ready` raises a `TrunkcallError` that says why calls cannot be answered."""

    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(_: web.Request) -> web.Response:
        try:
            await check_ready()
        except TrunkcallError as error:
            return web.Response(status=503, text=f"{error}\n")
        return web.Response(text="ready\n")

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/readyz", readyz)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, str(settings.http_host), settings.http_port).start()
        except OSError as error:
            raise SettingError(
                f"HTTP cannot listen on {settings.http_host} port {settings.http_port} "
                f"({os.strerror(error.errno or 0)}): change TRUNKCALL_HTTP_PORT or TRUNKCALL_HTTP_HOST."
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
