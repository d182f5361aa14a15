"""One call of the extension, as the bot sees it."""

import asyncio
from collections.abc import Callable

from aiosipua import SipResponse

from telephony import causes
from telephony.calls import GOODBYE_TAIL_S
from telephony.extension import wire
from telephony.relayed import RelayedLine
from telephony.rtp.formats import KEYS
from telephony.sip import messages
from telephony.trunk import Network, Unanswered


class ExtensionLine(RelayedLine):
    def __init__(
        self, call: str, order: Callable[[wire.Order], None], number: str, dialled: str = ""
    ) -> None:
        super().__init__(lambda pcm: order(wire.Sound(call, pcm)), lambda: order(wire.Flush(call)))
        self.call, self.number, self.dialled = call, number, dialled
        self._order = order
        self.responded = asyncio.Event()
        self.settled = asyncio.Event()
        self.was_answered = False
        self._statuses: list[int] = []
        self._cause: int | None = None

    def receive(self, news: wire.CallNews) -> None:
        match news:
            case wire.Sound(pcm=pcm):
                self.hear(pcm)
            case wire.Key(key=key) if key in KEYS:
                self.press(key)
            case wire.Response(text=text):
                self._note_response(text.encode(errors="replace"))
            case wire.Connected():
                self.was_answered = True
                self.settled.set()
            case wire.Ended():
                self.close()

    async def hang_up(self) -> None:
        try:
            if not self._inbox.closed and not await self.stop():
                await asyncio.sleep(GOODBYE_TAIL_S)
        finally:
            self.disconnect()

    def disconnect(self) -> None:
        """Hang up this instant."""
        if not self._inbox.closed:
            self._order(wire.HangUp(self.call))
            self.close()

    def close(self) -> None:
        super().close()
        self.responded.set()
        self.settled.set()

    def failure(self, *, rang_out: bool) -> Unanswered:
        """Why a call that we placed was not answered."""
        if not self._statuses:
            return causes.silent_trunk()
        if rang_out:
            return Unanswered(Network.NO_ANSWER)
        rang = any(100 < status < 300 for status in self._statuses)
        return causes.unanswered(self._cause, self._statuses[-1], rang=rang)

    def _note_response(self, data: bytes) -> None:
        if isinstance(response := messages.parse(data), SipResponse):
            self._statuses.append(response.status_code)
            self._cause = messages.q850_cause(response)
            self.responded.set()
