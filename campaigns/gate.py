"""The dial gate: why a number must not be rung now. Whatever is not known to allow a call forbids it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from campaigns.dossier import Dossier, Evidence
from campaigns.hours import Window
from campaigns.terms import AGREED, State
from config.policy import DAY_MINUTES, Policy

DAY, WEEK = timedelta(days=1), timedelta(days=7)
CALL_LASTS = timedelta(minutes=1)  # how soon to look again at a number that is on a call
_MOST_WAITS = 30
_STOP_A_REMINDER = ("distress", "wrong_number")  # other rests are from selling


@dataclass(frozen=True)
class Attempt:
    campaign_id: str
    kind: State
    caller_id: str
    ring_s: int


@dataclass(frozen=True)
class Refusal:
    reason: str
    until: datetime | None = None  # None if waiting will not help


def refusal(dossier: Dossier, attempt: Attempt, policy: Policy, now: datetime) -> Refusal | None:
    now = now.astimezone(UTC)
    reason = standing_refusal(dossier, attempt.campaign_id, policy, today(policy, now), attempt.kind)
    # A block may yet be lifted by the rest of the sentence that made it.
    if dossier.on_a_call and reason in (None, "blocked"):
        return Refusal("on_a_call", now + CALL_LASTS)
    if reason:
        return Refusal(reason)
    if not policy.caller_id.pattern.fullmatch(attempt.caller_id):
        return Refusal("caller_id")
    for reason, until in _waits(dossier, attempt, policy, now):
        if until > now:
            return Refusal(reason, until)
    quiet = [one.lead.quiet_hours for one in dossier.listings if one.lead.quiet_hours]
    window = Window(policy, dossier.zones(policy), attempt.ring_s, attempt.kind in AGREED, quiet)
    return Refusal(reason, window.opens(now)) if (reason := window.closed(now)) else None


def standing_refusal(
    dossier: Dossier, campaign_id: str, policy: Policy, day: date, kind: State = State.NEW
) -> str | None:
    """The part of the gate that no waiting changes."""
    if dossier.blocked or any(talk.outcome == "opted_out" for talk in dossier.talks):
        return "blocked"
    if not dossier.zones(policy):
        return "outside_policy"
    consent, scrub = dossier.consent(campaign_id), dossier.scrub(campaign_id)
    if scrub.allows is False:
        return "on_dnd"
    if kind is State.REMINDER:  # it rests on the person's own word, and on no list
        return None if dossier.reminder_agreed_at else "no_consent"
    if not consent.allows:
        return "no_consent"
    if is_stale(consent, policy.consent.max_age_days, day) or dossier.consent_until(campaign_id) < day:
        return "consent_expired"
    if not scrub.allows:
        return "not_scrubbed"
    return "scrub_expired" if is_stale(scrub, policy.scrub.max_age_days, day) else None


def first_chance(dossier: Dossier, attempt: Attempt, policy: Policy, at: datetime) -> datetime:
    """When the gate is next worth asking, from `at` on."""
    for _ in range(_MOST_WAITS):
        refused = refusal(dossier, attempt, policy, at)
        if not refused or not refused.until or refused.reason == "on_a_call":
            break
        at = refused.until
    return at


def today(policy: Policy, now: datetime) -> date:
    return now.astimezone(policy.zones[0]).date()


def is_stale(evidence: Evidence, max_age_days: int, day: date) -> bool:
    return evidence.on is None or (day - evidence.on).days > max_age_days


def _waits(
    dossier: Dossier, attempt: Attempt, policy: Policy, now: datetime
) -> Iterator[tuple[str, datetime]]:
    """Each rule that makes a number wait, and until when."""
    rung, talks, caps = dossier.rung, dossier.talks, policy.caps
    ends = [*(dial.ended_at or now for dial in rung), *(talk.ended_at for talk in talks)]
    if attempt.kind in AGREED:
        rung, caps = [dial for dial in rung if dial.kind in AGREED], policy.call_backs
    if attempt.kind is State.REMINDER and (agreed_at := dossier.reminder_agreed_at):
        talks = [talk for talk in talks if talk.ended_at >= agreed_at and talk.outcome in _STOP_A_REMINDER]
    if attempt.kind is State.CALL_BACK:
        # Asking to be rung ends any earlier rest.
        asked = [talk.ended_at for talk in talks if talk.outcome == "follow_up"]
        talks = [talk for talk in talks if not asked or talk.ended_at > max(asked)]
    for talk in talks:
        yield "resting", talk.ended_at + policy.rests.days.get(talk.outcome, 0) * DAY
    # Periods roll, so that the caps hold wherever a day or week is taken to begin.
    for reason, cap, period in (("weekly_cap", caps.per_week, WEEK), ("daily_cap", caps.per_day, DAY)):
        if len(rung) >= cap:
            yield reason, rung[-cap].started_at + period
    if ends:
        yield "too_soon", max(ends) + timedelta(minutes=caps.gap_minutes)
    tried = [dial.started_at for dial in rung if dial.campaign_id == attempt.campaign_id]
    # Only for a week: with narrow quiet hours there may be no other time of day.
    if attempt.kind is State.RETRY and tried and now - tried[-1] < WEEK:
        zone, apart = dossier.zones(policy)[0], policy.retries.apart_minutes
        then, local = tried[-1].astimezone(zone), now.astimezone(zone)
        left = (60 * (then.hour - local.hour) + then.minute - local.minute + apart) % DAY_MINUTES
        if 0 < left < 2 * apart:
            yield "same_time_of_day", now + timedelta(minutes=left)
