"""Who is asking, and whether they may: the channel, the token and the rate."""

import math
from ipaddress import ip_address

from aiohttp import hdrs, web

from app.api.limits import RateLimit
from config.settings import Settings
from storage import tokens
from storage.store import Store
from storage.tokens import Token

_BURST_S = 15
_FAILURES_A_MINUTE = 600  # from one address


class Access:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._requests = RateLimit(settings.http_requests_a_minute, _BURST_S)
        self._failures = RateLimit(_FAILURES_A_MINUTE, _BURST_S)

    def client(self, request: web.Request) -> str:
        """Its address. A request that may have crossed a network in the clear is refused."""
        peer = request.remote or ""
        if peer and any(ip_address(peer) in proxy for proxy in self._settings.http_proxies):
            # The last entry is the proxy's own word, and the others are the client's.
            return request.headers.getall(hdrs.X_FORWARDED_FOR, [peer])[-1].rpartition(",")[2].strip()
        if not (self._settings.http_cert or self._settings.http_host.is_loopback):
            raise web.HTTPForbidden(
                reason="The API needs TLS beyond loopback: set TRUNKCALL_HTTP_CERT or TRUNKCALL_HTTP_PROXIES."
            )
        return peer

    async def token(self, request: web.Request, client: str, store: Store) -> Token:
        scheme, _, secret = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        digest, now = tokens.digest_of(secret.strip()), store.clock()
        # Charged before the database is asked, so that a flood costs little. A token that has worked
        # before has an account of its own, and is not shut out by others' failures at its address.
        is_known = self._requests.knows(digest)
        limit, payer = (self._requests, digest) if is_known else (self._failures, client)
        if wait_s := limit.wait_s(payer, now.timestamp()):
            raise too_many(wait_s)
        limit.charge(payer, now.timestamp())
        if scheme.lower() == "bearer":
            async with store.database.read() as connection:
                if token := await tokens.find(connection, digest, now):
                    if not is_known:
                        self._requests.charge(digest, now.timestamp())
                    return token
        raise web.HTTPUnauthorized(
            reason="Send `Authorization: Bearer` and a token in force, from `trunkcall tokens create`.",
            headers={hdrs.WWW_AUTHENTICATE: "Bearer"},
        )


def too_many(wait_s: float) -> web.HTTPException:
    return web.HTTPTooManyRequests(
        reason="There are too many requests: wait as long as Retry-After says.",
        headers={hdrs.RETRY_AFTER: str(math.ceil(wait_s))},
    )
