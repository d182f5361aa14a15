"""The audio for one call's sentences. A personal one is rendered only while it may be needed."""

from collections.abc import Callable, Sequence

from agent.turn import Sentence, Turn
from speech.voice_cache import Clip, VoiceCache
from telephony.playback import Cue


class Cues:
    def __init__(self, voice: VoiceCache) -> None:
        self._voice = voice
        self._personal: dict[str, tuple[Clip, Callable[[], object]]] = {}

    def clip(self, sentence: Sentence) -> Clip:
        """Starts to render it, if that is needed and has not begun."""
        if not sentence.personal:
            return self._voice.fixed(sentence.spoken)
        known = self._personal.get(sentence.spoken)
        if known is None or known[0].failed:
            known = self._personal[sentence.spoken] = self._voice.personal(sentence.phrases)
        return known[0]

    def of(self, turn: Turn) -> list[Cue]:
        """The audio of the turn's firm sentences. What the next may need is rendered behind it."""
        cues = [Cue(self.clip(sentence), sentence.notice) for sentence in turn.sentences[: turn.firm]]
        for sentence in turn.upcoming if turn.firm is None else ():
            self.clip(sentence)
        return cues

    def keep_only(self, sentences: Sequence[Sentence]) -> None:
        for text in self._personal.keys() - {sentence.spoken for sentence in sentences}:
            _, abandon = self._personal.pop(text)
            abandon()
