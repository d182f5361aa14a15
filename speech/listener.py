"""Cuts a caller's audio into stretches of speech.

The VAD says whether a sound is a voice, but says it late. Energy says exactly when the sound rose and fell.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from config.timing import Timing
from speech.audio import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples, power
from speech.echo import EchoModel
from speech.vad import Vad

_DOUBTED_FRAMES = 50  # in place of the pre-roll, after what may or may not have been echo
_PRE_ROLL_FRAMES = 15
_MAX_RISE_FRAMES = 8  # how far before the VAD's verdict a word may have begun
_VAD_WARM_UP_FRAMES = 10
_VAD_LINGER_FRAMES = 15
_FLOOR_FRAMES = 100
_FLOOR_REVIEW_FRAMES = 5
_MAX_STRETCH_FRAMES = 600
_QUIETEST = power(-60)
_OVER_FLOOR = power(5)
_UNDER_PEAK = power(-30)
_PEAK_DECAY = power(-0.1)  # a frame
_VAD_HYSTERESIS = 0.7


@dataclass(frozen=True)
class Onset:
    at: float


@dataclass(frozen=True, eq=False)
class Stretch:
    """Speech between two pauses. Stretches joined end to end play as spoken, with long pauses shortened."""

    start: float
    end: float
    samples: Samples  # from a little before `start` to `cut_at`
    cut_at: float
    certainty: float  # the VAD's highest score


class Listener:
    def __init__(self, timing: Timing, new_vad: Callable[[], Vad]) -> None:
        self._threshold = 1 - timing.vad_sensitivity
        self._pause_frames = round(timing.pause_ms / 1000 / FRAME_S)
        self._new_vad = new_vad
        self._vad: Vad | None = None
        self._echo = EchoModel()
        self._recent: deque[Samples] = deque(maxlen=_VAD_WARM_UP_FRAMES)
        self._powers = deque([0.0] * _FLOOR_FRAMES, _FLOOR_FRAMES)
        self._frames = 0
        self._floor = self._peak = self._certainty = 0.0
        self._loud_run = self._doubted_left = 0
        self._quiet_run = _VAD_LINGER_FRAMES
        self._unsent: list[Samples] = []
        self._leftover = np.zeros(0, np.float32)
        self._onset: float | None = None

    def hear(self, samples: Samples, now: float, own_power: float = 0.0) -> list[Onset | Stretch]:
        """Take audio that ends at `now`, while the bot was itself speaking with `own_power`."""
        if len(self._leftover):
            samples = np.concatenate([self._leftover, samples])
        events = []
        while len(samples) >= FRAME_SAMPLES:
            frame, samples = samples[:FRAME_SAMPLES], samples[FRAME_SAMPLES:]
            if event := self._step(frame, now - len(samples) / FRAME_SAMPLES * FRAME_S, own_power):
                events.append(event)
        self._leftover = samples
        return events

    def hear_recording(self, samples: Samples) -> list[Stretch]:
        """All the speech in a recording, timed from its start."""
        end = len(samples) / RATE_HZ
        return [event for event in self.hear(samples, end) if isinstance(event, Stretch)] + self.cut(end)

    def so_far(self, now: float) -> list[Stretch]:
        """The stretch that is being spoken, if one is."""
        if self._onset is None:
            return []
        return [
            Stretch(
                self._onset,
                now - self._quiet_run * FRAME_S,
                np.concatenate(self._unsent),
                now,
                self._certainty,
            )
        ]

    def cut(self, now: float) -> list[Stretch]:
        """End the stretch that is being spoken, as when audio stops arriving."""
        stretches = self.so_far(now)
        if stretches:
            self._onset, self._unsent, self._certainty = None, [], 0.0
        return stretches

    def _step(self, frame: Samples, now: float, own_power: float) -> Onset | Stretch | None:
        level = float(frame @ frame) / FRAME_SAMPLES - float(frame.sum() / FRAME_SAMPLES) ** 2
        self._track_floor(level)
        audible = max(_QUIETEST, self._floor * _OVER_FLOOR)
        echo = self._echo.ceiling(own_power, level)
        is_echo = audible < level < echo
        # What may yet be the caller starts no stretch, but is kept for one that starts soon after.
        is_doubted = is_echo and self._echo.is_learning
        self._unsent.append(np.zeros_like(frame) if is_echo and not is_doubted else frame)
        self._doubted_left = _DOUBTED_FRAMES if is_doubted else max(0, self._doubted_left - 1)
        if is_echo:
            frame, level = np.zeros_like(frame), 0.0
        loud = level > max(audible, self._peak * _UNDER_PEAK)
        self._loud_run, self._quiet_run = (self._loud_run + 1, 0) if loud else (0, self._quiet_run + 1)
        self._recent.append(frame)
        score = self._score(frame)

        if self._onset is None:
            self._peak *= _PEAK_DECAY
            pre_roll = _DOUBTED_FRAMES if self._doubted_left else _PRE_ROLL_FRAMES
            del self._unsent[: -pre_roll - min(self._loud_run, _MAX_RISE_FRAMES)]
            if loud and score >= self._threshold:
                self._onset, self._certainty = now - min(self._loud_run, _MAX_RISE_FRAMES) * FRAME_S, score
                return Onset(self._onset)
            return None
        self._peak = max(level, self._peak * _PEAK_DECAY)
        self._certainty = max(self._certainty, score)
        if (
            self._quiet_run >= self._pause_frames
            or score < self._threshold * _VAD_HYSTERESIS
            or len(self._unsent) >= _MAX_STRETCH_FRAMES
        ):
            return self.cut(now)[0]
        return None

    def _track_floor(self, level: float) -> None:
        self._powers.append(level)
        if self._frames % _FLOOR_REVIEW_FRAMES == 0:
            # Speech dips between words, so the quietest tenth of the last two seconds is the line's noise.
            self._floor = sorted(self._powers)[len(self._powers) // 10]
        self._frames += 1

    def _score(self, frame: Samples) -> float:
        # Most of a call is quiet on the caller's side, and quiet needs no model.
        if self._quiet_run > _VAD_LINGER_FRAMES:
            self._vad = None
            return 0.0
        if self._vad is None:
            self._vad = self._new_vad()
            frame = np.concatenate(self._recent)
        return self._vad.probability(frame)
