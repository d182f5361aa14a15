"""The far end of a trunk: SIPp callees, and a light one in Python that notes every call."""

import asyncio
import contextlib
import socket
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
from aiosipua import SipRequest, create_dialog_from_request

from telephony.rtp.g711 import PCMU
from telephony.sip import messages, sdp
from telephony.sip.headers import number_in
from telephony.trunk import Unanswered
from telephony.udp import UdpSocket
from tests.support.asterisk import BOOT_S, sipp_command

HOST = "127.0.0.1"
CALLER_ID = "+911401234567"
# SIPp goes by the last three digits alone, so any number of leads can share a behaviour.
NUMBERS = {
    "answer": "+919800000200",
    "voicemail": "+919800000201",
    "early_media": "+919800000183",  # plays a recording without answering, until cancelled
    "ring_out": "+919800000180",
    "busy": "+919800000486",
    "reject": "+919800000603",
    "invalid": "+919800000404",
    "congestion": "+919800000503",
    "switched_off": "+919800000480",
    "forbidden": "+919800000403",
}
_TRAILING_SILENCE = PCMU.silence * 50 * 60
_SDP = """Content-Type: application/sdp
Content-Length: [len]

v=0
o=- 1 1 IN IP4 [local_ip]
s=-
c=IN IP4 [media_ip]
t=0 0
m=audio [rtpstream_audio_port] RTP/AVP 0 101
a=rtpmap:0 PCMU/8000
a=rtpmap:101 telephone-event/8000"""


def _send(status, *, to="[last_To:];tag=[call_number]", cseq="[last_CSeq:]", body="Content-Length: 0"):
    repeated = ' retrans="500"' if body == _SDP and status == 200 else ""
    return f"""<send{repeated}><![CDATA[
SIP/2.0 {status} Status
[last_Via:]
[last_From:]
{to}
[last_Call-ID:]
{cseq}
Contact: <sip:[local_ip]:[local_port]>
{body}
]]></send>"""


def _steps(name):
    ack, play = '<recv request="ACK"/>', f'<nop><action><exec rtp_stream="{name}.ulaw,1,0"/></action></nop>'
    cancelled = [
        '<recv request="CANCEL"/>',
        _send(200),
        _send(487, cseq="CSeq: [last_cseq_number] INVITE"),
        ack,
    ]
    match name:
        case "answer" | "voicemail":
            bye = ['<recv request="BYE"/>', _send(200, to="[last_To:]")]
            return [_send(180), _send(200, body=_SDP), ack, play, *bye]
        case "early_media":
            return [_send(183, body=_SDP), play, *cancelled]
        case "ring_out":
            return [_send(180), *cancelled]
    return [_send(int(NUMBERS[name][-3:])), ack]


def _scenario():
    parts = ['<?xml version="1.0"?>', '<scenario name="callees">', '<recv request="INVITE"><action>']
    for name, number in NUMBERS.items():
        parts.append(f'<ereg regexp="{number[-3:]}@" search_in="hdr" header="To:" assign_to="{name}"/>')
    parts += ["</action></recv>", _send(100, to="[last_To:]")]
    parts += [f'<nop test="{name}" next="{name}"/>' for name in NUMBERS]
    parts.append('<nop next="invalid"/>')
    for name in NUMBERS:
        parts += [f'<label id="{name}"/>', *_steps(name), '<nop next="end"/>']
    return "\n".join([*parts, '<label id="end"/>', "<nop/>", "</scenario>"])


async def outcome(trunk, number, ring_s=30, caller_id=CALLER_ID):
    """What the network did, or "answered". An answered call is hung up at once."""
    try:
        async with trunk.dial(number, caller_id, ring_s):
            return "answered"
    except Unanswered as unanswered:
        return unanswered.network


def carrier_at(port):
    """The `env` of `run_asterisk` that makes `PJSIP/{number}@trunk` lead to callees on that port."""
    return {"ASTERISK_TRUNK_HOST": f"{HOST}:{port}"}


