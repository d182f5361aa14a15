"""The audio for one call's sentences. A personal one is rendered only while it may be needed."""

import asyncio
import time
from collections.abc import Callable, Sequence

from agent.turn import Sentence, Turn
from speech.audio import FRAME_BYTES
from speech.voice_cache import Clip, VoiceCache, VoiceError
from telephony.playback import Cue

_RECORDING_LIMIT_S = 6.0
_SENTENCE_GAP = bytes(10 * FRAME_BYTES)


class Cues:
    def __init__(self, voice_of: Callable[[Sentence], VoiceCache]) -> None:
        self._voice_of = voice_of
        self._personal: dict[tuple[str, str, bool], tuple[Clip, Callable[[], object]]] = {}

    def clip(self, sentence: Sentence) -> Clip:
        """Starts to render it, if that is needed and has not begun."""
        if not sentence.personal:
            return self._voice_of(sentence).fixed(sentence.spoken)
        known = self._personal.get(_key(sentence))
        if known is None or known[0].failed:
            known = self._personal[_key(sentence)] = self._voice_of(sentence).personal(sentence.phrases)
        return known[0]

    def of(self, turn: Turn) -> list[Cue]:
        """The audio of the turn's firm sentences. What the next may need is rendered behind it."""
        cues = [Cue(self.clip(sentence), sentence.notice) for sentence in turn.sentences[: turn.firm]]
        for sentence in turn.upcoming if turn.firm is None else ():
            self.clip(sentence)
        return cues

    async def recording(self, sentences: Sequence[Sentence]) -> bytes:
        """The sentences as one piece of audio, which is empty if they cannot be rendered in good time."""
        clips = [self.clip(sentence) for sentence in sentences]
        try:
            async with asyncio.timeout(_RECORDING_LIMIT_S):
                for clip in clips:
                    clip.need(time.monotonic())
                for clip in clips:
                    await clip.finished()
        except (VoiceError, TimeoutError):
            return b""
        return _SENTENCE_GAP.join(clip.pcm for clip in clips)

    def keep_only(self, sentences: Sequence[Sentence]) -> None:
        for key in self._personal.keys() - map(_key, sentences):
            _, abandon = self._personal.pop(key)
            abandon()


def _key(sentence: Sentence) -> tuple[str, str, bool]:
    return sentence.spoken, sentence.language, sentence.slow
