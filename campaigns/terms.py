"""The words that campaigns store."""

from datetime import timedelta
from enum import StrEnum, auto

from config.errors import TrunkcallError
from telephony.trunk import Network


class CampaignError(TrunkcallError):
    """A campaign cannot do what was asked."""


class Phase(StrEnum):
    """Of a campaign. Only a live one is dialled."""

    DRAFT = auto()
    LIVE = auto()
    PAUSED = auto()
    STOPPED = auto()


class State(StrEnum):
    """Of a lead. A dial's kind is the state that it was taken from."""

    REMINDER = auto()  # only a dial's kind: the person need not be a lead
    CALL_BACK = auto()
    ASKED = auto()  # an operator asked for this one call
    RETRY = auto()
    NEW = auto()
    DIALLING = auto()
    HELD = auto()  # the gate refuses it until something changes
    FOR_PERSON = auto()
    DONE = auto()


WAITING = (State.CALL_BACK, State.ASKED, State.RETRY, State.NEW)  # in the order that they are dialled
AGREED = (
    State.REMINDER,
    State.CALL_BACK,
)  # at a time that the person agreed to, and under limits of their own

DIALER_SILENT = timedelta(seconds=15)  # three beats

# Of an import.
STAGING, PUBLISHED, ABANDONED = "staging", "published", "abandoned"

# What the network did, besides the ways in `Network` of not being answered.
ANSWERED, UNKNOWN = "answered", "unknown"
NO_TRY = (Network.TRUNK_DOWN, Network.CONGESTION)  # these use none of a lead's tries

# How a talk ended, besides the agent's outcomes.
MACHINES = ("voicemail", "message_left", "announcement", "screener", "nobody")
HUNG_UP = "hung_up"

# The gate's reasons, for people to read.
REFUSALS = {
    "blocked": "On the block list",
    "erased": "Erased",
    "outside_policy": "A number of another country",
    "on_dnd": "On the DND list",
    "no_consent": "No consent",
    "consent_expired": "Consent is too old",
    "not_scrubbed": "Not checked against DND",
    "scrub_expired": "The DND check is too old",
    "caller_id": "The caller ID is not allowed",
    "on_a_call": "Already on a call",
    "resting": "Resting after the last talk",
    "daily_cap": "Rung enough for one day",
    "weekly_cap": "Rung enough for one week",
    "too_soon": "Too soon after the last call",
    "same_time_of_day": "Same time of day as the last try",
    "outside_hours": "Outside calling hours",
    "closed_day": "Not a calling day",
    "holiday": "A holiday",
    "quiet_hours": "In quiet hours",
}
