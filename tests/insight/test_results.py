import csv
import io
import re
import zipfile
from datetime import timedelta

from agent.effects import CallBack, OptOut
from app.insight import exporting
from storage import audit
from storage.gaps import add_gaps
from tests.agent.dialogue import NOW
from tests.memory.conftest import SALE
from tests.storage.sample import PACK, SLOTS, sql

SCRIPT = "<script>alert(1)</script>"


async def ended(api, serial, outcome, *effects, slots=SLOTS, channel="phone", ago=timedelta()):
    call = await api.server.records.start(f"+91980000{serial:04}", channel, PACK, NOW - ago)
    await call.run(effects)
    await call.finish(outcome, slots, NOW - ago)
    return call.id


async def table(api, **asked):
    content = await api.ok("GET", "/results/export", params=asked)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


async def test_calls_are_counted_by_step_hour_language_source_and_objection(serve, database_url):
    async with serve(database_url=database_url) as api:
        await api.talk(*SALE, lead={"source": SCRIPT})
        await api.talk("Yes.", "Muthoot.", "I don't trust you people.", lead={"source": SCRIPT.upper()})
        await ended(api, 1, "voicemail", slots={}, ago=timedelta(days=1, hours=2))
        found = await api.ok("GET", "/results")
        assert list(found["funnel"].values()) == [3, 2, 2, 1, 1]
        both, hour = {"converted": 1, "hung_up": 1}, NOW.astimezone(PACK.zone).hour
        assert [(int(one["label"]), one["calls"]) for one in found["by_hour"]] == [(hour - 2, 1), (hour, 2)]
        assert found["by_language"] == [{"label": "en", "calls": 2, "outcomes": both}]
        assert [(one["label"].lower(), one["outcomes"]) for one in found["by_source"]] == [(SCRIPT, both)]
        assert found["objections"] == [{"label": "objection.trust", "calls": 1, "outcomes": {"hung_up": 1}}]
        assert "script" not in str(sql(api.settings, "SELECT * FROM tallies")).lower()
        assert (await api.ok("GET", "/results", params={"since": str(NOW.date())}))["outcomes"] == both
        shown = await (await api.browser()).get("/console/results")
        assert SCRIPT in shown.text.lower() and not shown.html.main.script
        rows = [tuple(one.values()) for one in await table(api)]
        assert ("funnel", "booked", "", "1") in rows and ("by language", "en", "hung_up", "1") in rows


async def test_who_is_hot_and_who_is_owed_a_call(serve, database_url):
    async with serve(database_url=database_url) as api:
        hour, tomorrow = timedelta(hours=1), NOW + timedelta(days=1)
        booked = (await api.talk(*SALE)).id
        cut_short = await ended(api, 1, "hung_up", ago=hour / 4)
        for_a_person = await ended(api, 2, "escalated", CallBack(None, "human"), ago=2 * hour)
        later = await ended(api, 3, "follow_up", CallBack(tomorrow, "requested"), ago=3 * hour)
        await ended(api, 4, "hung_up", slots={})
        # Since then, one has opted out, and the dialer has reached the other.
        for serial, effects in ((5, [OptOut()]), (6, [])):
            await ended(api, serial, "follow_up", CallBack(NOW - hour, "requested"), ago=5 * hour)
            await ended(api, serial, "declined", *effects, channel="phone" if effects else "outbound")
        hot = await api.ok("GET", "/results/hot-leads", params={"limit": 3})
        rest = await api.ok("GET", "/results/hot-leads", params={"after": hot["next"]})
        assert [one["id"] for one in hot["calls"] + rest["calls"]] == [booked, cut_short, for_a_person, later]
        assert [one["id"] for one in (await api.ok("GET", "/results/appointments"))["calls"]] == [booked]

        async def owed():
            return (await api.ok("GET", "/results/call-backs"))["call_backs"]

        listed = await owed()
        assert [(one["call"]["id"], one["overdue"]) for one in listed] == [
            (for_a_person, True),
            (later, False),
        ]
        assert [one["overdue"] for one in await table(api, report="call_backs")] == ["yes", "no"]
        shown = await (await api.browser("manager")).post(f"/console/results/call-backs/{listed[0]['id']}")
        assert "marked as made" in shown.text and await owed() == listed[1:]
        await api.ok("PATCH", f"/results/call-backs/{listed[0]['id']}", {"done": False})
        assert await owed() == listed


async def test_exports_are_audited_masked_and_inert_in_this_process_or_another(api, monkeypatch):
    for serial in range(2):
        await ended(api, serial, "hung_up", slots={"lender": "a;=1+1"}, ago=timedelta(minutes=serial))
    async with api.store.database.write() as connection:
        await add_gaps(connection, api.store.keyring, PACK.name, ["=silver", "=silver", "tin"], NOW.date())
    assert (await api.ok("GET", "/results/questions"))["questions"][0] == {"question": "=silver", "times": 2}
    assert (await table(api, report="questions"))[0] == {"question": "'=silver", "times": "2"}
    assert [one["phone"] for one in await table(api, report="calls")] == ["*********0000", "*********0001"]

    monkeypatch.setattr(exporting, "BATCH", 1)
    asked = {"report": "hot_leads", "format": "xlsx", "full_numbers": "true"}
    saved = await (await api.browser("auditor")).post("/console/results/export", asked)
    with zipfile.ZipFile(io.BytesIO(saved.body)) as workbook:
        sheet = workbook.read("xl/worksheets/sheet1.xml").decode()
    assert re.findall(r"\+\d+(?=<)", sheet.replace("1+1", "")) == ["+919800000000", "+919800000001"]
    last = (await audit.entries(api.store, actions=["export"]))[-1].details
    assert (last["report"], last["full_numbers"]) == ("hot_leads", True)
    assert not list(api.settings.data_dir.glob("scratch/*/*.xlsx"))
