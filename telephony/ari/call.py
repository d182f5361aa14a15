"""One inbound call in Asterisk: its caller, its media channel and their bridge, from set-up to clean-up."""

import asyncio
import contextlib
import enum
import re
import uuid
from functools import partial

import structlog

from telephony import calls
from telephony.ari.capabilities import Transport
from telephony.ari.client import AriClient, AriError, Json
from telephony.ari.line import AriLine
from telephony.ari.media import Media, over_rtp, over_websocket
from telephony.ari.transfer import PersonLeg
from telephony.caller_id import caller_number
from telephony.inbox import Inbox
from telephony.line import KeyPress, Switchboard
from telephony.rtp.formats import KEYS

log = structlog.get_logger()

EVENT_WAIT_S = 5.0


class Ending(enum.Enum):
    CALLER_LEFT = enum.auto()
    HANG_UP = enum.auto()
    # We cannot serve the caller, so the dialplan's overflow gets the chance.
    SEND_ON = enum.auto()


def is_ours(app: str, resource_id: str) -> bool:
    """Whether a process of this application made the channel or bridge. The id outlives the process."""
    return re.fullmatch(rf"{re.escape(app)}-(media|bridge|person)-[0-9a-f]{{32}}", resource_id) is not None


class Call:
    def __init__(self, client: AriClient, channel: Json) -> None:
        token = uuid.uuid4().hex
        self.caller_id: str = channel["id"]
        self.media_id = f"{client.app}-media-{token}"
        self.bridge_id = f"{client.app}-bridge-{token}"
        self.person = PersonLeg(client, f"{client.app}-person-{token}")
        self.transferred = False
        self._client = client
        self._number = caller_number(channel.get("caller", {}).get("number", ""))
        self._inbox = Inbox()
        self._media: Media | None = None
        self._talking = False
        self._ending: Ending | None = None
        self._ended = asyncio.Event()
        self._media_started = asyncio.Event()
        self._bridged = {self.caller_id: asyncio.Event(), self.media_id: asyncio.Event()}

    @property
    def channel_ids(self) -> tuple[str, str, str]:
        return self.caller_id, self.media_id, self.person.id

    def on_event(self, kind: str, channel_id: str, event: Json) -> None:
        from_caller = channel_id == self.caller_id
        in_our_bridge = event.get("bridge", {}).get("id") == self.bridge_id
        if channel_id == self.person.id:
            self._on_person_event(kind)
        elif self.transferred and not from_caller:
            return
        elif kind == "ChannelDtmfReceived" and from_caller and event["digit"] in set(KEYS):
            self._inbox.put(KeyPress(event["digit"]))
        elif kind == "StasisStart" and not from_caller:
            self._media_started.set()
        elif kind == "ChannelEnteredBridge" and in_our_bridge:
            self._bridged[channel_id].set()
        elif kind == "ChannelLeftBridge" and in_our_bridge:
            self.end(Ending.HANG_UP if self.transferred else Ending.SEND_ON)
        elif kind in ("StasisEnd", "ChannelDestroyed"):
            self.end(Ending.CALLER_LEFT if from_caller else Ending.SEND_ON)

    def _on_person_event(self, kind: str) -> None:
        if kind == "StasisStart":
            self.person.decide(answered=True)
        elif kind in ("StasisEnd", "ChannelDestroyed"):
            self.person.decide(answered=False)
            if self.transferred:
                self.end(Ending.HANG_UP)

    def end(self, ending: Ending) -> None:
        """The first reason stands, except that a caller who has left is no longer ours to touch."""
        if self._ending is None or ending is Ending.CALLER_LEFT:
            self._ending = ending
        if self._media:
            self._media.close()
        self._inbox.close()
        self.person.decide(answered=False)
        for event in (self._ended, self._media_started, *self._bridged.values()):
            event.set()

    def shut_down(self) -> None:
        self.end(Ending.HANG_UP if self._talking else Ending.SEND_ON)

    async def run(
        self, switchboard: Switchboard, transport: Transport, ports: tuple[int, int] | None
    ) -> None:
        """A hang-up never cancels the set-up: a request cut short could make a channel after the clean-up."""
        if transport == "websocket":
            opening = over_websocket(self._client, self.media_id, self._inbox, self._on_media_lost)
        else:
            opening = over_rtp(self._client, self.media_id, self._inbox, ports)
        # The session may outlast the line, to store its outcome; the clean-up does not wait for it.
        async with asyncio.TaskGroup() as tasks, contextlib.AsyncExitStack() as resources:
            try:
                self._media = await resources.enter_async_context(opening)
                await self._connect()
                if not self._ending:
                    self._talking = True
                    line = AriLine(
                        self._number,
                        self._inbox,
                        self._media,
                        partial(self.end, Ending.HANG_UP),
                        self._transfer,
                    )
                    tasks.create_task(self._converse(switchboard, line), name="ari session")
                    await self._ended.wait()
            except (AriError, OSError) as error:
                if not self._ending:
                    reason = str(error) or "Asterisk sent no event"
                    log.warning("ari call could not be set up", channel=self.caller_id, reason=reason)
            finally:
                self.end(Ending.SEND_ON)
                await self._clean_up()

    async def _connect(self) -> None:
        """Answers last, so that a caller we cannot serve reaches the overflow still ringing."""
        # Without these two flags Asterisk may bridge the RTP natively, and report no keys.
        await self._client.post("bridges", self.bridge_id, type="mixing,dtmf_events,proxy_media")
        async with asyncio.timeout(EVENT_WAIT_S):
            await self._media_started.wait()
        if self._ending:
            return
        await self._client.post("channels", self.caller_id, "answer")
        await self._client.post("bridges", self.bridge_id, "addChannel", channel=",".join(self._bridged))
        # Audio played before both have joined would be lost.
        async with asyncio.timeout(EVENT_WAIT_S):
            for joined in self._bridged.values():
                await joined.wait()

    async def _converse(self, switchboard: Switchboard, line: AriLine) -> None:
        try:
            await calls.converse(switchboard, line)
            await line.hang_up()
        finally:
            if not self.transferred:
                self.end(Ending.HANG_UP)

    def _on_media_lost(self) -> None:
        if not self.transferred:
            self.end(Ending.SEND_ON)

    async def _transfer(self, target: str, ring_s: int) -> bool:
        """The person takes the bot's place in the bridge, and the call lasts until one of the two leaves."""
        if self._ending or self.person.rung or not self._media:
            return False
        try:
            if not await self.person.ring(target, ring_s, self._number, self._media):
                return False
            await self._client.post("bridges", self.bridge_id, "addChannel", channel=self.person.id)
            self.transferred = True
            self._media.close()
            self._inbox.close()
            await self._client.delete("channels", self.media_id)
        except AriError as error:
            log.warning("ari transfer failed", reason=str(error))
        return self.transferred

    async def _clean_up(self) -> None:
        steps = [
            partial(self._client.delete, "channels", self.media_id),
            partial(self._client.delete, "bridges", self.bridge_id),
        ]
        if self.person.rung:
            steps.insert(0, partial(self._client.delete, "channels", self.person.id))
        if self._ending is Ending.HANG_UP:
            steps.insert(0, partial(self._client.delete, "channels", self.caller_id))
        elif self._ending is Ending.SEND_ON:
            steps.insert(0, partial(self._client.send_on, self.caller_id))
        for step in steps:
            try:
                await step()
            except AriError as error:
                log.warning("ari clean-up failed", channel=self.caller_id, reason=str(error))
                if error.status is None:
                    # Asterisk is out of reach. The reconciliation after the reconnect finishes the job.
                    return
