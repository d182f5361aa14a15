"""Reading and building SIP messages, on aiosipua's parser. No I/O."""

import re
from urllib.parse import unquote

from aiosipua import SipDigestAuth, SipMessage, SipRequest, SipResponse, generate_tag
from aiosipua.auth import answer_challenge

from telephony.caller_id import caller_number

ALLOW = "INVITE, ACK, CANCEL, BYE, OPTIONS, UPDATE"
SDP = "application/sdp"

_REASONS = {
    200: "OK",
    405: "Method Not Allowed",
    420: "Bad Extension",
    481: "Call/Transaction Does Not Exist",
    482: "Loop Detected",
    488: "Not Acceptable Here",
    500: "Server Internal Error",
    503: "Service Unavailable",
}
_URI = re.compile(r"<([^<>]*)>[^<>]*$")
_USER = re.compile(r"(?:sips?:(?=.*@)|tel:)([^@;]*)", re.IGNORECASE)
_Q850 = re.compile(r"Q\.850\s*;[^,]*?\bcause\s*=\s*([0-9]{1,3})", re.IGNORECASE)


def parse(data: bytes) -> SipRequest | SipResponse | None:
    """None unless the message has every header that the rest of this package reads."""
    try:
        message = SipMessage.parse(data)
        whole = len(message.body) >= message.content_length
        cseq = message.cseq
        if not (whole and cseq and message.via and message.call_id and message.from_addr and message.to_addr):
            return None
    except ValueError:
        return None
    return None if isinstance(message, SipRequest) and message.method != cseq.method else message


def header(message: SipMessage, name: str) -> str:
    return message.get_header(name) or ""


def sequence(message: SipMessage) -> int:
    return cseq.seq if (cseq := message.cseq) else 0


def to_tag(message: SipMessage) -> str:
    return (to.tag or "") if (to := message.to_addr) else ""


def uri_in(value: str) -> str:
    """The URI of a From, To or Contact, verbatim: aiosipua rewrites `tel:` URIs into nonsense."""
    return match[1] if (match := _URI.search(value)) else value.partition(";")[0].strip()


def number_in(value: str) -> str:
    return caller_number(unquote(match[1])) if (match := _USER.match(uri_in(value))) else ""


def q850_cause(response: SipResponse) -> int | None:
    """The telephone network's own reason, which a gateway may pass on (RFC 6432)."""
    return int(match[1]) if (match := _Q850.search(",".join(response.get_header_values("Reason")))) else None


def credentials(
    account: SipDigestAuth | None, request: SipRequest, response: SipResponse | None
) -> tuple[str, str] | None:
    """The header with which to repeat the request, if the response is a challenge that we can meet."""
    if account and response and response.status_code in (401, 407):
        return answer_challenge(account, response, response.status_code, request.method, request.uri)
    return None


def attach_sdp(message: SipMessage, description: str) -> None:
    message.content_type = SDP
    message.text = description


def response_to(request: SipRequest, status: int, tag: str | None = None) -> SipResponse:
    response = SipResponse(status_code=status, reason_phrase=_REASONS[status])
    for name in ("Via", "Record-Route", "From", "To", "Call-ID", "CSeq"):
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
