"""Who speaks when. A state machine with no I/O: events and the time go in, actions come out."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from config.timing import Timing
from language.reading import Reading
from speech.listener import Stretch

# Speech this soon after a reply began is the caller carrying on, so the bot stops without asking what it is.
_COLLISION_S = 0.5
# An answer this short is one word, and "yes" is often only the start of "yes, but".
_BRIEF_S = 0.6
_PEEK_EVERY_S = 0.2
# If the recogniser cannot say in this time whether speech is an aside, the bot stops to be safe.
_PEEK_PATIENCE_S = 0.1
# After this many stops for nothing, the line is noisy, and only words stop the rest of the reply.
_FALSE_ALARMS = 2


class Act(Enum):
    PEEK = auto()  # say, through `peeked`, whether the speech so far may be an aside
    DROP = auto()  # forget the proposal: the caller has gone on
    YIELD = auto()  # stop speaking, as the barge-in mode says
    CUT = auto()  # stop speaking at once
    RESUME = auto()
    REPLY = auto()  # speak the proposal
    COMMIT = auto()  # the last reply can no longer be rolled back
    SILENCE = auto()  # nobody has anything to say


class Follows(Enum):
    """What some speech comes after."""

    NOTHING = auto()  # that could be rolled back
    REPLY = auto()  # it is an aside to the reply, or else the rest of the turn before
    PAUSE = auto()  # the reply had barely begun, so it is the rest of the turn before


@dataclass(frozen=True)
class Propose:
    """Work out a reply to `speech`, and report through `read`."""

    speech: tuple[Stretch, ...]
    follows: Follows
    due: float


Action = Act | Propose


class Bot(Enum):
    QUIET = auto()
    TALKING = auto()
    STOPPED = auto()


class TurnTaker:
    """Call `tick` at `due`. Every method returns what to do, in order."""

    def __init__(self, timing: Timing) -> None:
        self.timing = timing
        self.bot = Bot.QUIET
        self.unanswered: tuple[Stretch, ...] = ()
        self._onset: float | None = None  # of the stretch being spoken
        self._reading: Reading | None = None  # of `unanswered`
        self._replied_at: float | None = None  # while that reply can be rolled back
        self._commit_at = self._silence_at = self._peek_deadline = math.inf
        self._peeks = self._false_alarms = 0

    def onset(self, at: float) -> list[Action]:
        actions = self._commit() if self._commit_at <= at and not self.unanswered else []
        self._onset, self._reading = at, None
        if self.unanswered:
            actions.append(Act.DROP)
        if self.follows is Follows.PAUSE:
            actions += self._stop(Act.CUT)
        return actions

    def paused(self, stretch: Stretch) -> list[Action]:
        self._onset, self._peek_deadline = None, math.inf
        self.unanswered += (stretch,)
        return self._propose()

    def peeked(self, *, aside: bool) -> list[Action]:
        self._peek_deadline = math.inf
        return [] if aside or not self._caller_has_floor else self._stop(Act.YIELD)

    def read(self, reading: Reading) -> list[Action]:
        self._reading = reading
        return [] if reading is Reading.ASIDE else self._stop(Act.YIELD)

    def keyed(self, now: float) -> list[Action]:
        """A key ends the turn before it, and the bot waits for the rest of the entry."""
        self._silence_at = now + (self.timing.key_wait_ms + self.timing.silence_wait_ms) / 1000
        self.bot = Bot.QUIET
        return [Act.CUT, *self._commit()]

    def bot_started(self) -> list[Action]:
        """The bot has something to say that answers no speech: the opening, a prompt, a confirmation."""
        self.bot, self._false_alarms = Bot.TALKING, 0
        # What the caller was saying now follows different words, so it must be read again.
        return [*self._commit(), *(self._propose() if self.unanswered and self._onset is None else [])]

    def bot_finished(self, now: float, *, asked: bool) -> list[Action]:
        """Once a question has been heard, what follows is its answer and rolls nothing back."""
        self.bot = Bot.QUIET
        self._silence_at = now + (self.timing.silence_wait_ms / 1000 if asked else 0)
        if asked and not self._caller_has_floor:
            return self._commit()
        return []

    @property
    def due(self) -> float:
        return min((at for at, _ in self._timers()), default=math.inf)

    def tick(self, now: float) -> list[Action]:
        actions: list[Action] = []
        while ready := [fire for at, fire in self._timers() if at <= now]:
            actions += ready[0](now)
        return actions

    def _timers(self) -> list[tuple[float, Callable[[float], list[Action]]]]:
        timing = self.timing
        if self._onset is not None:
            if self.bot is not Bot.TALKING:
                return []
            began = self._onset - self._spoken_s
            peek_at = began + timing.barge_in_ms / 1000 + self._peeks * _PEEK_EVERY_S
            give_way_at = math.inf if self._noisy else began + timing.aside_max_ms / 1000
            return [(min(give_way_at, self._peek_deadline), self._give_way), (peek_at, self._peek)]
        if self.unanswered:
            if self._reading is None:
                return []
            fire = self._pass_over if self._reading is Reading.ASIDE else self._reply
            return [(self.reply_at(self._reading), fire)]
        if self._replied_at is not None:
            return [(self._commit_at, lambda _: self._commit())]
        return [(self._silence_at, self._silence)] if self.bot is Bot.QUIET else []

    def reply_at(self, reading: Reading) -> float:
        timing = self.timing
        brief = self._spoken_s < _BRIEF_S and self.follows is Follows.NOTHING
        wait_ms = {
            Reading.COMPLETE: timing.brief_wait_ms if brief else timing.complete_wait_ms,
            Reading.OPEN: timing.open_wait_ms,
            Reading.UNFINISHED: timing.unfinished_wait_ms,
            Reading.ASIDE: timing.resume_wait_ms,
        }[reading]
        return self.unanswered[-1].end + wait_ms / 1000

    @property
    def follows(self) -> Follows:
        if self._replied_at is None:
            return Follows.NOTHING
        began = self.unanswered[0].start if self.unanswered else self._onset
        collided = began is not None and began - self._replied_at < _COLLISION_S and not self._noisy
        return Follows.PAUSE if collided else Follows.REPLY

    @property
    def _spoken_s(self) -> float:
        return sum(stretch.end - stretch.start for stretch in self.unanswered)

    @property
    def _caller_has_floor(self) -> bool:
        return self._onset is not None or bool(self.unanswered)

    @property
    def _noisy(self) -> bool:
        return self._false_alarms >= _FALSE_ALARMS

    def _propose(self) -> list[Action]:
        self._reading = None
        return [Propose(self.unanswered, self.follows, self.reply_at(Reading.COMPLETE))]

    def _stop(self, how: Act) -> list[Action]:
        if self.bot is not Bot.TALKING:
            return []
        self.bot, self._peek_deadline = Bot.STOPPED, math.inf
        return [how]

    def _give_way(self, _: float) -> list[Action]:
        return self._stop(Act.YIELD)

    def _peek(self, now: float) -> list[Action]:
        self._peeks += 1
        if not self._noisy:
            self._peek_deadline = min(self._peek_deadline, now + _PEEK_PATIENCE_S)
        return [Act.PEEK]

    def _pass_over(self, _: float) -> list[Action]:
        self.unanswered, self._reading, self._peeks = (), None, 0
        if self.bot is not Bot.STOPPED:
            return [Act.DROP]
        self.bot = Bot.TALKING
        self._false_alarms += 1
        return [Act.DROP, Act.RESUME]

    def _reply(self, now: float) -> list[Action]:
        self.unanswered, self._reading, self._peeks, self._false_alarms = (), None, 0, 0
        self.bot, self._replied_at = Bot.TALKING, now
        self._commit_at = now + self.timing.rollback_ms / 1000
        return [Act.REPLY]

    def _commit(self) -> list[Action]:
        if self._replied_at is None:
            return []
        self._replied_at, self._commit_at = None, math.inf
        return [Act.COMMIT]

    def _silence(self, _: float) -> list[Action]:
        self._silence_at = math.inf
        return [Act.SILENCE]
