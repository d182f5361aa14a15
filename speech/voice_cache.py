"""Sentences as audio, rendered before they are needed. Fixed ones are kept on disk; personal ones never."""

import asyncio
import hashlib
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import structlog

from config.errors import TrunkcallError
from inference.arrays import load_arrays, save_arrays
from inference.pool import IDLE, Pool
from speech.audio import FRAME_BYTES, frame_powers, seconds, to_samples
from speech.tts import Spoken, Synthesizer, Voice

log = structlog.get_logger()

# A piece is due this long before it is played, to cover its rendering and the jobs already running.
_LEAD_S = 0.5
_COMMA = bytes(6 * FRAME_BYTES)
# Callers are told the same times and rates, so personal phrases stay in memory for a while.
_RECENT_PHRASES = 128


class VoiceError(TrunkcallError):
    """No voice could say a sentence."""


class Clip:
    """One sentence of audio, which can be played while it grows."""

    def __init__(self, *, is_costly: bool = False) -> None:
        self.is_costly = is_costly
        self.pcm = b""
        self.powers: list[float] = []  # of each frame
        self.word_ends: list[int] = []
        self.whole = False
        self.failed = False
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

    def add(self, pcm: bytes, word_ends: Iterable[int]) -> None:
        self.word_ends += [len(self.pcm) + end for end in word_ends]
        self.pcm += pcm
        self.powers += frame_powers(to_samples(pcm)).tolist()
        self._wake()

    @contextmanager
    def filling(self) -> Iterator[None]:
        """The clip is whole when the block ends, or has failed if it raises."""
        try:
            yield
            self.whole = True
        except Exception as error:  # noqa: BLE001 - whoever plays the clip gets a VoiceError
            log.error("sentence not rendered", error=type(error).__name__)
        finally:
            self.failed = not self.whole
            self._wake()

    def _wake(self) -> None:
        self._grown.set()
        self._grown.clear()


class VoiceCache:
    def __init__(self, synthesizer: Synthesizer, voice: Voice, pool: Pool, cache_dir: Path) -> None:
        self._synthesizer, self._voice, self._pool = synthesizer, voice, pool
        self._folder = cache_dir / "speech"
        self._others: dict[Voice, VoiceCache] = {}
        self._calls, self._calm = 0, asyncio.Event()
        self._calm.set()
        self._fixed: dict[str, Clip] = {}
        self._recent: dict[str, list[Spoken]] = {}
        self._renders: set[asyncio.Task[None]] = set()

    def in_voice(self, voice: Voice) -> "VoiceCache":
        """The cache of any voice. It is closed with this one."""
        if voice != self._voice and voice not in self._others:
            self._others[voice] = VoiceCache(self._synthesizer, voice, self._pool, self._folder.parent)
            self._others[voice]._calm = self._calm
        return self._others.get(voice, self)

    @contextmanager
    def in_call(self) -> Iterator[None]:
        """Meanwhile a costly voice prepares nothing, as a caller's sentence would wait behind it."""
        self._calls += 1
        self._calm.clear()
        try:
            yield
        finally:
            self._calls -= 1
            if not self._calls:
                self._calm.set()

    def fixed(self, text: str) -> Clip:
        """A sentence that is the same for every caller."""
        if text not in self._fixed:
            clip = self._fixed[text] = Clip(is_costly=self._voice.is_costly)
            if not self._load(text, clip):
                self._start(self._render_fixed(text, clip))
        return self._fixed[text]

    def personal(self, phrases: Sequence[tuple[str, bool]]) -> tuple[Clip, Callable[[], object]]:
        """A sentence for one caller, of phrases that are personal or not, and a function that abandons it."""
        clip = Clip(is_costly=self._voice.is_costly)
        return clip, self._start(self._render_personal(phrases, clip)).cancel

    async def prepare(self, texts: Iterable[str]) -> None:
        """Render fixed sentences one after another, on cores that calls leave idle."""
        for text in texts:
            if self._voice.is_costly:
                await self._calm.wait()
            await self.fixed(text).finished()
            await asyncio.sleep(0)  # reading many from disk must not hold up audio

    async def aclose(self) -> None:
        for other in self._others.values():
            await other.aclose()
        for render in self._renders:
            render.cancel()
        await asyncio.gather(*self._renders, return_exceptions=True)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        render = asyncio.create_task(work)
        self._renders.add(render)
        render.add_done_callback(self._renders.discard)
        return render

    async def _render_fixed(self, text: str, clip: Clip) -> None:
        with clip.filling():
            if self._is_in_our_voice(await self._speak(text, clip)):
                await asyncio.to_thread(self._save, text, clip)
                return
        del self._fixed[text]  # so that the next caller gets another try at the right voice

    async def _render_personal(self, phrases: Sequence[tuple[str, bool]], clip: Clip) -> None:
        with clip.filling():
            for index, (text, is_personal) in enumerate(phrases):
                clip.add(_COMMA if index else b"", ())
                if not is_personal:
                    known = self.fixed(text)
                    known.need(clip.due())
                    await known.finished()
                    clip.add(known.pcm, known.word_ends)
                    continue
                pieces = self._recent.pop(text, [])
                for piece in pieces:
                    clip.add(piece.pcm, piece.word_ends)
                if self._is_in_our_voice(pieces := pieces or await self._speak(text, clip)):
                    self._recent[text] = pieces
                if len(self._recent) > _RECENT_PHRASES:
                    del self._recent[next(iter(self._recent))]

    async def _speak(self, text: str, clip: Clip) -> list[Spoken]:
        source, pieces = self._synthesizer.speak(text, self._voice), []
        while piece := await self._pool.run(lambda: next(source, None), clip.due, self._voice.is_costly):
            pieces.append(piece)
            clip.add(piece.pcm, piece.word_ends)
        return pieces

    def _is_in_our_voice(self, pieces: Sequence[Spoken]) -> bool:
        return {piece.voice for piece in pieces} == {self._voice}

    def _path(self, text: str) -> Path:
        return self._folder / f"{hashlib.sha256(repr((self._voice, text)).encode()).hexdigest()[:32]}.npz"

    def _load(self, text: str, clip: Clip) -> bool:
        if stored := load_arrays(self._path(text), "pcm", "word_ends"):
            clip.add(stored[0].tobytes(), stored[1].tolist())
            clip.whole = True
        return clip.whole

    def _save(self, text: str, clip: Clip) -> None:
        pcm = np.frombuffer(clip.pcm, np.int16)
        save_arrays(self._path(text), pcm=pcm, word_ends=np.array(clip.word_ends, int))
