"""What to do about whoever picked up. A state machine with no I/O: events and the time in, steps out."""

import math
from collections.abc import Callable
from enum import Enum, auto

from speech.listener import Stretch
from speech.tones import Tone
from telephony.pickup.evidence import Evidence
from telephony.pickup.phrases import Clues, Machine
from telephony.pickup.talk import AnsweredBy

_SILENCE_S = 2.0
_AFTER_HELLO_S = 0.7
_UNREAD_HELLO_S = 0.85  # the bot opens even if the words are not in yet
_LONGEST_HELLO_S = 8.0
_AFTER_BEEP_S = 0.4
_AFTER_SCREENER_S = 1.2
_GREETING_OVER_S = 2.5  # a beep can come this late
_BETWEEN_RINGS_S = 4.5
_LONGEST_ANNOUNCEMENT_S = 15.0  # they go round in several languages
_LONGEST_WAIT_S = 60.0  # for a person or a beep
_MOST_SAYINGS = 3
# No greeting pauses for this long, so whoever does is listening.
_LISTENING_S = 3.0
_LONGEST_WATCH_S = 25.0
_LONGEST_DOUBT_S = 10.0  # that an effect waits for a callee who keeps talking


class Step(Enum):
    CONVERSE = auto()  # open the conversation; or, if it is open, heed first words that came in late
    TRUST = auto()  # it is a person for good, and what they said may take effect
    HUSH = auto()  # stop speaking, and undo the conversation if there is one
    INTRODUCE = auto()  # tell a screener who is calling, and report through `said`
    LEAVE_MESSAGE = auto()  # likewise
    HANG_UP = auto()


class Phase(Enum):
    LISTENING = auto()
    CONVERSING = auto()  # though it may yet prove to be a machine
    TRUSTED = auto()
    ADDRESSING = auto()  # a machine
    OVER = auto()


_Plan = tuple[float, Callable[[float], list[Step]]]


