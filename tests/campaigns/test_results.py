import pytest

from app.insight.period import Period
from app.insight.results import results_of
from app.sweeping import sweep
from campaigns import reports
from campaigns.campaign import named
from telephony.pickup import Talk
from tests.storage.sample import PACK, SLOTS
from tests.support.plans import dials_found_by_person


async def test_a_campaign_counts_its_own_dials_and_calls(office):
    async def call_out(line, *_, **__):
        call = await office.records.start(line.number, "outbound", PACK, office.clock())
        await call.finish("declined", SLOTS, office.clock())
        return Talk("person", call_id=call.id, outcome="declined")

    office.call_out, office.usually = call_out, Talk("person")
    await office.add([1, 2])
    await office.steer()
    await office.run(minutes=5)
    inbound = await office.records.start("+919812345678", "phone", PACK, office.clock())
    await inbound.finish("hung_up", {}, office.clock())
    found = await results_of(office.store, Period(campaign="spring"))
    assert (found.outcomes, found.dials, found.funnel["rung"]) == ({"declined": 2}, {"answered": 2}, 2)
    assert (await results_of(office.store, Period())).calls == 3


@pytest.mark.parametrize("database_url", [None])
async def test_a_leads_dials_are_never_sought_among_all_of_its_campaigns(office):
    await office.add([1, 2])
    store, campaign = office.store, await named(office.store, "spring")
    async with dials_found_by_person(store, least=4):
        await reports.funnel(store, campaign)
        for hot in (True, False):
            assert len([row async for row in reports.lead_rows(store, campaign, hot=hot)]) == 2 * (not hot)
        await sweep(store, "asha")
