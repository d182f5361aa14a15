"""How finished a caller's words seem. The agent judges it, and turn-taking acts on it."""

from enum import Enum, auto


class Reading(Enum):
    COMPLETE = auto()  # a full answer, question or request
    OPEN = auto()  # not understood, or the answer still lacks what was asked for
    UNFINISHED = auto()  # trails off: "um", "and", "my loan is", half a number
    ASIDE = auto()  # nothing to answer: a cough, or a "hmm" or "okay" to no question that was heard