@contextlib.contextmanager
def sipp_callees(**recordings):
    """Gives the SIP port of one SIPp that behaves as `NUMBERS` says.

    `answer`, `voicemail` and `early_media` each take raw µ-law, which is played once and followed by silence.
    """
    command = sipp_command()
    with socket.socket(type=socket.SOCK_DGRAM) as free:
        free.bind((HOST, 0))
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="sipp-") as folder, tempfile.TemporaryFile() as errors:
        Path(folder, "callees.xml").write_text(_scenario())
        for name in ("answer", "voicemail", "early_media"):
            Path(folder, f"{name}.ulaw").write_bytes(recordings.get(name, b"") + _TRAILING_SILENCE)
        options = f"-sf callees.xml -nostdin -i {HOST} -mi {HOST} -p {port} -min_rtp_port 8000 -ci {HOST}"
        sipp = psutil.Popen(
            [*command, *options.split()], cwd=folder, stdout=subprocess.DEVNULL, stderr=errors
        )
        try:
            deadline = time.monotonic() + BOOT_S
            while sipp.poll() is None and port not in {link.laddr.port for link in sipp.net_connections()}:
                assert time.monotonic() < deadline
                time.sleep(0.02)
            errors.seek(0)
            assert sipp.poll() is None, errors.read().decode()
            yield port
        finally:
            sipp.kill()
            sipp.wait()


@dataclass
class Rung:
    """One call, however often its INVITE was repeated. Times are `time.time()`."""

    number: str
    invite: SipRequest
    peer: tuple[str, int]
    at: float
    ended_at: float | None = None


class Callee:
    """`async with Callee(...) as callee` listens on `callee.port`, and lists each call in `callee.calls`.

    `status(number)` gives the SIP status that follows `ring_s` of ringing; by default, the number's last
    three digits. One under 200 is sent at once and lasts until a CANCEL. 200 answers in silence, and hangs up
    after `talk_s` if that is set. None ignores the call, as a dead trunk does.
    `headers` go on every response.
    """

    def __init__(self, status=lambda number: int(number[-3:]), *, ring_s=0, talk_s=None, headers=None):
        self.status, self.ring_s, self.talk_s, self.headers = status, ring_s, talk_s, headers or {}
        self._calls, self._timers, self._responses = {}, {}, {}

    @property
    def calls(self):
        return list(self._calls.values())

    async def __aenter__(self):
        self._sip = UdpSocket((HOST, 0), self._on_packet, 9999)
        self._rtp = UdpSocket((HOST, 0), lambda *packet: None, 9999)
        self.port = self._sip.port
        return self

    async def __aexit__(self, *exception):
        for timer in self._timers.values():
            timer.cancel()
        self._sip.close()
        self._rtp.close()

    def _on_packet(self, data, peer):
        request = messages.parse(data)
        if not isinstance(request, SipRequest) or request.method == "ACK":
            return
        call = self._calls.get(request.call_id)
        if request.method != "INVITE":
            self._respond(request, 200, peer)
            if call and request.method == "BYE":
                self._end(call)
            elif call and request.method == "CANCEL" and self._responses[request.call_id] < 200:
                self._decide(call, 487)
        elif call:
            self._respond(request, self._responses[request.call_id], peer)
        else:
            number = number_in(request.uri)
            call = self._calls[request.call_id] = Rung(number, request, peer, time.time())
            if (status := self.status(number) or 0) >= 200 and self.ring_s:
                self._decide(call, 180)
                self._later(call, self.ring_s, self._decide, status)
            else:
                self._decide(call, status)

    def _decide(self, call, status):
        self._responses[call.invite.call_id] = status
        self._respond(call.invite, status, call.peer)
        if status >= 300:
            self._end(call)
        elif status == 200 and self.talk_s is not None:
            self._later(call, self.talk_s, self.hang_up)

    def hang_up(self, call):
        dialog = create_dialog_from_request(call.invite)
        dialog.local_tag = "callee"
        self._sip.send(bytes(dialog.create_request("BYE", via_host=HOST, via_port=self.port)), call.peer)
        self._end(call)

    def _end(self, call):
        call.ended_at = call.ended_at or time.time()
        if timer := self._timers.pop(call.invite.call_id, None):
            timer.cancel()

    def _later(self, call, seconds, step, *arguments):
        loop = asyncio.get_running_loop()
        self._timers[call.invite.call_id] = loop.call_later(seconds, step, call, *arguments)

    def _respond(self, request, status, peer):
        if not status:
            return
        response = messages.response_to(request, 200, "callee")
        response.status_code = status
        for name, value in {"Contact": f"<sip:callee@{HOST}:{self.port}>", **self.headers}.items():
            response.set_header(name, value)
        if request.method == "INVITE" and status == 200:
            messages.attach_sdp(response, sdp.LocalMedia((HOST, self._rtp.port)).offer([PCMU]))
        self._sip.send(bytes(response), peer)
