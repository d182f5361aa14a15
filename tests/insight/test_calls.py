"""Traces, and the lists of calls."""

import json
from datetime import timedelta

from agent.turn import Drafted
from storage import audit
from tests.agent.dialogue import NOW
from tests.app.areas.insight import furnish
from tests.memory.conftest import ENROL, NUMBER, SALE
from tests.storage.sample import PACK, sql


async def test_a_trace_says_what_was_played_and_why_but_nothing_of_the_caller(api):
    talk = await api.talk("What are your fees?", *SALE, finish=False)
    await talk.call.finish()
    whole = await api.ok("GET", f"/calls/{talk.id}")
    turns, kept = whole["turns"], json.dumps(whole["turns"])
    assert [one["cause"] for one in turns] == ["opening", *["text"] * 9, "commit"]
    assert turns[1]["sources"] == ["faq#fees"] and turns[1]["marks"] == ["answer.sourced"]
    assert [one["slots"] for one in turns if one["slots"]] == [["lender"], ["amount"], ["rate"]]
    assert turns[-2]["effects"] == ["book_visit"] and all(one["steps_ms"]["agent"] > 0 for one in turns)
    assert "{amount}" in kept and turns[0]["played"][0]["wording"] in talk.heard
    assert not [one for one in ("Muthoot", "3,00,000", "300000", "18%", "What are your") if one in kept]
    assert (whole["call"]["number"], whole["call"]["language"]) == ("*********3210", "en")
    assert (await api.ok("GET", f"/people/{NUMBER}/export"))["traces"][talk.id][1]["sources"] == ["faq#fees"]
    assert "{amount}" in (await (await api.browser()).get(f"/console/calls/{talk.id}")).text

    await api.ok("DELETE", f"/people/{NUMBER}")
    left = await api.ok("GET", f"/calls/{talk.id}")
    assert (left["turns"], left["call"]["language"], left["call"]["outcome"]) == ([], None, "converted")
    assert sql(api.settings, "SELECT count(*) FROM traces") == [(0,)]
    assert (await api.ok("GET", "/results"))["funnel"]["booked"] == 1


async def test_a_live_call_shows_its_turns_memories_and_the_gates_verdicts(api):
    await api.talk(*ENROL)
    await api.server.records.catch_up()
    talk = await api.talk("4 7 1 2", finish=False)
    await talk.call.take(Drafted("Your loan is guaranteed to be approved."))
    assert (await api.ok("GET", f"/calls/{talk.id}"))["turns"] == []  # nothing is written on the reply path
    api.server.records.tracing.flush()
    await api.server.records.catch_up()
    _, welcome, blocked = (await api.ok("GET", f"/calls/{talk.id}"))["turns"]
    held = {one["id"] for one in (await api.ok("GET", f"/people/{NUMBER}"))["memories"]}
    assert len(welcome["memories"]) == 3 and held >= set(welcome["memories"])
    assert blocked["verdicts"][0]["line"] == "draft" and "guaranteed" not in json.dumps(blocked["played"])
    live = await api.ok("GET", "/calls", params={"status": "live", "language": "en"})
    assert [one["id"] for one in live["calls"]] == [talk.id]
    await talk.call.finish()
    assert len((await api.ok("GET", f"/calls/{talk.id}"))["turns"]) == 3
    found = await api.ok("GET", "/health/summary")
    assert found["latest_blocks"][0]["call_id"] == talk.id
    assert sum(found["safety_blocks"].values()) == len(blocked["verdicts"])


async def test_the_end_of_a_call_that_overtakes_a_batch_loses_no_turn(api):
    talk = await api.talk("Yes.", finish=False)
    tracer = talk.call._actions.record._tracer
    tracer.catch_up()
    async with api.store.database.write() as connection:
        await tracer.write(connection)  # committed, but not yet known to be
    await talk.say("Muthoot.")
    await talk.call.finish()
    assert [one["slots"] for one in (await api.ok("GET", f"/calls/{talk.id}"))["turns"]] == [
        [],
        [],
        ["lender"],
    ]


async def test_filters_and_pages(serve, database_url):
    async with serve(database_url=database_url) as api:
        made = []
        for serial in range(7):
            at, channel = NOW - timedelta(days=serial // 2), "phone" if serial % 2 else "chat"
            call = await api.server.records.start(f"+91980000000{serial % 3}", channel, PACK, at)
            await call.finish("declined" if serial < 2 else "hung_up", {}, at)
            made.append(call.id)

        async def listed(**asked):
            page, found = {"next": None}, []
            while not found or page["next"]:
                after = {"after": page["next"]} if page["next"] else {}
                page = await api.ok("GET", "/calls", params=asked | after | {"limit": 3})
                found += [made.index(one["id"]) for one in page["calls"]] or [None]
            return found

        everything, yesterday = await listed(), str(NOW.date() - timedelta(days=1))
        assert sorted(everything) == [*range(7)] and [one // 2 for one in everything] == [0, 0, 1, 1, 2, 2, 3]
        assert await listed(channel="phone") == [1, 3, 5]
        assert await listed(outcome="declined", channel="chat") == [0]
        assert sorted(await listed(since=yesterday, until=yesterday)) == [2, 3]
        assert await listed(status="live") == await listed(language="ta") == [None]
        found = await api.ok("POST", "/calls/find", {"number": "98000 00001"})
        assert [made.index(one["id"]) for one in found["calls"]] == [1, 4]
        shown = await (await api.browser()).post("/console/calls/find", {"number": "9800000001"})
        assert len(shown.html.select("tbody tr")) == 2 and "9800000001" not in shown.text
        for status, asked in [
            (404, {"campaign": "none"}),
            (404, {"after": "0" * 24}),
            (422, {"since": "2027-02-02", "until": "2027-02-01"}),
            (422, {"until": "9999-12-31"}),
            (422, {"outcome": "\0"}),
        ]:
            assert (await api.ask("GET", "/calls", params=asked))[0] == status


async def test_reading_a_transcript_is_audited_and_looking_at_the_call_is_not_reading(api):
    ids, browser = await furnish(api), await api.browser("auditor")
    page = "/console/calls/" + ids["call_id"]
    assert "bangles" not in (await browser.get(page)).text
    assert "bangles" in (await browser.post(page + "/transcript")).text
    assert (await browser.get(page + "/recording")).body.startswith(b"RIFF")
    read = await audit.entries(api.store, actions=["transcript read", "recording read"])
    assert [one.details for one in read] == [{"call": ids["call_id"]}] * 2
