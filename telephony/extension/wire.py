"""What the bot and the phone's process tell each other. Whoever starts a call makes up its id, `call`."""

import pickle
from dataclasses import dataclass

LENGTH_BYTES = 4


def packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


@dataclass(frozen=True)
class Setup:
    """The first message to the phone."""

    user: str
    domain: str
    proxy: str  # where every request is sent
    auth_user: str
    password: str
    ca_file: str | None  # with one, SIP goes over TLS and audio over SRTP
    lines: int
    host: str
    port: int
    public_host: str
    rtp_ports: tuple[int, int] | None


@dataclass(frozen=True)
class Dial:
    call: str
    number: str
    caller_id: str


@dataclass(frozen=True)
class Answer:
    call: str


@dataclass(frozen=True)
class HangUp:
    """Also refuses a call as busy, or stops the ringing of one that we placed."""

    call: str


@dataclass(frozen=True)
class Sound:
    """Whole frames: to the phone for playing, and from it as heard."""

    call: str
    pcm: bytes


@dataclass(frozen=True)
class Flush:
    call: str


Order = Dial | Answer | HangUp | Sound | Flush


@dataclass(frozen=True)
class Registration:
    status: int


@dataclass(frozen=True)
class CannotListen:
    reason: str


@dataclass(frozen=True)
class Stranger:
    """A call was refused, as it did not come from the registrar."""

    address: str


@dataclass(frozen=True)
class Full:
    """A call was refused, as every line was taken."""


@dataclass(frozen=True)
class Ringing:
    call: str
    caller_uri: str
    dialled_uri: str


@dataclass(frozen=True)
class Response:
    """To the INVITE of a call that we placed."""

    call: str
    text: str


@dataclass(frozen=True)
class Connected:
    call: str


@dataclass(frozen=True)
class Key:
    call: str
    key: str


@dataclass(frozen=True)
class Ended:
    call: str


CallNews = Response | Connected | Sound | Key | Ended
News = Registration | CannotListen | Stranger | Full | Ringing | CallNews
