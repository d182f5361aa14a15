"""What follows a dial, given what the network did and how the talk ended."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Self, cast

from agent.turn import SlotValues
from campaigns.dossier import PastDial
from campaigns.terms import ANSWERED, HUNG_UP, MACHINES, NO_TRY, UNKNOWN, State
from config.policy import Policy, Retried
from telephony.pickup import Talk
from telephony.trunk import Network

# A person answered, and nothing was decided.
CUT_SHORT = (HUNG_UP, "unavailable", "no_response", "time_up", "fault")
_MOST_CONGESTIONS = 5

# A campaign pauses when an unbroken run of dials adds up to this. A list can hold many dead numbers, but a
# wrong dial string makes every number look dead.
FAULT_LIMIT = 20
_FAULTS = {Network.TRUNK_DOWN: 4, Network.CONGESTION: 4, UNKNOWN: 4, Network.INVALID: 1}


@dataclass(frozen=True)
class Result:
    network: str
    talk: str | None = None
    call_id: str | None = None
    stage: str | None = None
    slots: SlotValues = field(default_factory=dict)
    call_back_at: datetime | None = None
    fault: str = ""  # for the operator, in the trunk's words

    @classmethod
    def of(cls, talk: Talk) -> Self:
        ending = talk.outcome or HUNG_UP
        if talk.answered_by != "person":
            ending = "message_left" if talk.message_left else talk.answered_by
        return cls(ANSWERED, ending, talk.call_id, talk.stage, talk.slots, talk.call_back_at)


@dataclass(frozen=True)
class Next:
    state: State
    reason: str
    at: datetime | None = None


def next_step(result: Result, dials: list[PastDial], promised: bool, policy: Policy, now: datetime) -> Next:
    """`dials` are the lead's, ending with this one. `promised` if the call left a request for someone."""
    kind, reason, retries = dials[-1].kind, result.talk or result.network, policy.retries
    if result.network == Network.TRUNK_DOWN:
        return Next(kind, reason, now)
    if kind is State.REMINDER:
        is_missed = not result.talk or result.talk in MACHINES
        is_last = sum(dial.network != Network.TRUNK_DOWN for dial in dials) >= policy.call_backs.tries
        again = now + timedelta(minutes=policy.call_backs.retry_minutes)
        return Next(kind, reason, again) if is_missed and not is_last else Next(State.DONE, reason)
    if result.call_back_at and result.talk == "follow_up":
        return Next(State.CALL_BACK, reason, result.call_back_at)
    if promised and result.talk != "opted_out":
        return Next(State.FOR_PERSON, reason)
    cause = "machine" if reason in MACHINES else "cut_short" if reason in CUT_SHORT else reason
    if (minutes := retries.after_minutes.get(cast(Retried, cause))) is None:
        return Next(State.DONE, reason)
    if result.network == Network.CONGESTION:
        if _congestions(dials) >= _MOST_CONGESTIONS:
            return Next(State.DONE, reason)
        return Next(kind, reason, now + timedelta(minutes=minutes))
    rung = [dial for dial in dials if dial.network not in NO_TRY]
    if kind is State.CALL_BACK:
        missed = list(takewhile(lambda dial: dial.talk != "follow_up", reversed(rung)))
        if len(missed) >= policy.call_backs.tries:
            return Next(State.FOR_PERSON, "call_back_missed")
        return Next(kind, reason, now + timedelta(minutes=policy.call_backs.retry_minutes))
    if len(rung) >= retries.tries:
        return Next(State.DONE, "out_of_tries")
    return Next(State.RETRY, reason, now + timedelta(minutes=minutes))


def fault_weight(dials: list[PastDial]) -> int | None:
    """How far the last dial speaks against the trunk. None if it shows that the trunk works."""
    # One number that is always congested says nothing of the others.
    if dials[-1].network == Network.CONGESTION and _congestions(dials) > 1:
        return 0
    return _FAULTS.get(dials[-1].network or UNKNOWN)


def _congestions(dials: list[PastDial]) -> int:
    return sum(dial.network == Network.CONGESTION for dial in dials)
