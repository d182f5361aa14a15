"""What the rest of the program knows of a phone call, whichever way it arrived."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass(frozen=True, slots=True)
class Audio:
    """What the far end sent, in order, as 8 kHz mono 16-bit samples. Usually 20 ms."""

    pcm: bytes


@dataclass(frozen=True, slots=True)
class KeyPress:
    key: str


class Line(Protocol):
    """One side of an answered call. After a hang-up from either side, every method returns at once."""

    @property
    def number(self) -> str:
        """The far end's number as the network gave it. Empty if it was withheld."""

    def events(self) -> AsyncIterator[Audio | KeyPress]:
        """Ends when the call does. No audio comes while the far end sends none, so it is no clock."""

    async def play(self, pcm: bytes) -> None:
        """Queue whole 20 ms frames behind what is already queued."""

    async def stop(self) -> float:
        """Drop queued audio; return how many seconds of it went unheard."""

    async def drain(self) -> None:
        """Wait until the last queued frame has been sent, or dropped by `stop`."""

    async def hang_up(self) -> None: ...


@runtime_checkable
class Transferable(Protocol):
    """A line whose caller can be put through to a person."""

    async def transfer(self, target: str, ring_s: int, summary: bytes = b"") -> bool:
        """True once the two are joined, which ends the line. Otherwise the caller is still ours.

        The person first hears `summary` (8 kHz PCM), while the caller still hears ringing.
        """


class Switchboard(Protocol):
    """Takes the inbound calls of every adapter."""

    @property
    def is_open(self) -> bool:
        """False once it is draining, and will take no more calls."""

    def reserve(self) -> bool:
        """Claim room for one call, before it is answered. False means: refuse it."""

    def release(self) -> None:
        """Give the room back. The adapter does so once for each reservation, however the call ended."""

    async def converse(self, line: Line) -> None:
        """Hold the call. When this returns or raises, the adapter hangs up and frees what the line held."""
