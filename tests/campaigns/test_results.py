from app.insight.period import Period
from app.insight.results import results_of
from telephony.pickup import Talk
from tests.storage.sample import PACK, SLOTS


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
