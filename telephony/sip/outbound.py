"""Places a SIP call."""

import contextlib
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager

from aiosipua import SipDigestAuth

from config.errors import TrunkcallError
from telephony.rtp.g711 import CODECS
from telephony.sip.attempt import Attempt, Route
from telephony.sip.line import SipLine
from telephony.udp import resolve

RING_S = 30.0

_ADVICE = {
    401: "check the user name and password",
    403: "check the user name and password",
    404: "check the number dialled",
    407: "check the user name and password",
    408: "check that something answers SIP at that address",
    488: "offer a codec that it speaks",
}


class CallRefused(TrunkcallError):
    """`status` is the final SIP status, or 408 if none came in time. `cause` is its Q.850 cause, if given."""

    def __init__(self, status: int, attempt: Attempt) -> None:
        super().__init__(f"The call failed with SIP status {status}: {_ADVICE.get(status, 'try later')}.")
        self.status = status
        self.cause, self.responded, self.rang = attempt.cause, attempt.responded, attempt.rang


@contextlib.asynccontextmanager
async def place(route: Route, number: str, to: str, ring_s: float) -> AsyncIterator[SipLine]:
    try:
        attempt = Attempt(route, await resolve(route.host, route.port), number, to)
    except (OSError, UnicodeError) as error:
        raise TrunkcallError(f"{route.host} cannot be called ({error}): check the address.") from None
    with contextlib.closing(attempt):
        try:
            if (status := await attempt.ring(ring_s)) < 300:
                yield attempt.line
                return
        finally:
            await attempt.end()
    # Only now, because a response may have come while we were giving up.
    raise CallRefused(status, attempt)


def dial(
    host: str,
    port: int,
    *,
    number: str,
    to: str = "100",
    codec: str = "PCMU",
    username: str | None = None,
    password: str | None = None,
    ring_s: float = RING_S,
) -> AbstractAsyncContextManager[SipLine]:
    """Ring `to` from `number` (empty to withhold it). Leaving hangs up, or cancels if it still rings."""
    if codec not in CODECS:
        raise ValueError(f"The codec must be {' or '.join(CODECS)}.")
    account = SipDigestAuth(username, password or "") if username else None
    return place(Route(host, port, account, [CODECS[codec]], silent_s=ring_s), number, to, ring_s)
