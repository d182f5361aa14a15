from datetime import timedelta

import pytest

from agent.effects import BookVisit
from campaigns import dnc, reports
from campaigns.breaches import find_breaches
from campaigns.campaign import named
from campaigns.reminders import NoReminder, add_reminder, can_remind
from storage import profiles
from storage.erasure import erase
from telephony.pickup import Talk
from telephony.trunk import Network
from tests.campaigns.office import MONDAY, phone
from tests.storage.people import agree
from tests.storage.sample import PACK, PHONE

TUESDAY = MONDAY + timedelta(days=1)
sqlite_only = pytest.mark.parametrize("database_url", [None])


@pytest.fixture
async def office(office):
    await office.add([f"{phone(9)},N,N"])
    await office.steer()
    office.usually = Talk("person", outcome="reminded")
    return office


async def book(office, hour, at=None, number=PHONE):
    """A visit on Tuesday, by a caller who is in no list."""
    call, about = (
        await office.records.start(number, "phone", PACK, office.clock()),
        TUESDAY.replace(hour=hour),
    )
    await call.run([BookVisit(about, "main branch", 9)])
    try:
        if at is not None:
            person = await agree(office.store, number, "suggestions")
            async with office.store.database.write() as connection:
                await add_reminder(
                    connection, office.store, person, call.call, TUESDAY.replace(hour=at), about
                )
    finally:
        await call.finish("converted", {}, office.clock())


async def test_it_is_rung_once_at_its_time_and_is_no_try_of_a_lead(office):
    await book(office, 15, at=13)
    await office.run(days=3)
    assert office.times(PHONE) == ["Tue 13:00"]
    assert office.talks == [({"name": "", "reminder": "2027-02-02T15:00:00+05:30"}, {}, False)]
    funnel = await reports.funnel(office.store, await named(office.store, "spring"))
    assert not any(share.number for share in funnel if share.measure in ("rung", "answered"))
    assert not any((await find_breaches(office.store)).values())


@sqlite_only
async def test_a_lead_who_booked_is_reminded_and_stays_done(office):
    office.script[phone(1)] = [Talk("person", outcome="converted"), office.usually]
    await office.add([f"{phone(1)},Y,N,Priya"], heading="Mobile,Consent,DND,Name")
    await office.run(minutes=1)
    await book(office, 12, at=10, number=phone(1))
    await office.run(days=3)
    assert (office.times(phone(1)), office.talks[-1][0]["name"]) == (["Mon 11:00", "Tue 10:00"], "Priya")
    lead = (await office.leads())[phone(1)]
    assert (lead["state"], lead["reason"], lead["tries"]) == ("done", "converted", 1)


@sqlite_only
@pytest.mark.parametrize(("hour", "rung"), [(15, ["Tue 10:00", "Tue 10:30"]), (10, [])])
async def test_it_waits_for_calling_hours_and_is_tried_twice(office, hour, rung):
    office.usually = Network.NO_ANSWER
    if rung:
        await book(office, hour, at=8)
    else:
        with pytest.raises(NoReminder, match="outside_hours"):
            await book(office, hour, at=8)
    await office.run(days=3)
    assert office.times(PHONE) == rung


@sqlite_only
@pytest.mark.parametrize("reason", ["visit_replaced", "no_consent", "blocked", "too_late", "erased"])
async def test_what_calls_it_off(office, reason):
    await book(office, 15, at=13)
    match reason:
        case "visit_replaced":
            await book(office, 16)
        case "no_consent":
            await agree(office.store, PHONE, "suggestions", granted=False)
        case "blocked":
            await dnc.block(office.store, [PHONE], "asha")
        case "erased":
            await erase(office.store, PHONE, "asha")
        case "too_late":
            await office.steer("pause")
            await office.run(hours=28)
            await office.steer("resume")
    await office.run(days=3)
    assert (office.rung, await office.refusals(PHONE)) == ([], [reason] * (reason != "erased"))


@sqlite_only
async def test_hours_are_those_of_the_profiles_zone(office):
    person = await agree(office.store, PHONE, "general")
    async with office.store.database.write() as connection:
        await profiles.change(connection, office.store, person, {"zone": "Asia/Dubai"}, "caller")
    await book(office, 15, at=10)
    await office.run(days=3)
    assert office.times(PHONE) == ["Tue 11:30"]


@sqlite_only
async def test_it_needs_a_dialer_and_a_live_campaign(office):
    assert not await can_remind(office.store, PACK.name)
    await office.dialer.beat()
    assert await can_remind(office.store, PACK.name) and not await can_remind(office.store, "other")
    await office.steer("stop")
    assert not await can_remind(office.store, PACK.name)
    with pytest.raises(NoReminder, match="no_live_campaign"):
        await book(office, 15, at=13)
