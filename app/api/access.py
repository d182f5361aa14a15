"""Who is asking, and whether they may: the channel, the token and the rate."""

import hmac
import math
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from datetime import datetime
from ipaddress import ip_address
from typing import Self

from aiohttp import hdrs, web

from app.api.limits import RateLimit
from config.access import Role
from config.settings import Settings
from storage import tokens
from storage.members import Member
from storage.store import Store
from storage.tokens import Token

_BURST_S = 15
_FAILURES_A_MINUTE = 600  # from one address


@dataclass(frozen=True)
class Who:
    tenant: str
    name: str
    role: Role
    actor: str  # for the audit log
    person_id: str | None = None
    member_id: str | None = None

    @classmethod
    def of_token(cls, token: Token) -> Self:
        return cls(token.tenant, token.name, token.role, f"{token.name} (token {token.id})", token.person_id)

    @classmethod
    def of_member(cls, member: Member) -> Self:
        return cls(member.tenant, member.name, member.role, member.name, member_id=member.id)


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
                reason="TLS is needed beyond loopback: set TRUNKCALL_HTTP_CERT or TRUNKCALL_HTTP_PROXIES."
            )
        return peer

    async def bearer(self, request: web.Request, client: str, store: Store, share: float = 1) -> Who:
        scheme, _, secret = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")

        async def holder(secret: str) -> Who | None:
            if request.path == "/metrics" and self._is_metrics_token(secret):
                return Who(store.tenant, "metrics", "auditor", "metrics")
            async with store.database.read() as connection:
                token = await tokens.find(connection, tokens.digest_of(secret), store.clock())
            return Who.of_token(token) if token and scheme.lower() == "bearer" else None

        if who := await self.identify(secret.strip(), holder, client, store.clock(), share):
            return who
        raise web.HTTPUnauthorized(
            reason="Send `Authorization: Bearer` and a token in force, from `trunkcall tokens create`.",
            headers={hdrs.WWW_AUTHENTICATE: "Bearer"},
        )

    def _is_metrics_token(self, secret: str) -> bool:
        ours = self._settings.metrics_token
        return ours is not None and hmac.compare_digest(
            tokens.digest_of(secret), tokens.digest_of(ours.get_secret_value())
        )

    async def identify(
        self,
        secret: str,
        holder: Callable[[str], Awaitable[Who | None]],
        client: str,
        now: datetime,
        share: float = 1,
    ) -> Who | None:
        # Charged before the database is asked, so that a flood costs little. A secret that has worked
        # before has an account of its own, and is not shut out by others' failures at its address.
        is_known = self._requests.knows(digest := tokens.digest_of(secret))
        limit, payer = (self._requests, digest) if is_known else (self._failures, client)
        spend(limit, payer, now, share if is_known else 1)
        if (who := await holder(secret)) and not is_known:
            self._failures.refund(client)
            self._requests.charge(digest, now.timestamp())
        return who


def spend(limit: RateLimit, payer: Hashable, now: datetime, share: float = 1) -> None:
    if wait_s := limit.wait_s(payer, now.timestamp()):
        raise too_many(wait_s)
    limit.charge(payer, now.timestamp(), share)


def too_many(wait_s: float) -> web.HTTPException:
    return web.HTTPTooManyRequests(
        reason=f"There are too many requests: try again in {math.ceil(wait_s)} s.",
        headers={hdrs.RETRY_AFTER: str(math.ceil(wait_s))},
    )
