"""The HTTP side of the server: its socket, TLS, health and readiness."""

import logging
import os
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from aiohttp import web

from config.errors import TrunkcallError
from config.settings import SettingError, Settings

_CLOSING_WAIT_S = 1.0
_BACKLOG = 2048  # a thousand text conversations may connect in one instant

# What aiohttp logs of a malformed request quotes it, with any number or token.
_UNHEARD = logging.Logger("http", logging.CRITICAL)


@asynccontextmanager
async def serve_http(
    settings: Settings, check_ready: Callable[[], Awaitable[None]], routes: Iterable[web.RouteDef] = ()
) -> AsyncIterator[int]:
    """Yields the port. `check_ready` raises a `TrunkcallError` that says why calls cannot be answered."""

    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(_: web.Request) -> web.Response:
        try:
            await check_ready()
        except TrunkcallError as error:
            return web.Response(status=503, text=f"{error}\n")
        return web.Response(text="ready\n")

    app, tls = web.Application(), _tls(settings)
    app.add_routes([web.get("/healthz", healthz), web.get("/readyz", readyz), *routes])
    runner = web.AppRunner(
        app, access_log=None, logger=_UNHEARD, auto_decompress=False, shutdown_timeout=_CLOSING_WAIT_S
    )
    await runner.setup()
    try:
        try:
            host, port = str(settings.http_host), settings.http_port
            await web.TCPSite(runner, host, port, ssl_context=tls, backlog=_BACKLOG).start()
        except OSError as error:
            raise SettingError(
                f"HTTP cannot listen on {settings.http_host} port {settings.http_port} "
                f"({os.strerror(error.errno or 0)}): change TRUNKCALL_HTTP_PORT or TRUNKCALL_HTTP_HOST."
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def _tls(settings: Settings) -> ssl.SSLContext | None:
    if not (settings.http_cert or settings.http_key):
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    try:
        # With no password given, OpenSSL would wait for one at the terminal.
        context.load_cert_chain(settings.http_cert or "", settings.http_key, password="")
    except OSError:
        raise SettingError(
            "TLS cannot be set up: give a PEM certificate in TRUNKCALL_HTTP_CERT, "
            "and its key, with no password, in TRUNKCALL_HTTP_KEY."
        ) from None
    return context
