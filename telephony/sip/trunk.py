"""Places calls through a carrier, a PBX or a proxy, without Asterisk."""

import contextlib
from collections.abc import AsyncIterator

from aiosipua import SipDigestAuth

from config.errors import TrunkcallError
from telephony import causes
from telephony.rtp.g711 import CODECS
from telephony.sip.attempt import Route
from telephony.sip.line import SipLine
from telephony.sip.outbound import CallRefused, place
from telephony.trunk import SILENT_TRUNK_S, Network, Unanswered, diallable


class SipTrunk:
    """Each call has sockets of its own, so there is nothing to open or close."""

    def __init__(
        self,
        host: str,
        port: int,
        user: str | None = None,
        password: str | None = None,
        *,
        public_host: str | None = None,
        rtp_ports: tuple[int, int] | None = None,
    ) -> None:
        account = SipDigestAuth(user, password or "") if user else None
        codecs = list(CODECS.values())
        self._route = Route(host.strip("[]"), port, account, codecs, SILENT_TRUNK_S, public_host, rtp_ports)

    @contextlib.asynccontextmanager
    async def dial(self, number: str, caller_id: str, ring_s: int) -> AsyncIterator[SipLine]:
        number, caller_id = diallable(number, caller_id)
        async with contextlib.AsyncExitStack() as call:
            try:
                line = await call.enter_async_context(place(self._route, caller_id, number, ring_s))
            except CallRefused as refusal:
                if not refusal.responded:
                    raise causes.silent_trunk() from None
                raise causes.unanswered(refusal.cause, refusal.status, rang=refusal.rang) from None
            except TrunkcallError as error:
                raise Unanswered(Network.TRUNK_DOWN, str(error)) from None
            yield line
