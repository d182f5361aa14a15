"""Hands the registrar's calls to the switchboard, and is a `Trunk` for campaigns."""

import asyncio
import contextlib
import uuid
from collections.abc import AsyncIterator
from typing import Self

from config.errors import TrunkcallError
from config.settings import Settings
from telephony import calls
from telephony.complaints import complain
from telephony.extension import wire
from telephony.extension.line import ExtensionLine
from telephony.extension.process import PhoneProcess
from telephony.line import Switchboard
from telephony.sip.headers import number_in
from telephony.sip.transactions import TRANSACTION_S
from telephony.trunk import SILENT_TRUNK_S, Network, Unanswered, diallable


class NotRegistered(TrunkcallError):
    """The registrar would not send us a call."""


class Extension:
    """It opens whether or not the registrar answers, and keeps trying."""

    def __init__(self, settings: Settings, switchboard: Switchboard) -> None:
        self._switchboard = switchboard
        self._phone = PhoneProcess(settings, self._on_news, self._hang_up_all)
        self._lines: dict[str, ExtensionLine] = {}
        self._calls: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._phone.keep_running(), name="extension")
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])
        await calls.finish(self._calls)

    @property
    def connected(self) -> bool:
        return not self._phone.fault

    def check(self) -> None:
        if self._phone.fault:
            raise NotRegistered(self._phone.fault)

    async def registered(self) -> None:
        """Wait for the first attempt to register, and raise if the latest failed."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._phone.tried.wait(), 2 * TRANSACTION_S)
        self.check()

    @contextlib.asynccontextmanager
    async def dial(self, number: str, caller_id: str, ring_s: int) -> AsyncIterator[ExtensionLine]:
        number, caller_id = diallable(number, caller_id)
        if self._phone.fault:
            raise Unanswered(Network.TRUNK_DOWN, self._phone.fault)
        line = self._open_line(uuid.uuid4().hex, number)
        try:
            self._phone.order(wire.Dial(line.call, number, caller_id))
            try:
                async with asyncio.timeout(ring_s):
                    await asyncio.wait_for(line.responded.wait(), SILENT_TRUNK_S)
                    await line.settled.wait()
            except TimeoutError:
                raise line.failure(rang_out=True) from None
            if not line.was_answered:
                raise line.failure(rang_out=False)
            yield line
            await line.hang_up()
        finally:
            self._free(line)

    def _on_news(self, news: wire.News) -> None:
        if isinstance(news, wire.CallNews):
            if line := self._lines.get(news.call):
                line.receive(news)
        elif isinstance(news, wire.Ringing):
            self._on_ringing(news)
        elif isinstance(news, wire.Stranger):
            complain("call from outside the registrar refused", address=news.address)
        elif isinstance(news, wire.Full):
            complain("call to a full extension refused")

    def _on_ringing(self, ringing: wire.Ringing) -> None:
        if not self._switchboard.reserve():
            self._phone.order(wire.HangUp(ringing.call))
            return
        line = self._open_line(ringing.call, number_in(ringing.caller_uri), number_in(ringing.dialled_uri))
        self._phone.order(wire.Answer(line.call))
        call = asyncio.create_task(self._hold(line), name="extension call")
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)

    async def _hold(self, line: ExtensionLine) -> None:
        try:
            await line.settled.wait()
            if line.was_answered:
                await calls.converse(self._switchboard, line)
                await line.hang_up()
        finally:
            self._free(line)
            self._switchboard.release()

    def _open_line(self, call: str, number: str, dialled: str = "") -> ExtensionLine:
        line = self._lines[call] = ExtensionLine(call, self._phone.order, number, dialled)
        return line

    def _free(self, line: ExtensionLine) -> None:
        line.disconnect()
        del self._lines[line.call]

    def _hang_up_all(self) -> None:
        for line in self._lines.values():
            line.disconnect()
