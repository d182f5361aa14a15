from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import holidays
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.dossier import Dossier, Listing, PastDial, PastTalk, Scrub
from campaigns.gate import Attempt, first_chance, refusal
from campaigns.sheets import Lead
from campaigns.terms import State
from config.errors import TrunkcallError
from config.policy import Policy, load_policy
from tests.campaigns.office import CALLER_ID, IST, MONDAY, phone, write_policy

INDIA, US = load_policy("india"), load_policy("us")
TODAY, DAY, HOUR = MONDAY.date(), timedelta(days=1), timedelta(hours=1)
FIRST = Attempt("ours", State.NEW, CALLER_ID, 30)


def listing(campaign="ours", days_ago=0, **facts):
    return Listing(
        Lead(2, phone(1), **{"consent": True, "dnd": False} | facts), campaign, "", TODAY - days_ago * DAY
    )


def dial(ago, network="busy", kind=State.NEW, campaign="theirs"):
    return PastDial(campaign, kind, MONDAY - ago, MONDAY - ago, network)


def reason(attempt=FIRST, now=MONDAY, policy=INDIA, **known):
    refused = refusal(Dossier(**{"phone": phone(1), "listings": [listing()]} | known), attempt, policy, now)
    return refused and refused.reason


@pytest.mark.parametrize(
    ("listings", "expected"),
    [
        ([listing()], None),
        ([], "no_consent"),
        ([listing("theirs")], "no_consent"),
        ([listing(consent=None)], "no_consent"),
        ([listing(consent=False), listing()], "no_consent"),
        ([listing("theirs", 9, consent=False), listing(consent_on=TODAY - 9 * DAY)], "no_consent"),
        ([listing("theirs", 9, consent=False), listing(consent_on=TODAY - 8 * DAY)], None),
        ([listing(days_ago=5, consent_on=TODAY - DAY)], "no_consent"),
        ([listing(consent_on=TODAY - 180 * DAY)], None),
        ([listing(consent_on=TODAY - 181 * DAY)], "consent_expired"),
        ([listing(consent_on=TODAY - 181 * DAY), listing()], "consent_expired"),
        ([listing(dnd=None)], "not_scrubbed"),
        ([listing("theirs", 400, dnd=True), listing(scrubbed_on=TODAY)], "on_dnd"),
        ([listing(scrubbed_on=TODAY - 31 * DAY)], "scrub_expired"),
        ([listing(days_ago=31), listing()], "scrub_expired"),
        ([listing(days_ago=31), listing(scrubbed_on=TODAY)], None),
        ([listing(zone="Europe/London")], "outside_hours"),
        ([listing(), listing("theirs", quiet_hours=(time(9), time(12)))], "quiet_hours"),
    ],
)
def test_what_the_lists_say(listings, expected):
    assert reason(listings=listings) == expected


@pytest.mark.parametrize(
    ("known", "expected"),
    [
        ({"blocked": True}, "blocked"),
        ({"talks": [PastTalk(MONDAY - 9000 * DAY, "opted_out")]}, "blocked"),
        ({"on_a_call": True}, "on_a_call"),
        ({"phone": "+14155552671"}, "outside_policy"),
        ({"scrubs": [Scrub(TODAY - DAY, True)]}, "on_dnd"),
        ({"scrubs": [Scrub(TODAY, True), Scrub(TODAY, False)]}, "on_dnd"),
        ({"scrubs": [Scrub(TODAY - DAY, True), Scrub(TODAY, False)]}, None),
        ({"dials": [dial(23 * HOUR)]}, "daily_cap"),
        ({"dials": [dial(23 * HOUR, "unknown")]}, "daily_cap"),
        ({"dials": [dial(23 * HOUR, "congestion")]}, "daily_cap"),
        ({"dials": [dial(HOUR, "trunk_down")]}, None),
        ({"dials": [dial(DAY)]}, None),
        ({"dials": [dial(6 * DAY), dial(4 * DAY), dial(2 * DAY)]}, "weekly_cap"),
        ({"dials": [dial(7 * DAY), dial(4 * DAY), dial(2 * DAY)]}, None),
        ({"talks": [PastTalk(MONDAY - HOUR, "hung_up")]}, "too_soon"),
        ({"talks": [PastTalk(MONDAY - 29 * DAY, "declined")]}, "resting"),
        ({"talks": [PastTalk(MONDAY - 30 * DAY, "declined")]}, None),
        ({"attempt": replace(FIRST, caller_id="+919800000001")}, "caller_id"),
        ({"attempt": replace(FIRST, caller_id="")}, "caller_id"),
        (
            {"attempt": replace(FIRST, kind=State.RETRY), "dials": [dial(25 * HOUR, campaign="ours")]},
            "same_time_of_day",
        ),
        ({"now": MONDAY - DAY}, "closed_day"),
        ({"now": datetime(2027, 1, 26, 11, tzinfo=IST)}, "holiday"),
        ({"now": MONDAY.replace(hour=10)}, None),
        ({"now": MONDAY.replace(hour=9, minute=59, second=59)}, "outside_hours"),
        ({"now": MONDAY.replace(hour=18, minute=59, second=29)}, None),
        ({"now": MONDAY.replace(hour=18, minute=59, second=30)}, "outside_hours"),
    ],
)
def test_the_other_rules(known, expected):
    assert reason(**known) == expected


