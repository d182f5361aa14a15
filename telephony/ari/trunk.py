"""Places calls through Asterisk."""

import contextlib
from collections.abc import AsyncIterator

from telephony.ari.leg import Ending
from telephony.ari.line import AriLine, Ring
from telephony.trunk import diallable


class AriTrunk:
    def __init__(self, dial_string: str, ring: Ring) -> None:
        self._dial_string = dial_string
        self._ring = ring

    @contextlib.asynccontextmanager
    async def dial(self, number: str, caller_id: str, ring_s: int) -> AsyncIterator[AriLine]:
        number, caller_id = diallable(number, caller_id)
        leg = self._ring(self._dial_string.replace("{number}", number), caller_id, ring_s)
        try:
            if not await leg.ready():
                await leg.cleaned_up.wait()
                raise leg.failure
            line = AriLine(number, leg, self._ring)
            yield line
            await line.hang_up()
            await leg.cleaned_up.wait()
        finally:
            leg.end(Ending.HANG_UP)
            await leg.cleaned_up.wait()
