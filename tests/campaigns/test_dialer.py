import asyncio
from datetime import timedelta
from itertools import pairwise

import pytest

from agent.effects import BookVisit, OptOut
from campaigns import claims, outbox, queue
from campaigns.campaign import named
from campaigns.reports import funnel
from campaigns.steering import ask_for_call
from campaigns.terms import CampaignError
from telephony.pickup import Talk
from telephony.trunk import Network
from tests.campaigns.office import MONDAY, phone
from tests.storage.sample import PACK, SLOTS, start

ONE = phone(1)
sqlite_only = pytest.mark.parametrize("database_url", [None])


def person(outcome=None, **more):
    return Talk("person", outcome=outcome, **more)


async def test_each_ending_has_its_next_step(office):
    endings = {
        Network.BUSY: ("busy", None, "retry"),
        Network.REJECTED: ("rejected", None, "retry"),
        Network.INVALID: ("invalid", None, "done"),
        Network.CONGESTION: ("congestion", None, "new"),
        "voicemail": ("answered", "message_left", "retry"),
        "hangs up": ("answered", "hung_up", "retry"),
        "declined": ("answered", "declined", "done"),
        "escalated": ("answered", "escalated", "for_person"),
        "follow_up": ("answered", "follow_up", "for_person"),
        "a bug": ("unknown", None, "retry"),
    }
    steps = {"voicemail": Talk("voicemail", True), "hangs up": person(slots=SLOTS), "a bug": ValueError()}
    for serial, name in enumerate(endings):
        office.script[phone(serial)] = [
            name if isinstance(name, Network) else steps.get(name) or person(name)
        ]
    await office.add(range(len(endings)))
    await office.steer()
    await office.run(minutes=5)
    assert [(row["network"], row["talk"], row["state"]) for row in (await office.leads()).values()] == [
        *endings.values()
    ]
    assert list(await office.leads(hot=True)) == [phone(5), phone(7), phone(8)]
    shares = await funnel(office.store, await named(office.store, "spring"))
    assert [(one.number, one.out_of) for one in shares[1:7]] == [
        (10, 10),
        (9, 10),
        (5, 9),
        (4, 5),
        (1, 4),
        (0, 1),
    ]


@sqlite_only
async def test_retries_come_at_other_times_of_day_and_run_out(office):
    await office.add([1])
    await office.steer()
    await office.run(days=20)
    assert office.times(ONE) == ["Mon 11:00", "Tue 13:00", "Wed 15:00"]
    assert await office.states() == [("done", "out_of_tries")]


async def test_campaigns_share_a_numbers_caps_and_rest(office):
    office.script[phone(2)] = [person("declined")]
    for name in ("spring", "summer"):
        await office.add([1, 2], name)
        await office.steer(name=name)
    await office.run(days=6)
    assert [time[:3] for time in office.times(ONE)] == ["Mon", "Tue", "Wed"]
    assert len(office.times(phone(2))) == 1
    assert await office.refusals(phone(2)) == ["on_a_call", "resting"]


async def test_a_call_back_goes_first_at_its_time_and_picks_up_the_talk(office):
    office.script[ONE] = [
        person("follow_up", slots=SLOTS, call_back_at=MONDAY + timedelta(minutes=5)),
        person("converted"),
    ]
    await office.add(
        [f"{phone(serial)},Y,N,Asha Rao" for serial in range(1, 7)], heading="Mobile,Consent,DND,Name"
    )
    await office.steer(per_second=0.01)
    await office.run(minutes=10)
    assert office.times(ONE) == ["Mon 11:00", "Mon 11:05"]
    assert [number for number, _ in office.rung] == [phone(serial) for serial in (1, 2, 3, 1, 4, 5, 6)]
    assert [(slots, resuming) for _, slots, resuming in office.talks] == [({}, False), (SLOTS, True)]
    assert office.talks[0][0]["name"].startswith("Asha")


@sqlite_only
async def test_a_missed_call_back_is_tried_again_and_then_left_to_a_person(office):
    office.script[ONE] = [person("follow_up", call_back_at=MONDAY + timedelta(hours=5)), Network.NO_ANSWER]
    await office.add([1])
    await office.steer()
    await office.run(days=9)
    assert office.times(ONE) == ["Mon 11:00", "Mon 16:00", "Mon 16:30"]
    assert await office.states() == [("for_person", "call_back_missed")]


async def test_an_opt_out_stops_a_call_that_is_queued(office):
    office.script[ONE] = [person("follow_up", call_back_at=MONDAY + timedelta(hours=5))]
    await office.add([1])
    await office.steer()
    await office.run(hours=1)
    call = await start(office.records, ONE, office.clock())
    await call.run([OptOut()])
    await office.run(days=9)
    assert (len(office.rung), await office.refusals(ONE)) == (1, ["blocked"])


@sqlite_only
@pytest.mark.parametrize(("at_once", "room"), [(3, 100), (100, 3)])
async def test_lines_room_and_pace_are_limits(office, at_once, room):
    office.room = room
    await office.add(range(8))
    await office.steer(at_once=at_once, per_second=0.5)
    await office.run(minutes=5)
    assert (len(office.rung), office.most_calls) == (8, 3)
    assert min(later - earlier for (_, earlier), (_, later) in pairwise(office.rung)) == timedelta(seconds=2)