def test_a_call_back_has_its_own_limit_and_no_other_leave():
    back, asked = replace(FIRST, kind=State.CALL_BACK), PastTalk(MONDAY - 3 * HOUR, "follow_up")
    assert reason(back, dials=[dial(3 * HOUR)], talks=[PastTalk(MONDAY - 9 * DAY, "declined"), asked]) is None
    assert reason(back, dials=[dial(ago * HOUR, kind=State.CALL_BACK) for ago in (2, 1)]) == "daily_cap"
    assert reason(back, talks=[asked, PastTalk(MONDAY - HOUR, "declined")]) == "resting"
    assert reason(back, MONDAY - DAY) is None
    assert reason(back, MONDAY + 9 * HOUR) == "outside_hours"
    assert reason(back, blocked=True) == "blocked"


@pytest.mark.parametrize(
    ("number", "hour_in_new_york", "expected"),
    [
        ("+12125550123", 8, None),
        ("+14155552671", 10, "outside_hours"),
        ("+14155552671", 23, None),
        ("+18085550123", 12, "outside_hours"),
        ("+19075550123", 15, None),
        ("+14165550123", 15, "outside_policy"),
        ("+18005550123", 15, "outside_policy"),
    ],
)
def test_a_us_number_gives_the_zone(number, hour_in_new_york, expected):
    now = datetime(2027, 2, 1, hour_in_new_york, tzinfo=ZoneInfo("America/New_York"))
    assert reason(replace(FIRST, caller_id="+12025550100"), now, US, phone=number) == expected


ZONES = ["Asia/Kolkata", "America/New_York", "America/Phoenix", "America/Havana", "America/Santiago"]
ZONES += ["Europe/London", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Kiritimati", "Pacific/Pago_Pago"]
CLOCK_CHANGES = [(3, 14), (3, 28), (4, 4), (9, 5), (10, 3), (10, 31), (11, 7), (12, 31)]
clocks = st.builds(time, st.integers(0, 23), st.sampled_from([0, 30]))
spans = st.tuples(clocks, clocks).filter(lambda span: span[0] != span[1])


def minutes_of(span):
    start, end = (60 * clock.hour + clock.minute for clock in span)
    return {minute % 1440 for minute in range(start, end if end > start else end + 1440)}


@settings(max_examples=400)
@given(
    zones=st.lists(st.sampled_from(ZONES), min_size=1, max_size=2),
    hours=st.sampled_from([INDIA.hours.open, US.hours.open]) | spans,
    usual_quiet=st.sampled_from([INDIA.hours.quiet, None]),
    quiet=st.none() | spans,
    day=st.sampled_from(CLOCK_CHANGES).map(lambda day: date(2027, *day))
    | st.dates(date(2027, 2, 1), date(2029, 1, 1)),
    sundays=st.booleans(),
    edge=st.integers(0, 3),
    offset_s=st.sampled_from([-3600, -121, -31, -30, -1, 0, 1, 3600]) | st.integers(-90_000, 90_000),
    ring_s=st.sampled_from([1, 30, 120]),
)
def test_no_phone_rings_out_of_hours(zones, hours, usual_quiet, quiet, day, sundays, edge, offset_s, ring_s):
    days = (*INDIA.hours.days, "sun") if sundays else INDIA.hours.days
    lasting = INDIA.consent.model_copy(update={"max_age_days": 9999})
    own_hours = INDIA.hours.model_copy(update={"open": hours, "quiet": usual_quiet, "days": days})
    policy = INDIA.model_copy(update={"hours": own_hours, "consent": lasting, "scrub": lasting})
    allowed = minutes_of(hours).difference(*(minutes_of(span) for span in (usual_quiet, quiet) if span))
    closed = holidays.India()

    def may_ring(at):
        every = (
            datetime.fromtimestamp(at.timestamp() + s, ZoneInfo(z)) for s in range(ring_s + 1) for z in zones
        )
        return all(
            60 * one.hour + one.minute in allowed
            and one.date() not in closed
            and (sundays or one.weekday() != 6)
            for one in every
        )

    dossier = Dossier(phone(1), listings=[listing(zone=zone, quiet_hours=quiet) for zone in zones])
    attempt, clock = replace(FIRST, ring_s=ring_s), (*hours, *(quiet or hours))[edge]
    now = datetime.combine(day, clock, ZoneInfo(zones[0])).astimezone(UTC) + timedelta(seconds=offset_s)
    refused = refusal(dossier, attempt, policy, now)
    assert (refused is None) == may_ring(now)
    if refused and refused.until:
        assert now < refused.until == first_chance(dossier, attempt, policy, now)
        assert may_ring(refused.until)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("caps: {per_day: 0}", "line 4: in caps.per_day"),
        ("caps: {perday: 2}", "no such key"),
        ("retries: {apart_minutes: 720}", "less than half"),
        ("zones: [Mars/Olympus]", "in zones"),
        ("caller_id: {pattern: '('}", "regular expression"),
    ],
)
def test_a_fault_in_a_policy_is_named(tmp_path, text, message):
    with pytest.raises(TrunkcallError, match=message):
        load_policy(write_policy(tmp_path, text))


def test_a_policy_is_stored_as_it_was_read(tmp_path):
    for policy in (INDIA, US, load_policy(write_policy(tmp_path))):
        assert Policy.model_validate_json(policy.model_dump_json()).version == policy.version
    assert reason(now=MONDAY - 12 * HOUR, policy=policy) is None
