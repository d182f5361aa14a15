"""What the dialer knows of placing a call, whichever way it leaves."""

from contextlib import AbstractAsyncContextManager
from enum import StrEnum, auto
from typing import Protocol

from config.errors import TrunkcallError
from telephony.caller_id import caller_number
from telephony.line import Line

# A live trunk says "100 Trying" within 200 ms, and by now an INVITE has been sent five times.
SILENT_TRUNK_S = 8.0


class Network(StrEnum):
    """What the network did. Only `TRUNK_DOWN` promises that the phone did not ring."""

    BUSY = auto()
    REJECTED = auto()
    NO_ANSWER = auto()
    INVALID = auto()
    CONGESTION = auto()
    TRUNK_DOWN = auto()


class Unanswered(TrunkcallError):
    """The message never holds the number, so it may be logged and shown as a campaign's status."""

    def __init__(self, network: Network, message: str = "") -> None:
        super().__init__(message or f"The call was not answered ({network}).")
        self.network = network


class Trunk(Protocol):
    def dial(self, number: str, caller_id: str, ring_s: int) -> AbstractAsyncContextManager[Line]:
        """Enters once answered, never on ringing or early media, or raises `Unanswered`.

        Leaving or cancelling hangs up and frees everything, except that leaving a transferred call waits
        for its two people to finish. An empty `caller_id` is withheld.
        """


def diallable(number: str, caller_id: str) -> tuple[str, str]:
    """Both as digits with an optional plus, which mean nothing else in a dial string or a header."""
    if caller_id and not caller_number(caller_id):
        raise Unanswered(Network.TRUNK_DOWN, "The caller id is not a number: correct TRUNKCALL_CALLER_ID.")
    if not caller_number(number):
        raise Unanswered(
            Network.INVALID, "Only digits and a leading plus can be dialled: correct the number."
        )
    return caller_number(number), caller_number(caller_id)
