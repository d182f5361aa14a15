"""Sentences as audio, rendered before they are needed. Fixed ones are kept on disk; personal ones never."""

import asyncio
import hashlib
import os
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import structlog

from config.errors import TrunkcallError
from inference.pool import IDLE, Pool
from speech.audio import seconds
from speech.tts import Spoken, Synthesizer, Voice

log = structlog.get_logger()

# A piece is due this long before it is played, to cover the time its rendering takes.
_LEAD_S = 0.15


class VoiceError(TrunkcallError):
    """No voice could say a sentence."""


class Clip:
    """One sentence of audio, which can be played while it grows."""

    def __init__(self) -> None:
        self.pcm = b""
        self.word_ends: list[int] = []
        self.whole = False
        self.failed = False
        self.render_s = 0.0
        self._needed_at = IDLE
        self._grown = asyncio.Event()

    def need(self, at: float) -> None:
        """Say when it may start to play, so that its rendering is given the right urgency."""
        self._needed_at = min(self._needed_at, at)

    def due(self) -> float:
        return self._needed_at + seconds(self.pcm) - _LEAD_S

    async def read(self, offset: int) -> bytes:
        """The audio from `offset` on, as soon as there is any. Empty at the end."""
        while len(self.pcm) <= offset and not self.whole:
            if self.failed:
                raise VoiceError("No voice could say a sentence: run `trunkcall doctor`.")
            await self._grown.wait()
        return self.pcm[offset:]

    async def finished(self) -> None:
        while await self.read(len(self.pcm)):
            pass

    def add(self, piece: Spoken) -> None:
        self.word_ends += [len(self.pcm) + end for end in piece.word_ends]
        self.pcm += piece.pcm
        self.render_s += piece.latency_s
        self.wake()

    def wake(self) -> None:
        self._grown.set()
        self._grown.clear()


class VoiceCache:
    def __init__(self, synthesizer: Synthesizer, voice: Voice, pool: Pool, cache_dir: Path) -> None:
        self._synthesizer, self._voice, self._pool = synthesizer, voice, pool
        self._folder = cache_dir / "speech"
        self._fixed: dict[str, Clip] = {}
        self._renders: set[asyncio.Task[None]] = set()

    def fixed(self, text: str) -> Clip:
        """A sentence that is the same for every caller."""
        if text not in self._fixed:
            clip = self._fixed[text] = Clip()
            if not self._load(text, clip):
                self._start(text, clip, keep=True)
        return self._fixed[text]

    def personal(self, text: str) -> tuple[Clip, Callable[[], object]]:
        """A sentence for one caller, and a function that abandons its rendering."""
        clip = Clip()
        return clip, self._start(text, clip, keep=False).cancel

    async def prepare(self, texts: Iterable[str]) -> None:
        """Render fixed sentences one after another, on cores that calls leave idle."""
        for text in texts:
            await self.fixed(text).finished()
            await asyncio.sleep(0)  # reading many from disk must not hold up audio

    async def aclose(self) -> None:
        for render in self._renders:
            render.cancel()
        await asyncio.gather(*self._renders, return_exceptions=True)

    def _start(self, text: str, clip: Clip, *, keep: bool) -> asyncio.Task[None]:
        render = asyncio.create_task(self._render(text, clip, keep=keep))
        self._renders.add(render)
        render.add_done_callback(self._renders.discard)
        return render

    async def _render(self, text: str, clip: Clip, *, keep: bool) -> None:
        voices = set()
        try:
            pieces = self._synthesizer.speak(text, self._voice)
            while piece := await self._pool.run(lambda: next(pieces, None), clip.due):
                voices.add(piece.voice)
                clip.add(piece)
            clip.whole = True
        except Exception as error:  # noqa: BLE001 - whoever plays the clip gets a VoiceError
            log.error("sentence not rendered", error=type(error).__name__)
        finally:
            clip.failed = not clip.whole
            clip.wake()
        if keep and clip.whole and voices == {self._voice}:
            await asyncio.to_thread(self._save, text, clip)
        elif keep:
            del self._fixed[text]  # so that the next caller gets another try at the right voice

    def _path(self, text: str) -> Path:
        return self._folder / f"{hashlib.sha256(repr((self._voice, text)).encode()).hexdigest()[:32]}.npz"

    def _load(self, text: str, clip: Clip) -> bool:
        try:
            with self._path(text).open("rb") as file, np.load(file) as stored:
                clip.pcm, clip.word_ends = stored["pcm"].tobytes(), stored["word_ends"].tolist()
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
            return False
        clip.whole = True
        return True

    def _save(self, text: str, clip: Clip) -> None:
        scratch = self._path(text).with_suffix(f".{os.getpid()}.npz")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            np.savez(scratch, pcm=np.frombuffer(clip.pcm, np.int16), word_ends=np.array(clip.word_ends, int))
            scratch.replace(self._path(text))
        except OSError as error:
            log.warning("voice cache not written", error=error.strerror)
