"""Plays a reply sentence by sentence. It can stop and resume, and knows how much was heard."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from typing import Any

from config.timing import BargeIn
from speech.audio import FRAME_BYTES, FRAME_S, seconds
from speech.voice_cache import Clip, VoiceError
from telephony.line import Line

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]

_STALL_S = 4.0
COSTLY_STALL_S = 25.0  # for a voice that is slower than speech
_UNRENDERED_GUESS_S = 1.5
# People answer over the last syllables of a question.
_AS_GOOD_AS_HEARD_S = 0.3
# The caller was making a noise for this long before the bot stopped, so those words are said again.
_REWIND_S = 0.3


@dataclass(frozen=True)
class Cue:
    clip: Clip
    notice: bool = False  # if interrupted, it starts over


@dataclass
class _Script:
    cues: list[Cue]
    turn_from: int = 0  # cues before this one belong to an earlier turn
    heard: int = 0
    queued: int = 0  # bytes of the next unheard cue that the line has been given
    sounds_until: float = 0.0
    ends: list[float] = field(default_factory=list)  # when each heard cue was due to end
    finishing: bool = False  # stop at the end of this sentence
    feeder: asyncio.Task[None] | None = None
    sounded: Callable[[], None] | None = None  # until its first audio goes to the line
    more: asyncio.Event | None = None  # while cues are still to come; it is set when some have

    @property
    def playing(self) -> bool:
        return self.feeder is not None and not self.feeder.done()

    def position(self, now: float) -> int:
        """The byte of the next unheard cue that is being sent."""
        return max(0, self.queued - _bytes(max(0, self.sounds_until - now)))

    def all_but_over(self) -> bool:
        if self.more or not (self.playing and self.queued and self.heard == len(self.cues) - 1):
            return False
        clip = self.cues[-1].clip
        return clip.whole and len(clip.pcm) - self.position(time.monotonic()) < _bytes(_AS_GOOD_AS_HEARD_S)


def _bytes(duration_s: float) -> int:
    return round(duration_s / FRAME_S) * FRAME_BYTES


class Playback:
    def __init__(
        self, line: Line, gap_s: float, spawn: Spawn, finished: Callable[[], None], failed: Callable[[], None]
    ) -> None:
        self._line, self._gap, self._spawn = line, bytes(_bytes(gap_s)), spawn
        self._finished, self._failed = finished, failed
        # These differ while a sentence that was replaced is being finished.
        self._script = self._sounding = _Script([])
        self._in_order = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return self._script.playing

    @property
    def heard(self) -> int:
        """How many sentences of the turn the caller has heard, or will have before another can begin."""
        script = self._script
        completing = script.playing and script.queued > 0 and (script.finishing or script.all_but_over())
        return max(0, script.heard + completing - script.turn_from)

    @property
    def heard_by_hang_up(self) -> int:
        """A line that has closed takes the rest of the turn at once, as if it had been played."""
        script, now = self._script, time.monotonic()
        unplayed = sum(end > now + _AS_GOOD_AS_HEARD_S for end in script.ends[script.turn_from :])
        return self.heard - unplayed

    async def finished(self) -> None:
        """Wait until the turn has been played, or cut short."""
        if self._script.feeder:
            await asyncio.wait([self._script.feeder])

    def power(self, now: float) -> float:
        """The power of the frame that is being sent."""
        script = self._sounding
        if now >= script.sounds_until or not script.queued:
            return 0.0
        powers, frame = script.cues[script.heard].clip.powers, script.position(now) // FRAME_BYTES
        return powers[frame] if frame < len(powers) else 0.0

    def say(self, cues: Sequence[Cue], sounded: Callable[[], None], *, more: bool = False) -> None:
        """Play these in place of whatever is left. With `more`, the turn lasts until `add` ends it."""
        if not (self._script.finishing or self._script.all_but_over()):
            self.cut()
        self._script = _Script(list(cues), sounded=sounded, more=asyncio.Event() if more else None)
        self.resume()

    def add(self, cues: Sequence[Cue], *, more: bool) -> None:
        """Lengthen the turn. If it was interrupted, it stays so."""
        script = self._script
        script.cues += cues
        if script.more:
            script.more.set()
        script.more = asyncio.Event() if more else None
        self._hurry()

    def extend(self, cues: Sequence[Cue]) -> None:
        """Play these after whatever is left."""
        self._script.turn_from = len(self._script.cues)
        self._script.cues += cues
        self.resume()

    def resume(self) -> None:
        script = self._script
        script.finishing = False
        self._hurry()
        if not script.playing:
            script.feeder = self._spawn(self._feed(script))

    def give_way(self, mode: BargeIn) -> None:
        if self._script.all_but_over():
            return
        if mode == "sentence" and self._script.queued:
            self._script.finishing = True
        else:
            self.cut(after_word=mode == "word")

    def cut(self, *, after_word: bool = False) -> None:
        for script in (self._script, self._sounding):
            if script.feeder and script.playing:
                script.feeder.cancel()
                script.feeder, script.finishing = None, False
                self._spawn(self._flush(script, after_word=after_word))

    def _hurry(self) -> None:
        at = time.monotonic()
        for cue in self._script.cues[self._script.heard :]:
            cue.clip.need(at)
            at += seconds(cue.clip.pcm) if cue.clip.whole else _UNRENDERED_GUESS_S

    async def _feed(self, script: _Script) -> None:
        async with self._in_order:
            self._sounding = script
            while script.heard < len(script.cues) or script.more:
                if script.more and script.heard == len(script.cues):
                    await script.more.wait()
                    continue
                try:
                    await self._play(script, script.cues[script.heard].clip)
                except (VoiceError, TimeoutError):
                    self._failed()
                    return
                script.heard, script.queued = script.heard + 1, 0
                script.ends.append(script.sounds_until)
                if script.heard < len(script.cues) or script.more:
                    if script.finishing:
                        return
                    await self._line.play(self._gap)
                    await self._line.drain()
        if script is self._script:
            self._finished()

    async def _play(self, script: _Script, clip: Clip) -> None:
        clip.need(time.monotonic())
        while True:
            # The next piece is not due, and may not be begun, until the line has nearly run out.
            left_s = max(0, script.sounds_until - time.monotonic())
            async with asyncio.timeout(left_s + (COSTLY_STALL_S if clip.is_costly else _STALL_S)):
                pcm = await clip.read(script.queued)
            if not pcm:
                return await self._line.drain()
            if sounded := script.sounded:
                script.sounded = None
                sounded()
            script.queued += len(pcm)
            script.sounds_until = max(script.sounds_until, time.monotonic()) + seconds(pcm)
            await self._line.play(pcm)

    async def _flush(self, script: _Script, *, after_word: bool) -> None:
        async with self._in_order:
            if not script.queued:
                await self._line.stop()  # the gap between two sentences
                return
            cue = script.cues[script.heard]
            if after_word:
                at = script.position(time.monotonic())
                end = min((end for end in cue.clip.word_ends if end >= at), default=script.queued)
                await asyncio.sleep((end - at) / FRAME_BYTES * FRAME_S)
            again_from = script.queued - _bytes(await self._line.stop() + _REWIND_S)
            words = [end for end in cue.clip.word_ends if end <= again_from and not cue.notice]
            script.queued, script.sounds_until = max(words, default=0), 0.0