class Judge:
    """Call `tick` after any event, and at `due`."""

    def __init__(self, answered_at: float) -> None:
        self.phase, self.evidence = Phase.LISTENING, Evidence()
        self.message_left = self.heard_words = False
        self._answered_at = self._quiet_since = self._opened_at = answered_at
        self._not_before = answered_at  # while it rings
        self._spoke_at = self._wanted_at = math.inf  # first, since the conversation opened
        self.speaking = self._hung_up = self._finished = self._owes_words = self._screened = False
        self._sayings = 0

    def onset(self, at: float) -> None:
        if self.phase is Phase.CONVERSING and at - max(self._quiet_since, self._opened_at) >= _LISTENING_S:
            self.evidence.waited = True
        self.speaking = True

    def paused(self, stretch: Stretch | None) -> None:
        """None if the sound was no speech after all."""
        self.speaking = False
        if stretch:
            self.evidence.add_speech(stretch)
            self.sounding(stretch.end)

    def sounding(self, now: float) -> None:
        self._quiet_since = max(self._quiet_since, now)

    def tone(self, tone: Tone) -> None:
        self.sounding(tone.end)
        if self.evidence.is_ringing(tone):
            self._not_before = tone.end + _BETWEEN_RINGS_S
        else:
            self.evidence.beeps.append(tone)

    def read(self, stretches: int, clues: Clues) -> None:
        """`clues` are those of the evidence's first so many stretches."""
        clues = Clues() if self.evidence.after and clues.routine else clues
        self.evidence.read, self.evidence.clues = stretches, clues
        self.heard_words |= clues.worded
        if self.phase is Phase.CONVERSING and clues.worded and self._quiet_since > self._opened_at:
            self._spoke_at = min(self._spoke_at, self._quiet_since)

    def keyed(self, now: float) -> None:
        self._wanted_at, self.heard_words = min(self._wanted_at, now - _LONGEST_DOUBT_S), True

    def wanted(self, now: float, *, finished: bool = False) -> None:
        """The conversation has an effect to run, or is `finished`."""
        self._wanted_at, self._finished = min(self._wanted_at, now), finished

    def said(self, *, whole: bool) -> None:
        if self.evidence.after is Machine.SCREENER:
            self.phase = Phase.LISTENING
        else:
            self.message_left, self._finished = whole and not self._hung_up, True

    def hung_up(self) -> None:
        self._hung_up, self.speaking = True, False

    def stop(self) -> None:
        self.phase = Phase.OVER

    @property
    def machine_met(self) -> AnsweredBy | None:
        machine = self.evidence.machine or self.evidence.after
        if machine is None:
            return None
        if machine in (Machine.VOICEMAIL, Machine.FULL):
            return "voicemail"
        return "screener" if self._screened or machine is Machine.SCREENER else "announcement"

    @property
    def due(self) -> float:
        return self._next()[0]

    def tick(self, now: float) -> list[Step]:
        steps: list[Step] = []
        while (plan := self._next())[0] <= now:
            steps += plan[1](now)
        return steps

    def _next(self) -> _Plan:
        plans = {
            Phase.LISTENING: self._while_listening,
            Phase.CONVERSING: self._while_conversing,
            Phase.ADDRESSING: self._while_addressing,
        }
        if self.phase in plans:
            return plans[self.phase]()
        return 0 if self.phase is Phase.TRUSTED and self._finished else math.inf, self._hang_up

    def _while_listening(self) -> _Plan:
        evidence, machine = self.evidence, self.evidence.machine
        is_person = machine is None and (evidence.clues.worded or not evidence.after)
        if self._hung_up:
            last = self._converse if is_person and evidence.clues.worded else self._hang_up
            return math.inf if evidence.unread else 0, last
        give_up_at = self._answered_at + _LONGEST_WAIT_S
        plan: _Plan
        if is_person:
            plan = self._opening_at(), self._converse
        elif machine is None:
            plan = math.inf, self._hang_up
        elif machine is Machine.HOLD or (machine is Machine.SCREENER and self._sayings >= _MOST_SAYINGS):
            plan = self._quiet_for(_AFTER_HELLO_S), self._wait
        elif machine in (Machine.VOICEMAIL, Machine.SCREENER) and self._sayings < _MOST_SAYINGS:
            wait_s = _AFTER_SCREENER_S if machine is Machine.SCREENER else _GREETING_OVER_S
            plan = self._quiet_for(_AFTER_BEEP_S if evidence.beeps else wait_s), self._address
        else:
            plan = self._quiet_for(_GREETING_OVER_S), self._hang_up
            began = evidence.speech[0].start if evidence.speech else self._answered_at
            give_up_at = min(give_up_at, began + _LONGEST_ANNOUNCEMENT_S)
        return (
            plan if plan[0] <= give_up_at or (is_person and evidence.speech) else (give_up_at, self._hang_up)
        )

    def _opening_at(self) -> float:
        evidence = self.evidence
        if not evidence.speech:
            return math.inf if self.speaking else max(self._quiet_since + _SILENCE_S, self._not_before)
        wait_s = math.inf if self.speaking else _UNREAD_HELLO_S if evidence.unread else _AFTER_HELLO_S
        return min(self._quiet_since + wait_s, evidence.speech[0].start + _LONGEST_HELLO_S)

    def _while_conversing(self) -> _Plan:
        evidence = self.evidence
        if evidence.machine or (self._not_before > self._opened_at and not evidence.speech):
            return 0, self._hush
        if self._owes_words and not (evidence.unread or self.speaking):
            return 0, self._heed
        if self._hung_up:
            return math.inf if evidence.unread else 0, self._trust
        limit = min(self._spoke_at + _LONGEST_WATCH_S, self._wanted_at + _LONGEST_DOUBT_S)
        return min(limit, self._quiet_for(_LISTENING_S)) if limit < math.inf else limit, self._trust

    def _while_addressing(self) -> _Plan:
        if self.evidence.clues.worded or self.evidence.beeps:
            return 0, self._hush  # it had not finished, or a person has picked up
        is_over = (self._finished or self._hung_up) and not self.evidence.unread
        return 0 if is_over else math.inf, self._hang_up

    def _quiet_for(self, seconds: float) -> float:
        return math.inf if self.speaking or self.evidence.unread else self._quiet_since + seconds

    def _converse(self, now: float) -> list[Step]:
        self.phase, self._opened_at, self._not_before = Phase.CONVERSING, now, now
        self._spoke_at = self._wanted_at = math.inf
        self._owes_words, self._finished = self.evidence.unread or self.speaking, False
        return [Step.CONVERSE]

    def _heed(self, _: float) -> list[Step]:
        self._owes_words = False
        return [Step.CONVERSE]

    def _trust(self, _: float) -> list[Step]:
        self.phase = Phase.TRUSTED
        return [Step.TRUST]

    def _hush(self, _: float) -> list[Step]:
        self.phase = Phase.LISTENING
        return [Step.HUSH]

    def _wait(self, _: float) -> list[Step]:
        self.evidence = Evidence(after=self.evidence.machine)
        return []

    def _address(self, now: float) -> list[Step]:
        is_screener = self.evidence.machine is Machine.SCREENER
        self._wait(now)
        self.phase, self._sayings, self._finished = Phase.ADDRESSING, self._sayings + 1, False
        self._screened |= is_screener
        return [Step.INTRODUCE if is_screener else Step.LEAVE_MESSAGE]

    def _hang_up(self, _: float) -> list[Step]:
        self.stop()
        return [Step.HANG_UP]
