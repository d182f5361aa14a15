"""The values of From, To, Contact and Via, read verbatim.

aiosipua rewrites `tel:` URIs into nonsense, and loses the tag after a display name that holds a bracket.
"""

import re
from urllib.parse import unquote

from aiosipua.headers import parse_params, parse_via

from telephony.caller_id import caller_number
from telephony.udp import Address

SIP_PORT = 5060

_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_BRACKETED = re.compile(r"[^<]*<([^<>]*)>(.*)")
_USER = re.compile(r"(?:sips?:(?=.*@)|tel:)([^@;]*)", re.IGNORECASE)
_RPORT = re.compile(r";\s*rport\s*(?=;|$)", re.IGNORECASE)


def _split(address: str) -> tuple[str, str]:
    """Its URI and its parameters. Brackets in a quoted display name or parameter mean nothing."""
    if name := _QUOTED.match(address):
        address = address[name.end() :]
    if match := _BRACKETED.match(address):
        return match[1].strip(), match[2]
    uri, _, parameters = address.partition(";")
    return uri.strip(), parameters


def uri_in(address: str) -> str:
    return _split(address)[0]


def tag_in(address: str) -> str:
    return parse_params(_split(address)[1]).get("tag") or ""


def number_in(address: str) -> str:
    return caller_number(unquote(match[1])) if (match := _USER.match(uri_in(address))) else ""


def reply_address(via: str, source: Address) -> Address:
    """Some gateways listen on one port and send from another (RFC 3261, 18.2.2).

    The host is always the source's, whatever Via claims, and so is the port behind NAT or with `rport`.
    """
    hop = parse_via(via)
    port = SIP_PORT if hop.port is None else hop.port
    listens_there = "rport" not in hop.params and hop.host.strip("[]") == source[0] and 0 < port < 65536
    return (source[0], port) if listens_there else source


def stamped(via: str, source: Address) -> str:
    """A request's first Via, with where the request really came from (RFC 3581)."""
    via, asked = _RPORT.subn(f";rport={source[1]}", via, count=1)
    return f"{via};received={source[0]}" if asked or parse_via(via).host.strip("[]") != source[0] else via
