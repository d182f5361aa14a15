"""Keeps the event socket to Asterisk open, and tells its listener of each event and each break."""

import asyncio
import random
import time
from typing import Protocol

import aiohttp
import structlog

from config.settings import Settings
from telephony.ari.capabilities import Transport, survey
from telephony.ari.client import AriClient, AriError, Json, WebSocket, unless_gone

log = structlog.get_logger()

FIRST_RETRY_S = 0.1
LONGEST_RETRY_S = 5.0
STANDBY_POLL_S = 1.0


class Listener(Protocol):
    async def on_connect(self) -> None:
        """Events may have been missed. New ones wait in the socket until this returns."""

    def on_event(self, channel_id: str, event: Json) -> None: ...
    def on_disconnect(self) -> None: ...

    def on_replaced(self) -> None:
        """Another process has taken the application."""

    def on_silence(self, since: float) -> None:
        """Asterisk has answered nothing since that time."""


class Connection:
    def __init__(self, client: AriClient, settings: Settings, listener: Listener) -> None:
        self.is_up = False
        self.transport: Transport = "rtp"
        self._client, self._settings, self._listener = client, settings, listener
        # An application that has had calls can outlive its client. This one has none, so it exists
        # exactly as long as some process is connected.
        self._presence_app = f"{client.app}-presence"
        self._answered_at = time.monotonic()

    async def run(self) -> None:
        """Until it is cancelled."""
        retry_s, last_reason = FIRST_RETRY_S, ""
        while True:
            began = time.monotonic()
            try:
                await self._serve()
                last_reason = ""
            except AriError as error:
                if str(error) != last_reason:
                    log.warning("ari unavailable", reason=(last_reason := str(error)))
                if error.status is None:
                    self._listener.on_silence(self._answered_at)
            except Exception:
                # Whatever one odd message broke, giving up would end all service.
                log.exception("ari connection failed")
            if time.monotonic() - began > 2 * LONGEST_RETRY_S:
                retry_s = FIRST_RETRY_S
            await asyncio.sleep(retry_s * random.uniform(0.5, 1))
            retry_s = min(2 * retry_s, LONGEST_RETRY_S)

    async def vacancy(self, poll_s: float) -> None:
        """Wait until no process is connected to our application."""
        with unless_gone():
            while True:
                await asyncio.sleep(poll_s)
                await self._client.get("applications", self._presence_app)

    async def _serve(self) -> None:
        version, self.transport = await survey(self._client, self._settings)
        self._answered_at = time.monotonic()
        async with await self._client.open_events(self._presence_app, self._client.app) as socket:
            await self._listener.on_connect()
            self.is_up = True
            log.info("ari connected", version=version, transport=self.transport)
            try:
                replaced = await self._read_events(socket)
            finally:
                self.is_up, self._answered_at = False, time.monotonic()
                self._listener.on_disconnect()
        if replaced:
            # Taking the application straight back would have the two processes end each other's calls.
            log.error("another process uses this TRUNKCALL_ARI_APP; standing by", app=self._client.app)
            self._listener.on_replaced()
            await self.vacancy(STANDBY_POLL_S)
        else:
            log.warning("ari disconnected")

    async def _read_events(self, socket: WebSocket) -> bool:
        """True if another process has taken the application."""
        async for message in socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                event = message.json()
                if event["type"] == "ApplicationReplaced" and event["application"] == self._client.app:
                    return True
                # A Dial event calls the channel that is being rung its peer.
                if channel := event.get("channel") or event.get("peer"):
                    self._listener.on_event(channel["id"], event)
        return False
