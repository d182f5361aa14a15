"""Hands Asterisk's callers to the switchboard, and keeps track of every leg."""

import asyncio
import contextlib
import time
from collections.abc import Coroutine
from typing import Any, Self

import structlog

from config.settings import Settings
from telephony import calls
from telephony.ari.client import AriClient, AriError, Json, unless_gone
from telephony.ari.connection import Connection
from telephony.ari.dialled import DialledLeg
from telephony.ari.leg import Ending, Leg, is_ours
from telephony.ari.line import AriLine
from telephony.ari.reconcile import Repairs, reconcile
from telephony.ari.trunk import AriTrunk
from telephony.caller_id import caller_number
from telephony.line import Switchboard
from telephony.trunk import Network, Trunk, Unanswered

log = structlog.get_logger()

LEAVING_POLL_S = 0.02
LEAVING_S = 2.0
LOST_AFTER_S = 8.0  # with neither audio nor an answer to a request. One request may take 5 s


class AriEndpoint:
    def __init__(self, settings: Settings, switchboard: Switchboard) -> None:
        self._settings = settings
        self._switchboard = switchboard
        self._client = AriClient(settings)
        self._connection = Connection(self._client, settings, self)
        self._legs: set[Leg] = set()
        self._by_channel: dict[str, Leg] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def connected(self) -> bool:
        return self._connection.is_up

    async def __aenter__(self) -> Self:
        await self._client.__aenter__()
        self._connecting = asyncio.create_task(self._connection.run(), name="ari connection")
        return self

    async def __aexit__(self, *exception: object) -> None:
        was_connected, self._connection.is_up = self.connected, False
        try:
            # With the event socket closed, Asterisk itself sends new calls to the overflow.
            self._connecting.cancel()
            for leg in self._legs:
                leg.shut_down()
            await asyncio.wait([self._connecting])
            if was_connected:
                await self._send_on_latecomers()
        finally:
            try:
                await calls.finish(self._tasks)
            finally:
                await self._client.__aexit__()

    def trunk(self, dial_string: str) -> Trunk:
        """`dial_string` is such as "PJSIP/{number}@trunk"."""
        return AriTrunk(dial_string, self._ring)

    async def on_connect(self) -> None:
        repairs = await self._compare()
        for leg, ending in repairs.ended:
            leg.lose("It ended while the event socket was down.", ending)
        for channel_id in repairs.stranded:
            log.warning("ari caller was stranded; sent to the overflow", channel=channel_id)
            await self._client.send_on(channel_id)
        for channel_id in repairs.orphaned_channels:
            await self._client.delete("channels", channel_id)
        for bridge_id in repairs.orphaned_bridges:
            await self._client.delete("bridges", bridge_id)
        for channel in repairs.waiting:
            self._admit(channel, channel["dialplan"].get("app_data", "").split(",")[1:])

    def on_disconnect(self) -> None:
        for leg in self._legs:
            leg.on_disconnect()

    def on_replaced(self) -> None:
        for leg in self._legs:
            # Their events now go to the newcomer, which takes them for the remains of a crash.
            leg.end(Ending.SEND_ON)

    def on_silence(self, since: float) -> None:
        """A machine that has vanished closes no socket, and may never come back to be compared with."""
        for leg in self._legs:
            if time.monotonic() - max(since, leg.inbox.last_put_at) > LOST_AFTER_S and not leg.transferred:
                leg.lose("Asterisk does not answer, and sends no audio.")

    def on_event(self, channel_id: str, event: Json) -> None:
        kind = event["type"]
        if leg := self._by_channel.get(channel_id):
            leg.on_event(kind, channel_id, event)
            if kind == "StasisEnd":
                # The dialplan may bring the same channel back as a new call.
                del self._by_channel[channel_id]
        elif kind == "StasisStart":
            self._admit(event["channel"], event["args"])

    def _admit(self, channel: Json, arguments: list[str]) -> None:
        if is_ours(self._client.app, channel["id"]):
            # A channel whose leg ended while it was being made, or that a dead process rang.
            self._spawn(self._client.delete("channels", channel["id"]))
        elif ",".join(arguments) not in ("", "inbound"):
            log.warning("ari call has unknown Stasis arguments", channel=channel["id"])
            self._spawn(self._client.send_on(channel["id"]))
        elif not self._switchboard.reserve():
            self._spawn(self._client.send_on(channel["id"]))
        else:
            leg = Leg(self._client, channel["id"])
            self._start(leg)
            number = caller_number(channel.get("caller", {}).get("number", ""))
            dialled = caller_number(channel.get("dialplan", {}).get("exten", ""))
            line = AriLine(number, leg, self._ring, dialled)
            self._spawn(self._answer(leg, line)).add_done_callback(lambda _: self._switchboard.release())

    async def _answer(self, leg: Leg, line: AriLine) -> None:
        """The session may outlast the leg, to store its outcome; a transferred leg outlasts the session."""
        try:
            if await leg.ready():
                await calls.converse(self._switchboard, line)
                await line.hang_up()
            await leg.cleaned_up.wait()
        finally:
            leg.end(Ending.HANG_UP)

    def _ring(self, endpoint: str, caller_id: str, ring_s: int) -> DialledLeg:
        if not self.connected:
            raise Unanswered(Network.TRUNK_DOWN, "Asterisk is not connected: run `trunkcall doctor`.")
        self._start(leg := DialledLeg(self._client, endpoint, caller_id, ring_s))
        return leg

    def _start(self, leg: Leg) -> None:
        self._legs.add(leg)
        self._by_channel |= {leg.id: leg, leg.media_id: leg}
        task = self._spawn(leg.run(self._connection.transport, self._settings.rtp_ports))
        task.add_done_callback(lambda _: self._forget(leg))

    def _forget(self, leg: Leg) -> None:
        self._legs.remove(leg)
        for channel_id in (leg.id, leg.media_id):
            if self._by_channel.get(channel_id) is leg:
                del self._by_channel[channel_id]
        leg.cleaned_up.set()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name="ari call")
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("ari call failed", exc_info=error)

    async def _compare(self) -> Repairs:
        # Taken first: a call that ends during the requests must not look like someone else's remains.
        ours = list(self._legs)
        subscribed = []
        with unless_gone():
            subscribed = (await self._client.get("applications", self._client.app))["channel_ids"]
        channels, bridges = await self._client.get("channels"), await self._client.get("bridges")
        return reconcile(self._client.app, ours, subscribed, channels, bridges)

    async def _send_on_latecomers(self) -> None:
        """Asterisk lets calls in until it has noticed that we left, and nobody would answer them."""
        with contextlib.suppress(AriError, TimeoutError):
            async with asyncio.timeout(LEAVING_S):
                await self._connection.vacancy(LEAVING_POLL_S)
            for channel in (await self._compare()).waiting:
                await self._client.send_on(channel["id"])
