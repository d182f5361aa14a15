"""The leg of a phone that we ring: a lead, or the person that a caller is put through to."""

import asyncio
import contextlib

from telephony import causes
from telephony.ari.client import AriClient, AriError, Json
from telephony.ari.leg import Ending, Leg, new_id
from telephony.trunk import SILENT_TRUNK_S, Network, Unanswered

# Asterisk hangs up by itself this long after we last asked it not to, so a killed bot leaves nobody waiting.
LEASE_S = 15.0
_LEASE = "TIMEOUT(absolute)"
# Asterisk stops the ringing by itself this long after we should have.
_RING_MARGIN_S = 1


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


class DialledLeg(Leg):
    def __init__(self, client: AriClient, endpoint: str, caller_id: str, ring_s: int) -> None:
        super().__init__(client, new_id(client.app, "callee"))
        self._endpoint, self._caller_id, self._ring_s = endpoint, caller_id, ring_s
        self._failure: Unanswered | None = Unanswered(
            Network.TRUNK_DOWN, "Asterisk could not set the call up: run `trunkcall doctor`."
        )
        self._rang = False
        self._cause: int | None = None
        self._status: int | None = None
        self._decided = asyncio.Event()

    @property
    def failure(self) -> Unanswered:
        """Why it was not answered. Final once the leg has been cleaned up."""
        return self._failure or causes.unanswered(self._cause, self._status, rang=self._rang)

    def on_event(self, kind: str, channel_id: str, event: Json) -> None:
        if channel_id == self.id and not self._decided.is_set():
            if kind == "Dial":
                self._rang |= event["dialstatus"] in ("RINGING", "PROGRESS", "ANSWER")
            elif kind == "StasisStart":
                self._answered = True
                self._decided.set()
            elif kind == "ChannelDestroyed":
                # Older releases do not report the SIP status.
                self._cause, self._status = event["cause"], event.get("tech_cause")
        super().on_event(kind, channel_id, event)

    def on_disconnect(self) -> None:
        # We would not learn of an answer, and the callee would get silence.
        if not self._answered:
            self.lose("It was ringing when the event socket dropped.", Ending.HANG_UP)

    def end(self, ending: Ending) -> None:
        self._decided.set()
        super().end(ending)

    async def _reach_phone(self) -> None:
        await self._originate()
        silent_s = min(SILENT_TRUNK_S, self._ring_s)
        if await _within(silent_s, self._decided):
            return
        if await self._trunk_is_silent():
            self._failure = causes.silent_trunk()
        elif await _within(self._ring_s - silent_s, self._decided):
            return
        else:
            self._failure = Unanswered(Network.NO_ANSWER)
        self.end(Ending.HANG_UP)

    async def _originate(self) -> None:
        # A redirect would ring a number that nobody has checked, so it goes to a context that is not there.
        variables = {_LEASE: str(self._ring_s + LEASE_S), "FORWARD_CONTEXT": "no-redirects"}
        # From here on the phone may ring, even if the response is lost.
        self._failure = None
        try:
            await self._client.post(
                "channels",
                self.id,
                body={"variables": variables},
                endpoint=self._endpoint,
                app=self._client.app,
                callerId=self._caller_id,
                formats="ulaw,alaw",  # left to itself, Asterisk picks a rate that it cannot bridge to a phone
                timeout=str(self._ring_s + _RING_MARGIN_S),
            )
        except AriError as error:
            if error.status:
                self._failure = Unanswered(
                    Network.TRUNK_DOWN,
                    "Asterisk cannot reach the trunk: check the dial string against `pjsip show endpoints`.",
                )
            raise

    async def _trunk_is_silent(self) -> bool:
        """No event reports a "100 Trying", but PJSIP notes every response on the channel."""
        if self._rang or not self._endpoint.upper().startswith("PJSIP/"):
            return False
        try:
            responders = await self._client.variable(self.id, "HANGUPCAUSE_KEYS()")
        except AriError:
            return False
        return not (responders or self._rang or self._decided.is_set())

    async def _hold(self) -> None:
        while not await _within(LEASE_S / 3, self._line_over):
            await self._lease(LEASE_S)
        if not self.ending:
            # Two people are talking, and need no bot for that.
            await self._lease(0)

    async def _lease(self, seconds: float) -> None:
        with contextlib.suppress(AriError):
            await self._client.post("channels", self.id, "variable", variable=_LEASE, value=str(seconds))

    async def _let_phone_go(self) -> None:
        """It has no dialplan to go on to, and may still be ringing though it is not in the application."""
        await self._client.delete("channels", self.id)
