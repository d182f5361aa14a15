"""Offer and answer (RFC 3264) for one G.711 stream with keys. No I/O."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address

from aiosipua import MediaDescription, parse_sdp

from speech.audio import RATE_HZ
from telephony.rtp.formats import OFFERED_KEY_TYPE, Formats
from telephony.rtp.g711 import CODECS, Codec
from telephony.udp import Address

_KEY_ENCODING = "telephone-event"
_MIRRORED = {"sendrecv": "sendrecv", "sendonly": "recvonly", "recvonly": "sendonly", "inactive": "inactive"}


class Unacceptable(Exception):
    """The description is malformed, or has no stream that we can speak."""


@dataclass(frozen=True, slots=True)
class RemoteMedia:
    address: Address
    formats: Formats
    direction: str
    # An answer repeats every stream of the offer, in order, with port 0 for those it declines.
    declined_before: tuple[str, ...]
    declined_after: tuple[str, ...]

    @property
    def listening(self) -> bool:
        """False on hold, which older phones signal with the address 0.0.0.0."""
        return self.direction in ("sendrecv", "recvonly") and not ip_address(self.address[0]).is_unspecified


def _formats(stream: MediaDescription) -> Formats | None:
    if stream.media != "audio" or stream.proto != "RTP/AVP" or not 0 < stream.port < 65536:
        return None
    usable = [
        codec
        for codec in stream.codecs
        if codec.clock_rate == RATE_HZ and codec.channels in (None, 1) and 0 <= codec.payload_type < 128
    ]
    key_type = next((c.payload_type for c in usable if c.encoding_name.lower() == _KEY_ENCODING), None)
    for offered in usable:
        if codec := CODECS.get(offered.encoding_name.upper()):
            return Formats(codec, offered.payload_type, key_type)
    return None


def read(text: str) -> RemoteMedia:
    """The first stream we can speak, with the codec that the far end prefers."""
    try:
        session = parse_sdp(text)
        declined = [f"m={m.media} 0 {m.proto} {' '.join(m.formats)}" for m in session.media]
        for index, stream in enumerate(session.media):
            connection = stream.connection or session.connection
            if connection and (formats := _formats(stream)):
                # A host name is refused: sending to it would block the event loop on DNS.
                if (host := ip_address(connection.address.partition("%")[0])).is_multicast:
                    break
                stated = (d for level in (stream, session) for d in _MIRRORED if d in level.attributes)
                before, after = tuple(declined[:index]), tuple(declined[index + 1 :])
                return RemoteMedia((str(host), stream.port), formats, next(stated, "sendrecv"), before, after)
    except ValueError:
        raise Unacceptable from None
    raise Unacceptable


class LocalMedia:
    """Writes our side. Its version goes up only when the description changes."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._session_id = secrets.randbits(31)
        self._version = 0
        self._streams: list[str] = []

    def offer(self, codecs: Sequence[Codec]) -> str:
        names = {codec.payload_type: codec.name for codec in codecs}
        return self._describe(self._audio(names, OFFERED_KEY_TYPE, "sendrecv"))

    def answer(self, remote: RemoteMedia, direction: str | None = None) -> str:
        formats = remote.formats
        names = {formats.audio_type: formats.codec.name}
        audio = self._audio(names, formats.key_type, direction or _MIRRORED[remote.direction])
        return self._describe([*remote.declined_before, *audio, *remote.declined_after])

    def _audio(self, names: dict[int, str], key_type: int | None, direction: str) -> list[str]:
        keys = {} if key_type is None else {key_type: _KEY_ENCODING}
        return [
            f"m=audio {self._address[1]} RTP/AVP {' '.join(map(str, names | keys))}",
            *(f"a=rtpmap:{number} {name}/{RATE_HZ}" for number, name in (names | keys).items()),
            *(f"a=fmtp:{number} 0-15" for number in keys),
            "a=ptime:20",
            f"a={direction}",
        ]

    def _describe(self, streams: list[str]) -> str:
        self._version += streams != self._streams
        self._streams = streams
        host = self._address[0]
        network = f"IN {'IP6' if ':' in host else 'IP4'} {host}"
        origin = f"o=- {self._session_id} {self._version} {network}"
        return "\r\n".join(["v=0", origin, "s=-", f"c={network}", "t=0 0", *streams, ""])
