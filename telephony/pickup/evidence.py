"""What has been heard since the bot last dealt with a machine, and who that makes the callee."""

from dataclasses import dataclass, field

from speech.listener import Stretch
from speech.tones import Tone
from telephony.pickup.phrases import LIKELY_POINTS, Clues, Machine

# People say hello and wait, so speech this long is a point against them. Alone it proves nothing.
_MONOLOGUE_S = 4.0
# Ringing and busy tones lie below this, and so do a few beeps.
_LOW_HZ = 520
_SHORTEST_RING_S = 0.25
_TONES_OF_A_SIGNAL = 3
_RINGING_OUT_S = 0.25  # a stretch that ends in a beep can outlast it by this much
# A greeting can quote what a person would say, and a network never does.
_QUOTING = (Machine.VOICEMAIL, Machine.FULL, Machine.SCREENER)


@dataclass
class Evidence:
    after: Machine | None = None  # the machine that came before all this
    speech: list[Stretch] = field(default_factory=list)
    read: int = 0  # how many stretches `clues` is about
    clues: Clues = field(default_factory=Clues)
    beeps: list[Tone] = field(default_factory=list)  # since the last speech
    waited: bool = False  # the callee kept quiet while the bot spoke, which recordings do not

    def add_speech(self, stretch: Stretch) -> None:
        self.speech.append(stretch)
        self.beeps = [beep for beep in self.beeps if beep.end > stretch.end - _RINGING_OUT_S]

    def is_ringing(self, tone: Tone) -> bool:
        """A low tone is a beep only after a greeting."""
        is_like_it = tone.hertz < _LOW_HZ and tone.end - tone.start >= _SHORTEST_RING_S
        return is_like_it and not self.speech and self.after is not Machine.VOICEMAIL

    @property
    def unread(self) -> bool:
        return self.read < len(self.speech)

    @property
    def machine(self) -> Machine | None:
        """None for a person, for nobody yet, and whenever it is not clear."""
        clues = self.clues
        if clues.live:
            is_proved = clues.certain or (self.beeps and clues.points >= LIKELY_POINTS)
            return clues.machine if is_proved and clues.machine in _QUOTING else None
        named = clues.machine if clues.certain or self._points >= self._points_needed else None
        if named not in (None, Machine.UNAVAILABLE) or not self.beeps:
            return named
        if len(self.beeps) >= _TONES_OF_A_SIGNAL:
            return named or (None if clues.worded else Machine.ANNOUNCEMENT)
        if self.waited and clues.worded and not named:
            return None
        return self.after if self.after in _QUOTING and not named else Machine.VOICEMAIL

    @property
    def _points(self) -> int:
        return self.clues.points + (sum(one.end - one.start for one in self.speech) >= _MONOLOGUE_S)

    @property
    def _points_needed(self) -> int:
        return 2 * LIKELY_POINTS if self.waited else LIKELY_POINTS
