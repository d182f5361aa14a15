"""Answers SIP calls and hands them to the switchboard."""

import asyncio
import errno
from ipaddress import ip_address
from typing import Self

import structlog
from aiosipua import Dialog, SipRequest, generate_tag

from config.errors import TrunkcallError
from config.settings import SettingError, Settings
from telephony import calls
from telephony.complaints import complain
from telephony.line import Switchboard
from telephony.sip import messages, sdp
from telephony.sip.headers import number_in, uri_in
from telephony.sip.line import Path, SipLine
from telephony.sip.transactions import Transactions
from telephony.udp import Address, local_host_towards

log = structlog.get_logger()


def _listening_host(settings: Settings) -> str:
    if settings.sip_host is None:
        if not settings.sip_peers:
            return "127.0.0.1"
        return "0.0.0.0" if any(peer.version == 4 for peer in settings.sip_peers) else "::"
    if not settings.sip_peers and not settings.sip_host.is_loopback:
        raise SettingError(
            "TRUNKCALL_SIP_HOST would let anyone call: list the addresses that may in TRUNKCALL_SIP_PEERS."
        )
    return str(settings.sip_host)


class SipEndpoint:
    def __init__(self, settings: Settings, switchboard: Switchboard) -> None:
        self._settings = settings
        self._switchboard = switchboard
        self.host = _listening_host(settings)
        self.port = settings.sip_port
        self._lines: dict[str, SipLine] = {}
        self._calls: set[asyncio.Task[None]] = set()
        self._closing = False

    async def __aenter__(self) -> Self:
        try:
            self._transactions = Transactions((self.host, self.port), self._on_request, self._admits)
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):
                raise TrunkcallError(
                    f"UDP port {self.port} cannot be used ({error.strerror}): "
                    "set TRUNKCALL_SIP_PORT to a free one."
                ) from None
            raise SettingError(
                f"SIP cannot listen on {self.host} ({error.strerror}): "
                "set TRUNKCALL_SIP_HOST to an address of this machine."
            ) from None
        self.port = self._transactions.port
        log.info("sip listening", host=self.host, port=self.port)
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._closing = True
        try:
            for line in self._lines.values():
                line.disconnect()
            await calls.finish(self._calls)
        finally:
            self._transactions.close()

    def _admits(self, host: str) -> bool:
        address, peers = ip_address(host), self._settings.sip_peers
        if any(address in peer for peer in peers) if peers else address.is_loopback:
            return True
        complain("sip from outside TRUNKCALL_SIP_PEERS ignored", address=host)
        return False

    def _on_request(self, request: SipRequest, peer: Address) -> None:
        reply = self._transactions.reply
        line = self._lines.get(request.call_id or "")
        if line and line.owns(request):
            line.receive(request, peer)
        elif request.method == "ACK":
            return
        elif messages.to_tag(request) or request.method in ("BYE", "UPDATE", "INFO"):
            reply(request, 481, peer)
        elif request.method == "OPTIONS":
            reply(request, 200 if self._switchboard.is_open and not self._closing else 503, peer)
        elif request.method != "INVITE":
            reply(request, 405, peer)
        elif line:
            # The same call has reached us by a second route.
            reply(request, 482, peer)
        elif required := request.get_header_values("Require"):
            response = messages.response_to(request, 420)
            response.set_header("Unsupported", ", ".join(required))
            self._transactions.respond(request, response, peer)
        else:
            self._on_invite(request, peer)

    def _on_invite(self, invite: SipRequest, peer: Address) -> None:
        try:
            offer = sdp.read(invite.text) if invite.body else None
        except sdp.Unacceptable:
            complain("sip offer is malformed or has no common codec", address=peer[0])
            self._transactions.reply(invite, 488, peer)
            return
        if self._closing or not self._switchboard.reserve():
            self._transactions.reply(invite, 503, peer)
            return
        try:
            line = self._open_line(invite, peer)
        except OSError as error:
            self._switchboard.release()
            log.error("no socket for rtp", reason=error.strerror)
            self._transactions.reply(invite, 503, peer)
            return
        self._lines[line.dialog.call_id] = line
        call = asyncio.create_task(self._hold(line), name="sip call")
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        line.accept(invite, peer, offer)

    def _open_line(self, invite: SipRequest, peer: Address) -> SipLine:
        host = local_host_towards(peer) if ip_address(self.host).is_unspecified else self.host
        contact = str(self._settings.sip_public_host or host), self.port
        sender, recipient = messages.header(invite, "From"), messages.header(invite, "To")
        dialog = Dialog(
            call_id=messages.header(invite, "Call-ID"),
            local_tag=generate_tag(),
            remote_tag=messages.from_tag(invite),
            local_uri=uri_in(recipient),
            remote_uri=uri_in(sender),
            route_set=invite.get_header_values("Record-Route"),
            remote_cseq=messages.sequence(invite),
        )
        path = Path(self._transactions, peer, contact, host, self._settings.rtp_ports)
        return SipLine(path, dialog, number_in(sender), number_in(recipient) or number_in(invite.uri))

    async def _hold(self, line: SipLine) -> None:
        try:
            try:
                # Before the ACK the caller may not have our answer, and would miss the greeting.
                if await line.established():
                    await calls.converse(self._switchboard, line)
                await line.hang_up()
            finally:
                self._switchboard.release()
            await line.farewell()
        finally:
            line.disconnect()
            del self._lines[line.dialog.call_id]
