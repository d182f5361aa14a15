"""Tells the bot's own voice, coming back down the line, from the caller's."""

from collections import deque

import numpy as np

from speech.audio import power

_MAX_LAG_FRAMES = 30
_SLACK_FRAMES = 3  # network jitter, and the echo's own ringing
_MEMORY_FRAMES = 300
_REVIEW_FRAMES = 15
_SETTLED_REVIEW_FRAMES = 75  # once the memory is full, and a review changes little
_EVIDENCE_FRAMES = 20
_LEARNING_FRAMES = 125
_LOUD = power(-28)
_ASSUMED_GAIN = power(-15)
_MAX_GAIN = power(-9)
_MARGIN = power(7)


class EchoModel:
    """Learns the delay and strength of one line's echo from the power of each frame sent and received.

    At the true delay, what comes back is never much less than what went out times the echo's gain: the caller
    can only add to it. At any other delay it often is. So the delay is the one whose low quantile of that
    ratio is highest, and the quantile is the gain. On a line with no echo the gain comes out near zero.
    """

    def __init__(self) -> None:
        self._sent = deque([0.0] * (_MAX_LAG_FRAMES + 1), _MAX_LAG_FRAMES + 1)  # newest first
        self._history = np.zeros((_MEMORY_FRAMES, _MAX_LAG_FRAMES + 2), np.float32)
        self._frames = 0
        self._lags = slice(None)
        self._gain = _ASSUMED_GAIN

    @property
    def is_learning(self) -> bool:
        """So early in a call, a caller who talks over the bot can pass for a strong echo."""
        return self._frames < _LEARNING_FRAMES

    def ceiling(self, sent: float, received: float) -> float:
        """The most power that echo alone could give this frame."""
        self._sent.appendleft(sent)
        if not any(self._sent):
            return 0.0
        recent = list(self._sent)
        self._history[self._frames % _MEMORY_FRAMES] = [received, *recent]
        self._frames += 1
        if self._frames % (_REVIEW_FRAMES if self._frames < _MEMORY_FRAMES else _SETTLED_REVIEW_FRAMES) == 0:
            self._review()
        return max(recent[self._lags]) * self._gain * _MARGIN

    def _review(self) -> None:
        received, sent = self._history[:, :1], self._history[:, 1:]
        loud = sent > _LOUD
        counts = loud.sum(axis=0)
        if counts.min() < _EVIDENCE_FRAMES:
            return
        ratios = np.sort(np.where(loud, received / np.maximum(sent, _LOUD), np.inf), axis=0)
        gains = ratios[counts // 4, np.arange(len(counts))]
        lag = int(gains.argmax())
        self._lags = slice(max(0, lag - _SLACK_FRAMES), lag + _SLACK_FRAMES + 1)
        self._gain = min(float(gains[lag]), _MAX_GAIN)
