"""One call and its audio, inside the phone's process."""

from collections import deque
from collections.abc import Callable

import pjsua2 as pj

from telephony.extension import wire

RATE_HZ = 8000
FRAME_MS = 20
FRAME_BYTES = 2 * RATE_HZ * FRAME_MS // 1000

Tell = Callable[[wire.News], None]


class Handset(pj.AudioMediaPort):  # type: ignore[misc]
    """The audio of one line. It outlives its calls, since PJSIP's clock may still use a port once removed."""

    def __init__(self, tell: Tell) -> None:
        super().__init__()
        self.call: str | None = None
        self.frames: deque[bytes] = deque()
        self._tell = tell
        audio = pj.MediaFormatAudio()
        audio.init(pj.PJMEDIA_FORMAT_L16, RATE_HZ, 1, 1000 * FRAME_MS, 16)
        self.createPort("handset", audio)

    def play(self, pcm: bytes) -> None:
        self.frames.extend(pcm[at : at + FRAME_BYTES] for at in range(0, len(pcm), FRAME_BYTES))

    def onFrameRequested(self, frame: pj.MediaFrame) -> None:
        try:
            pcm = self.frames.popleft()
        except IndexError:
            pcm = b""
        frame.type = pj.PJMEDIA_FRAME_TYPE_AUDIO
        frame.buf = pj.ByteVector(pcm.ljust(FRAME_BYTES, b"\0"))

    def onFrameReceived(self, frame: pj.MediaFrame) -> None:
        if (call := self.call) and frame.size:
            self._tell(wire.Sound(call, bytes(frame.buf)))


class Call(pj.Call):  # type: ignore[misc]
    """Only `calls` may hold it: one that is freed late hangs up whichever call has its line by then."""

    def __init__(
        self,
        name: str,
        calls: dict[str, "Call"],
        handsets: list[Handset],
        tell: Tell,
        account: pj.Account,
        line: int = pj.PJSUA_INVALID_ID,
    ) -> None:
        super().__init__(account, line)
        self._name, self._calls, self._handsets, self._tell = name, calls, handsets, tell
        calls[name] = self

    def onCallState(self, change: pj.OnCallStateParam) -> None:
        self.onCallTsxState(change)
        state, handset = self.getInfo().state, self._handsets[self.getId()]
        if state == pj.PJSIP_INV_STATE_CONFIRMED:
            handset.call = self._name
            self._tell(wire.Connected(self._name))
        elif state == pj.PJSIP_INV_STATE_DISCONNECTED:
            handset.call = None
            handset.frames.clear()
            self._calls.pop(self._name, None)
            self._tell(wire.Ended(self._name))

    def onCallTsxState(self, change: pj.OnCallTsxStateParam) -> None:
        step = change.e.body.tsxState
        if (step.type, step.tsx.role, step.tsx.method) == (
            pj.PJSIP_EVENT_RX_MSG,
            pj.PJSIP_ROLE_UAC,
            "INVITE",
        ):
            self._tell(wire.Response(self._name, step.src.rdata.wholeMsg))

    def onCallMediaState(self, _: object) -> None:
        """Also after each re-INVITE, which makes a new stream."""
        info = self.getInfo()  # its members point into it, so it must be kept while they are read
        for stream in info.media:
            if stream.type == pj.PJMEDIA_TYPE_AUDIO and stream.audioConfSlot != pj.PJSUA_INVALID_ID:
                audio, handset = self.getAudioMedia(stream.index), self._handsets[self.getId()]
                audio.startTransmit(handset)
                handset.startTransmit(audio)

    def onDtmfDigit(self, press: pj.OnDtmfDigitParam) -> None:
        self._tell(wire.Key(self._name, press.digit))

    def onCallTransferRequest(self, request: pj.OnCallTransferRequestParam) -> None:
        """Left to itself, PJSIP would ring any number that the far end named, at the operator's cost."""
        request.statusCode = pj.PJSIP_SC_DECLINE

    def onCallReplaceRequest(self, request: pj.OnCallReplaceRequestParam) -> None:
        request.statusCode = pj.PJSIP_SC_DECLINE
