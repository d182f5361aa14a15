"""Speech servers with OpenAI's API, such as a GPU box that serves IndicF5 or a large Whisper."""

import io
import math
import time
import wave
from collections.abc import Iterator
from statistics import fmean
from typing import Any

import av
import httpx2
import soxr
from faster_whisper import decode_audio
from pydantic import BaseModel, HttpUrl, SecretStr, ValidationError

from inference.hub import ModelError
from speech.audio import RATE_HZ, Samples, to_pcm
from speech.stt import UNSCORED, Transcript
from speech.tts import PROBE, Spoken, Voice, at_call_level, trimmed

_UPLOAD_RATE_HZ = 16000
_CONNECT_S = 1.0
_TRANSCRIPT_S = 3.0
_SPEECH_S = 10.0
# After a failure the next engine takes over for this long, so that not every turn waits for a timeout.
_REST_S = 30.0


class _Server:
    def __init__(self, url: HttpUrl | None, key: SecretStr | None, setting: str) -> None:
        if url is None:
            raise ModelError(f"A server is named, but not its address: set {setting}.")
        headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        # No proxy from the environment: a caller's voice goes only where the operator said.
        self._client = httpx2.Client(base_url=str(url), headers=headers, trust_env=False)
        self._setting, self._rests_until = setting, 0.0

    def post(self, path: str, limit_s: float, **content: Any) -> httpx2.Response:
        problem = "it failed a moment ago"
        if time.monotonic() >= self._rests_until:
            try:
                timeout = httpx2.Timeout(limit_s, connect=_CONNECT_S)
                response = self._client.post(path, timeout=timeout, **content)
                if response.is_success:
                    return response
                problem = f"HTTP {response.status_code}"
                is_down = response.is_server_error
            except httpx2.HTTPError as error:
                problem, is_down = type(error).__name__, True
            self._rests_until = time.monotonic() + _REST_S * is_down
        raise ModelError(f"The speech server does not answer ({problem}): check it, and {self._setting}.")


class _Segment(BaseModel):
    avg_logprob: float | None = None


class _Heard(BaseModel):
    text: str
    segments: list[_Segment] | None = None


class ServerRecognizer:
    def __init__(self, url: HttpUrl | None, key: SecretStr | None, model: str, language: str) -> None:
        self._server, self._model, self.language = _Server(url, key, "TRUNKCALL_STT_URL"), model, language

    def transcribe(self, speech: Samples, prompt: str = "", *, timings: bool = False) -> Transcript:
        """It does not time words."""
        began, file = time.perf_counter(), io.BytesIO()
        with wave.open(file, "wb") as recording:
            recording.setparams((1, 2, _UPLOAD_RATE_HZ, 0, "NONE", ""))
            recording.writeframes(to_pcm(soxr.resample(speech, RATE_HZ, _UPLOAD_RATE_HZ)))
        fields = {"model": self._model, "language": self.language, "response_format": "verbose_json"}
        response = self._server.post(
            "audio/transcriptions",
            _TRANSCRIPT_S,
            data=fields | ({"prompt": prompt} if prompt else {}),
            files={"file": ("speech.wav", file.getvalue(), "audio/wav")},
        )
        try:
            heard = _Heard.model_validate_json(response.content)
        except ValidationError:
            raise ModelError("The speech server gave no transcript: check TRUNKCALL_STT_URL.") from None
        scores = [part.avg_logprob for part in heard.segments or () if part.avg_logprob]
        confidence = math.exp(fmean(scores)) if scores else UNSCORED
        return Transcript(heard.text.strip(), confidence, self.language, time.perf_counter() - began)


class ServerSynthesizer:
    """A voice's name is `MODEL:VOICE`."""

    def __init__(self, url: HttpUrl | None, key: SecretStr | None) -> None:
        self._server = _Server(url, key, "TRUNKCALL_TTS_URL")

    def install(self, model: str) -> None:
        list(self.speak(PROBE, Voice(f"server:{model}")))

    def speak(self, text: str, voice: Voice) -> Iterator[Spoken]:
        model, _, speaker = voice.model.rpartition(":")
        asked = {"model": model, "voice": speaker, "input": text, "speed": voice.speed}
        response = self._server.post("audio/speech", _SPEECH_S, json=asked | {"response_format": "wav"})
        try:
            sound = decode_audio(io.BytesIO(response.content), RATE_HZ)
        except (av.FFmpegError, IndexError):
            raise ModelError("The speech server gave no audio: check TRUNKCALL_TTS_URL.") from None
        yield from trimmed([(at_call_level(sound, RATE_HZ), [])], voice, "")
