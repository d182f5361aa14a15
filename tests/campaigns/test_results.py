import re

import pytest
from sqlalchemy import Engine, event

from app.insight.period import Period
from app.insight.results import results_of
from app.sweeping import sweep
from campaigns import reports
from campaigns.campaign import named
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


@pytest.mark.parametrize("database_url", [None])
async def test_a_leads_dials_are_never_sought_among_all_of_its_campaigns(office):
    """That took minutes for a report of 100,000 leads."""
    asked = []

    def note(_connection, _cursor, statement, values, *_):
        if re.search(r"dials\.person_id (= leads|IN)", statement):
            asked.append((statement, values))

    await office.add([1, 2])
    store, campaign = office.store, await named(office.store, "spring")
    event.listen(Engine, "before_cursor_execute", note)
    try:
        await reports.funnel(store, campaign)
        for hot in (True, False):
            assert len([row async for row in reports.lead_rows(store, campaign, hot=hot)]) == 2 * (not hot)
        await sweep(store, "asha")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert len(asked) >= 4
    async with store.database.read() as connection:
        for statement, values in asked:
            plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
            assert "ix_dials_campaign_id" not in str(plan.all()), statement
