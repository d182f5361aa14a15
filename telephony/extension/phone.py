"""The phone's process: it does as standard input says, and hangs up and unregisters when that closes."""

import math
import os
import pickle
import signal
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

import pjsua2 as pj

from telephony.extension import phone_config, wire
from telephony.extension.phone_call import Call, Handset, Tell

POLL_MS = 10
FAREWELL_S = 2.0
# A PBX bans an address that keeps trying a wrong password.
REFUSED_RETRY_S = 300


def _host(source: str) -> str:
    return source.rpartition(":")[0]


class Library(pj.Endpoint):  # type: ignore[misc]
    def __init__(self, setup: wire.Setup, tell: Tell) -> None:
        super().__init__()
        self._tell = tell
        phone_config.create_quietly(self, setup.proxy.partition(":")[0])
        self.libInit(phone_config.library_config(setup))
        self.audDevManager().setNullDev()
        phone_config.keep_only_g711(self)

    def onRejectedIncomingCall(self, call: pj.OnRejectedIncomingCallParam) -> None:
        if call.statusCode == pj.PJSIP_SC_BUSY_HERE:
            self._tell(wire.Full())


class Phone(pj.Account):  # type: ignore[misc]
    def __init__(self, setup: wire.Setup, tell: Tell) -> None:
        super().__init__()
        self._setup, self._tell = setup, tell
        self._library = Library(setup, tell)
        self._handsets = [Handset(tell) for _ in range(setup.lines)]
        self._calls: dict[str, Call] = {}
        self._dials: dict[str, wire.Dial] = {}  # each waits for a line that a BYE still holds
        self._orders: SimpleQueue[wire.Order | None] = SimpleQueue()
        self._registrar: str | None = None
        self._is_registered = False
        self._retry_at = time.monotonic() + REFUSED_RETRY_S

    def follow(self, orders: Iterator[wire.Order]) -> None:
        """In a thread, so that audio goes on while `run` waits for DNS."""
        for order in orders:
            if not isinstance(order, wire.Sound | wire.Flush):
                self._orders.put(order)
            elif handset := next((one for one in self._handsets if one.call == order.call), None):
                if isinstance(order, wire.Sound):
                    handset.play(order.pcm)
                else:
                    handset.frames.clear()
        self._orders.put(None)

    def run(self) -> None:
        kind = pj.PJSIP_TRANSPORT_TLS if self._setup.ca_file else pj.PJSIP_TRANSPORT_UDP
        try:
            self._library.transportCreate(kind, phone_config.transport_config(self._setup))
        except pj.Error as error:
            self._tell(wire.CannotListen(error.reason))
            return
        self._library.libStart()
        self.create(phone_config.account_config(self._setup))
        while self._obey():
            self._library.libHandleEvents(POLL_MS)
            for dial in list(self._dials.values()):
                self._dial(dial)
            if time.monotonic() > self._retry_at:
                self._retry_at = time.monotonic() + REFUSED_RETRY_S
                with suppress(pj.Error):
                    self.setRegistration(True)
        self._leave()

    def onRegState(self, registration: pj.OnRegStateParam) -> None:
        """PJSIP itself tries again if the registrar is out of reach, but not if it refuses."""
        accepted = registration.code // 100 == 2
        self._is_registered = accepted and self.getInfo().regIsActive
        self._retry_at = math.inf if self._is_registered else time.monotonic() + REFUSED_RETRY_S
        if accepted:
            self._registrar = _host(registration.rdata.srcAddress)
        if self._is_registered or not accepted:
            self._tell(wire.Registration(registration.code))

    def onIncomingCall(self, invite: pj.OnIncomingCallParam) -> None:
        name, source = uuid.uuid4().hex, _host(invite.rdata.srcAddress)
        call = Call(name, self._calls, self._handsets, self._tell, self, invite.callId)
        if source == self._registrar:
            parties = call.getInfo()
            self._tell(wire.Ringing(name, parties.remoteUri, parties.localUri))
        else:
            self._tell(wire.Stranger(source))
            call.hangup(_saying(pj.PJSIP_SC_FORBIDDEN))

    def onIncomingSubscribe(self, request: pj.OnIncomingSubscribeParam) -> None:
        request.code = pj.PJSIP_SC_FORBIDDEN

    def _obey(self) -> bool:
        """False once there will be no more orders."""
        while not self._orders.empty():
            # The far end may have hung up meanwhile.
            with suppress(KeyError, pj.Error):
                match self._orders.get():
                    case None:
                        return False
                    case wire.Dial() as dial:
                        self._dials[dial.call] = dial
                    case wire.Answer(name):
                        self._calls[name].answer(_saying(pj.PJSIP_SC_OK))
                    case wire.HangUp(name) if not self._dials.pop(name, None):
                        self._calls[name].hangup(_saying(pj.PJSIP_SC_BUSY_HERE))
        return True

    def _dial(self, dial: wire.Dial) -> None:
        options, identity, domain = pj.CallOpParam(True), pj.SipHeader(), self._setup.domain
        # From must name the account, or the registrar would not know who calls.
        identity.hName, identity.hValue = (
            ("P-Asserted-Identity", f"<sip:{dial.caller_id}@{domain}>")
            if dial.caller_id
            else ("Privacy", "id")
        )
        options.txOption.headers.append(identity)
        call = Call(dial.call, self._calls, self._handsets, self._tell, self)
        try:
            call.makeCall(f"<sip:{dial.number}@{domain}>", options)
        except pj.Error as error:
            self._calls.pop(dial.call, None)
            if "PJ_ETOOMANY" in error.reason:
                return
            self._tell(wire.Ended(dial.call))
        del self._dials[dial.call]

    def _leave(self) -> None:
        self._library.hangupAllCalls()
        with suppress(pj.Error):
            self.setRegistration(False)
        deadline = time.monotonic() + FAREWELL_S
        while self._is_registered and time.monotonic() < deadline:
            self._library.libHandleEvents(POLL_MS)


def _saying(status: int) -> pj.CallOpParam:
    options = pj.CallOpParam(True)
    options.statusCode = status
    return options


def _orders() -> Iterator[Any]:
    while length := int.from_bytes(sys.stdin.buffer.read(wire.LENGTH_BYTES)):
        yield pickle.loads(sys.stdin.buffer.read(length))


def main() -> None:
    # A service manager may signal every process, while the bot still has calls to drain.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # PJSIP prints on standard output until its log has been set up.
    to_bot = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    news: SimpleQueue[wire.News | None] = SimpleQueue()

    def send_news() -> None:
        with suppress(BrokenPipeError):
            for message in iter(news.get, None):
                to_bot.write(wire.packed(message))
                to_bot.flush()

    (sending := Thread(target=send_news, daemon=True)).start()
    orders = _orders()
    phone = Phone(next(orders), news.put)
    Thread(target=phone.follow, args=[orders], daemon=True).start()
    phone.run()
    news.put(None)
    sending.join()
    # PJSIP aborts if Python frees its objects in the wrong order.
    os._exit(0)


if __name__ == "__main__":
    main()