@pytest.mark.parametrize("fault", [Network.TRUNK_DOWN, Network.CONGESTION])
async def test_a_failing_trunk_pauses_the_campaign_and_costs_no_try(office, fault):
    office.usually = fault
    await office.add(range(8))
    await office.steer(at_once=1)
    await office.run(hours=1)
    found = await office.status()
    assert (found.state, found.leads, len(office.rung)) == ("paused", {"new": 8}, 5)
    assert "Mend the trunk." in found.why
    office.usually = Network.BUSY
    await office.steer("resume")
    await office.run(hours=24 if fault is Network.CONGESTION else 1)
    assert [row["tries"] for row in (await office.leads()).values()] == [1] * 8


@sqlite_only
async def test_one_congested_number_does_not_pause_the_campaign(office):
    office.usually = Network.CONGESTION
    await office.add([1])
    await office.steer()
    await office.run(days=14)
    assert ((await office.status()).state, await office.states()) == ("live", [("done", "congestion")])


@sqlite_only
async def test_status_says_why_nothing_is_dialling(office):
    async def reason():
        await office.dialer.beat()
        return (await office.status()).reason

    await office.add([1])
    await office.run(minutes=1)
    assert (await office.status()).reason == "draft"
    with pytest.raises(CampaignError, match="start --live"):
        await office.steer("resume")
    with pytest.raises(CampaignError, match="caller id"):
        await office.steer(caller_id="98000 00001")
    await office.steer()
    assert (await office.status()).reason == "no_dialer"
    office.room = 0
    await office.dialer.step()
    assert await reason() == "bot_full"
    office.room = 1
    await office.steer("pause")
    await office.run(hours=9)
    assert await reason() == "paused"
    await office.steer("resume")
    assert await reason() == "outside_hours"
    assert "Tue 02 Feb 10:00 IST" in (await office.status()).why
    await office.run(hours=15)
    assert await reason() == "not_due"
    await office.steer("stop")
    await office.run(days=9)
    assert (await reason(), office.times(ONE)) == ("stopped", ["Tue 10:00"])


async def test_a_single_call_goes_ahead_but_through_the_gate(office):
    await office.add([1, 2, f"{phone(3)},N,N"])
    await office.steer()
    assert await ask_for_call(office.store, "spring", phone(2), "asha") is None
    await office.run(minutes=5)
    assert [number for number, _ in office.rung] == [phone(2), ONE]
    for serial, expected in ((2, "daily_cap"), (3, "no_consent")):
        assert (await ask_for_call(office.store, "spring", phone(serial), "asha")).reason == expected
    assert await office.refusals(phone(2)) == ["daily_cap"]
    with pytest.raises(CampaignError, match="no lead"):
        await ask_for_call(office.store, "spring", phone(4), "asha")


async def test_after_a_crash_a_dial_counts_and_a_booking_stands(office):
    await office.add([1, 2])
    await office.steer()
    for _ in range(2):
        campaign = await named(office.store, "spring")
        async with office.store.database.read() as connection:
            ready = await queue.look(connection, campaign, office.clock())
        dial = await claims.claim(office.store, campaign.id, ready)
        office.clock._now += timedelta(seconds=1)
    call = await office.records.start(dial.phone, "outbound", PACK, office.clock())
    await call.run([BookVisit(MONDAY + timedelta(days=1), "main branch")])
    await office.dialer.beat()
    assert await office.states() == [("dialling", None)] * 2
    await office.run(minutes=2)
    await office.dialer.beat()
    assert await office.states() == [("retry", "unknown"), ("done", "converted")]
    first, second = (await office.leads()).values()
    assert (first["due"], second["visit"]) == ("2027-02-02 13:00 IST", "2027-02-02 11:00 IST")


@sqlite_only
async def test_a_shutdown_stops_the_ringing_and_counts_the_dial(office):
    await office.add([1])
    await office.steer()
    await office.dialer.step()
    await asyncio.sleep(0)
    await office.dialer.close()
    assert (len(office.rung), await office.states()) == (1, [("retry", "unknown")])


async def test_an_outcome_is_posted_until_it_is_accepted(office):
    posted, answers = [], [False, False, True]

    async def post(payload):
        posted.append(payload)
        return answers.pop(0)

    office.script[ONE] = [person("declined", slots=SLOTS)]
    await office.add([f"{ONE},Y,N,L-7"], heading="Mobile,Consent,DND,Lead ID")
    await office.steer()
    for tries in (1, 2, 3, 3):
        await office.run(minutes=1)
        await asyncio.gather(*(outbox.deliver(office.store, post) for _ in range(2)))
        assert (len(posted), (await office.status()).unposted) == (tries, int(tries < 3))
    assert posted[0] == posted[2]
    assert [posted[0][key] for key in ("phone", "crm_id", "talk", "next", "slots")] == [
        ONE,
        "L-7",
        "declined",
        "done",
        SLOTS,
    ]
