"""One phone in Asterisk: its channel, a media channel of ours and their bridge, from set-up to clean-up."""

import asyncio
import contextlib
import enum
import re
import uuid
from functools import partial

import structlog

from telephony.ari.capabilities import Transport
from telephony.ari.client import AriClient, AriError, Json
from telephony.ari.media import Media, over_rtp, over_websocket
from telephony.inbox import Inbox
from telephony.line import KeyPress
from telephony.rtp.formats import KEYS

log = structlog.get_logger()

EVENT_WAIT_S = 5.0


class Ending(enum.Enum):
    LEFT = enum.auto()
    HANG_UP = enum.auto()
    # We cannot serve the caller, so the dialplan's overflow gets the chance.
    SEND_ON = enum.auto()


def new_id(app: str, kind: str) -> str:
    return f"{app}-{kind}-{uuid.uuid4().hex}"


def is_ours(app: str, resource_id: str) -> bool:
    """Whether a process of this application made the channel or bridge. The id outlives the process."""
    return re.fullmatch(rf"{re.escape(app)}-(media|bridge|callee)-[0-9a-f]{{32}}", resource_id) is not None


class Leg:
    """A caller's. `DialledLeg` is that of a phone we ring."""

    # Set once `ready` has been True.
    media: Media

    def __init__(self, client: AriClient, channel_id: str) -> None:
        self.id = channel_id
        self.media_id = new_id(client.app, "media")
        self.bridge_id = new_id(client.app, "bridge")
        self.inbox = Inbox()
        self.ending: Ending | None = None
        # The leg that is hung up when this one ends.
        self.partner: Leg | None = None
        self.transferred = False
        self.cleaned_up = asyncio.Event()
        self._client = client
        self._closers = contextlib.ExitStack()
        self._answered = False
        self._in_bridge = self.bridge_id
        self._entered: dict[str, asyncio.Event] = {}
        self._media_started = asyncio.Event()
        self._settled = asyncio.Event()
        self._line_over = asyncio.Event()
        self._ended = asyncio.Event()

    def on_event(self, kind: str, channel_id: str, event: Json) -> None:
        from_phone = channel_id == self.id
        in_bridge = event.get("bridge", {}).get("id") == self._in_bridge
        if self.transferred and not from_phone:
            return
        if kind == "ChannelDtmfReceived" and from_phone and event["digit"] in set(KEYS):
            self.inbox.put(KeyPress(event["digit"]))
        elif kind == "StasisStart" and not from_phone:
            self._media_started.set()
        elif kind == "ChannelEnteredBridge" and in_bridge and channel_id in self._entered:
            self._entered[channel_id].set()
        elif kind == "ChannelLeftBridge" and in_bridge:
            self.end(Ending.HANG_UP if self.transferred else Ending.SEND_ON)
        elif kind in ("StasisEnd", "ChannelDestroyed") and from_phone:
            self.end(Ending.LEFT)
        elif kind in ("StasisEnd", "ChannelDestroyed"):
            self._on_media_lost()

    def on_disconnect(self) -> None:
        """Audio goes on without the event socket, and so does the call."""

    def end(self, ending: Ending) -> None:
        """The first reason stands, except that a caller who has left is no longer ours to touch."""
        if self.ending is None or ending is Ending.LEFT:
            self.ending = ending
        self._close_line()
        for event in (self._ended, self._settled, self._media_started, *self._entered.values()):
            event.set()
        partner, self.partner = self.partner, None
        if partner:
            partner.end(Ending.HANG_UP)

    def lose(self, reason: str, ending: Ending = Ending.SEND_ON) -> None:
        """End it for a fault."""
        if not self.ending:
            log.warning("ari call lost", channel=self.id, reason=reason)
        self.end(ending)

    def shut_down(self) -> None:
        self.end(Ending.HANG_UP if self._answered else Ending.SEND_ON)

    def hand_to(self, partner: "Leg") -> None:
        """The bot leaves, and the call lasts until one of the two does."""
        self.partner, self.transferred = partner, True
        self._close_line()

    async def ready(self) -> bool:
        """Wait until the phone is answered and audio flows. False if the leg ended unanswered."""
        await self._settled.wait()
        return self._answered

    async def enter(self, bridge_id: str, *others: str) -> None:
        """Move the phone to a bridge, and wait until it is there: audio played sooner would be lost."""
        if self.ending:
            return
        self._in_bridge = bridge_id
        self._entered = {channel_id: asyncio.Event() for channel_id in (self.id, *others)}
        await self._client.post(
            "bridges",
            bridge_id,
            "addChannel",
            channel=",".join(self._entered),
            # Or a re-INVITE would replace our caller id with the media channel's, which is blank.
            inhibitConnectedLineUpdates="true",
        )
        async with asyncio.timeout(EVENT_WAIT_S):
            for entered in self._entered.values():
                await entered.wait()

    async def run(self, transport: Transport, ports: tuple[int, int] | None) -> None:
        """A hang-up never cancels the set-up: a request cut short could make a channel after the clean-up."""
        if transport == "websocket":
            opening = over_websocket(self._client, self.media_id, self.inbox, self._on_media_lost)
        else:
            opening = over_rtp(self._client, self.media_id, self.inbox, ports)
        async with contextlib.AsyncExitStack() as resources:
            try:
                self.media = await resources.enter_async_context(opening)
                self._closers.callback(self.media.close)
                await self._connect()
                await self._hold()
                if not self.ending:
                    await self._client.delete("channels", self.media_id)
                    await self._ended.wait()
            except (AriError, OSError) as error:
                if not self.ending:
                    reason = str(error) or "Asterisk sent no event"
                    log.warning("ari call could not be set up", channel=self.id, reason=reason)
            finally:
                self.end(Ending.SEND_ON)
                await self._clean_up()

    async def _connect(self) -> None:
        """The phone comes last: a caller we cannot serve is still ringing, and a callee was never rung."""
        # Without these two flags Asterisk may bridge the RTP natively, and report no keys.
        await self._client.post("bridges", self.bridge_id, type="mixing,dtmf_events,proxy_media")
        async with asyncio.timeout(EVENT_WAIT_S):
            await self._media_started.wait()
        if not self.ending:
            await self._reach_phone()
        await self.enter(self.bridge_id, self.media_id)
        self._answered |= not self.ending
        self._settled.set()

    async def _reach_phone(self) -> None:
        await self._client.post("channels", self.id, "answer")

    async def _hold(self) -> None:
        """Lasts while the bot is on the line."""
        await self._line_over.wait()

    def _close_line(self) -> None:
        self._closers.close()
        self.inbox.close()
        self._line_over.set()

    def _on_media_lost(self) -> None:
        if not self.transferred:
            self.lose("Its audio connection has closed.")

    async def _let_phone_go(self) -> None:
        if self.ending is Ending.HANG_UP:
            await self._client.delete("channels", self.id)
        elif self.ending is Ending.SEND_ON:
            await self._client.send_on(self.id)

    async def _clean_up(self) -> None:
        for step in (
            self._let_phone_go,
            partial(self._client.delete, "channels", self.media_id),
            partial(self._client.delete, "bridges", self.bridge_id),
        ):
            try:
                await step()
            except AriError as error:
                log.warning("ari clean-up failed", channel=self.id, reason=str(error))
                if error.status is None:
                    # Asterisk is out of reach. The reconciliation after the reconnect finishes the job.
                    return
