"""Reading and building SIP messages, on aiosipua's parser. No I/O."""

import logging
import re

from aiosipua import SipDigestAuth, SipMessage, SipRequest, SipResponse, generate_tag
from aiosipua.auth import build_credentials
from aiosipua.headers import parse_auth, stringify_auth

from telephony.rtp.formats import KEYS
from telephony.sip.headers import tag_in

ALLOW = "INVITE, ACK, CANCEL, BYE, OPTIONS, UPDATE, INFO"
SDP = "application/sdp"

_REASONS = {
    200: "OK",
    400: "Bad Request",
    405: "Method Not Allowed",
    420: "Bad Extension",
    481: "Call/Transaction Does Not Exist",
    482: "Loop Detected",
    488: "Not Acceptable Here",
    500: "Server Internal Error",
    503: "Service Unavailable",
}
# For each status that is a challenge: the header that asks, and the one that answers.
_CHALLENGES = {401: ("WWW-Authenticate", "Authorization"), 407: ("Proxy-Authenticate", "Proxy-Authorization")}
_IDENTITY = ("From", "To", "Call-ID", "CSeq")
_ECHOED = ("Via", "Record-Route", *_IDENTITY)
_MOST_ECHOED = 200  # a request makes at most 70 hops (RFC 3261, 8.1.1.6)
_START_LINE = re.compile(rb"SIP/2\.0 [1-6][0-9][0-9]\s|[!-~]+ +\S+ +SIP/2\.0 *\r?\n")
_Q850 = re.compile(r"Q\.850\s*;[^,]{0,200}?\bcause\s*=\s*([0-9]{1,3})", re.IGNORECASE)
_SIGNAL = re.compile(r"Signal[ \t]*=[ \t]*(1[0-5]|[0-9*#A-D])\s", re.IGNORECASE)

# It would warn of every wrong Content-Length, at any rate.
logging.getLogger("aiosipua.message").disabled = True


def parse(data: bytes) -> SipRequest | SipResponse | None:
    """None unless it is SIP 2.0, with every header that this package reads, and few enough to answer."""
    if not _START_LINE.match(data := data.lstrip(b"\r\n")):
        return None
    try:
        message = SipMessage.parse(data)
        is_complete = message.cseq and all(header(message, name) for name in ("Via", *_IDENTITY))
    except ValueError:
        return None
    is_small = sum(len(message.get_header_values(name)) for name in _ECHOED) <= _MOST_ECHOED
    return message if is_complete and is_small else None


def is_sound(message: SipRequest | SipResponse) -> bool:
    """Whether it is whole, and does not contradict itself (RFC 3261, 8.2 and 18.3)."""
    lengths, cseq = message.get_header_values("Content-Length"), message.cseq
    return (
        all(len(message.get_header_values(name)) == 1 for name in _IDENTITY)
        and all(length.lstrip("0") == str(len(message.body) or "") for length in lengths)
        and cseq is not None
        and 0 <= cseq.seq < 1 << 32
        and (isinstance(message, SipResponse) or message.method == cseq.method)
    )


def header(message: SipMessage, name: str) -> str:
    return message.get_header(name) or ""


def sequence(message: SipMessage) -> int:
    return cseq.seq if (cseq := message.cseq) else 0


def to_tag(message: SipMessage) -> str:
    return tag_in(header(message, "To"))


def from_tag(message: SipMessage) -> str:
    return tag_in(header(message, "From"))


def key_in(info: SipRequest) -> str | None:
    """The key that an INFO reports, by its name or by its RFC 4733 code."""
    if "dtmf-relay" not in header(info, "Content-Type").lower() or not (
        match := _SIGNAL.search(info.text + "\n")
    ):
        return None
    return KEYS[int(match[1])] if match[1].isdigit() else match[1].upper()


def q850_cause(response: SipResponse) -> int | None:
    """The telephone network's own reason, which a gateway may pass on (RFC 6432)."""
    return int(match[1]) if (match := _Q850.search(",".join(response.get_header_values("Reason")))) else None


def credentials(
    account: SipDigestAuth | None, request: SipRequest, response: SipResponse | None
) -> tuple[str, str] | None:
    """The header with which to repeat the request, if the response is a challenge that we can meet."""
    if not (account and response and response.status_code in _CHALLENGES):
        return None
    asking, answering = _CHALLENGES[response.status_code]
    # There is one for each algorithm that the server knows (RFC 8760).
    for challenge in response.get_header_values(asking):
        if answer := build_credentials(account, parse_auth(challenge), request.method, request.uri):
            return answering, stringify_auth(answer)
    return None


def attach_sdp(message: SipMessage, description: str) -> None:
    message.content_type = SDP
    message.text = description


def response_to(request: SipRequest, status: int, tag: str | None = None) -> SipResponse:
    response = SipResponse(status_code=status, reason_phrase=_REASONS[status])
    for name in _ECHOED:
        for value in request.get_header_values(name):
            response.add_header(name, value)
    if not to_tag(request):
        response.set_header("To", f"{header(request, 'To')};tag={tag or generate_tag()}")
    response.set_header("Allow", ALLOW)
    return response


def sibling(invite: SipRequest, method: str, to: str) -> SipRequest:
    """The CANCEL of an INVITE, or the ACK of its failure. Both belong to its transaction."""
    request = SipRequest(method=method, uri=invite.uri)
    for name in ("Via", "Max-Forwards", "From", "Call-ID"):
        request.set_header(name, header(invite, name))
    request.set_header("To", to)
    request.set_header("CSeq", f"{sequence(invite)} {method}")
    return request
