"""Campaigns and people, as a manager or a program uses them."""

import csv
from contextlib import nullcontext
from datetime import timedelta

import pytest

from app.apart import WorkFailed, apart, last_of
from campaigns.dialer import Dialer
from config.settings import Settings
from tests.app.areas.campaigns import lighten
from tests.campaigns.office import MONDAY
from tests.support.api import open_api

LEADS = b"""Party,Reach on,Name,Consent,Consent Date,DND,PAN
1,9800040001,<script>alert(1)</script>,Y,01/01/2027,N,AAAPA0000A
2,9800040002,=1+1,N,,N,AAAPA0000A
3,98000,Short,Y,01/01/2027,N,AAAPA0000A
"""
PLAIN = b"Mobile,Name,Consent,DND\n9800040001,Asha,Y,N\n9800040002,Ravi,Y,Y\n"
VOUCHED = {"consent": "Asked on the website", "consent_on": "2027-02-01", "scrubbed_on": "2027-02-01"}


@pytest.fixture
async def api(tmp_path, agent, monkeypatch, database_url):
    lighten(monkeypatch)
    async with open_api(
        Settings(data_dir=tmp_path, http_port=0, database_url=database_url), agent, lambda: MONDAY
    ) as api:
        monkeypatch.setattr("app.outbound.importing.open_store", lambda _: nullcontext(api.store))
        yield api


async def test_a_list_is_mapped_checked_and_imported_and_its_text_stays_text(api, tmp_path):
    browser = await api.browser("manager")
    campaign = (await browser.post("/console/campaigns", {"name": "Pongal"})).path
    here = (await browser.post(f"{campaign}/uploads", {"file": ("../<b>.csv", LEADS)})).path

    async def after(action, fields=None):
        await browser.post(f"{here}/{action}", fields)
        await api.settled()
        return await browser.get(here)

    await api.settled()
    refused = (await browser.get(here)).text
    assert "name the phone column" in refused and "--map" not in refused
    await after("reading", {"phone": "Reach on"})
    # A change that has not been checked is checked, and not imported.
    page = await after("import", {"column_A": "crm_id", "column_B": "phone"})
    assert "Leads 2 Duplicates 0 merged Rejected 1" in page.text
    assert page.html.select_one("[name=column_A] [selected]")["value"] == "crm_id"
    assert "<script>alert(1)</script>" in page.text and not page.html.main.script
    assert not any(secret in page.body for secret in (b"9800040001", b"AAAPA"))
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"98000" in path.read_bytes()]
    assert b"98000,Short" in (await browser.post(f"{here}/rejects")).body
    assert "give both" in (await browser.post(f"{here}/import", {"consent": "By word"})).text
    assert "Can be rung 1 Held 1" in (await after("import")).text
    assert (await browser.post(f"{here}/import")).status == 409

    listed = await browser.get(f"{campaign}/leads?state=new")
    person = await browser.get(listed.html.find("a", string="<script>alert(1)</script>")["href"])
    assert "<b>.csv, row 2" in person.text and not person.html.main.select("script, b")
    assert "+919800040001" in (await browser.post(f"{person.path}/number")).text
    for full_numbers, number in (("false", "*********0002"), ("true", "'+919800040002")):
        saved = await browser.post(f"{campaign}/export", {"full_numbers": full_numbers})
        assert list(csv.reader(saved.body.decode().splitlines()))[2][2:4] == ["'=1+1", number]
    actions = [one["action"] for one in (await api.ok("GET", "/audit"))["entries"]]
    assert (actions.count("export"), actions.count("number shown")) == (3, 1)


async def test_an_upload_past_its_limit_is_refused_and_leaves_nothing(api, tmp_path):
    made = await api.ok("POST", "/campaigns", {"name": "Pongal"})
    browser = await api.browser()
    for size in (70_000, 140_000):  # found out on the way, and told by the length
        assert (await browser.post("/console/stop", {"file": ("big.csv", b"1" * size)})).status == 413
    broken = {"data": b"--x\r\nnonsense", "headers": {"Content-Type": "multipart/form-data; boundary=x"}}
    assert (await api.ask("POST", f"/campaigns/{made['id']}/uploads", **broken))[0] in (400, 422)
    assert [path.name for path in tmp_path.glob("scratch/*/*")] == ["lock"]


async def test_hours_and_retries_are_never_looser_than_the_policy_and_outlast_a_start(api):
    here = f"/campaigns/{(await api.campaign('Pongal', PLAIN))['id']}"
    for looser in ({"opens": "09:00"}, {"closes": "09:00"}, {"days": ["sun"]}, {"days": []}, {"tries": 4}):
        assert (await api.ask("PATCH", here, looser))[0] == 422, looser
    assert "choose one try" in (await api.ask("PATCH", here, {"opens": "17:00"}))[1]["error"]
    await api.ok("PATCH", here, {"opens": "12:00", "tries": 2})
    await api.ok("PATCH", here, {"days": ["mon"], "at_once": 3})
    await Dialer(api.store, "gold_loan", None, None).beat()
    live = await api.ok("POST", f"{here}/steer", {"action": "start"})
    assert (live["reason"], live["until"], live["at_once"]) == ("outside_hours", "2027-02-01T06:30:00Z", 3)
    assert [live["rules"][name] for name in ("opens", "days", "tries")] == ["12:00", ["mon"], 2]
    assert (await api.ok("PATCH", here, {"opens": None}))["reason"] == "dialling"
    stopped = await (await api.browser("manager")).post("/console/stop")
    assert "Paused: Pongal" in stopped.text and "All dialling was stopped by manager" in stopped.text


async def test_one_call_passes_the_gate_and_a_refused_one_leaves_no_lead(api):
    here = f"/campaigns/{(await api.campaign('Pongal', PLAIN))['id']}"
    await Dialer(api.store, "gold_loan", None, None).beat()

    async def ring(number, **more):
        status, result = await api.ask("POST", "/calls", {"campaign": "Pongal", "number": number, **more})
        return status, result.get("error", "")

    assert (await ring("9800040001"))[0] == 422  # it is not live
    await api.ok("POST", f"{here}/test-call", {"number": "9800040009", "agreed": True})
    await api.ok("POST", f"{here}/steer", {"action": "start"})
    await api.ok("POST", "/people/9800040003/block", {})
    await api.ok("DELETE", "/people/9800040004")
    for number, stated, reason in [
        ("9800040002", VOUCHED, "on_dnd"),
        ("9800040003", VOUCHED, "blocked"),
        ("9800040004", VOUCHED, "blocked"),
        ("9800040005", {"scrubbed_on": "2027-02-01"}, "no_consent"),
    ]:
        status, error = await ring(number, **stated)
        assert status == 409 and reason in error
    assert (await ring("9800040005"))[0] == 422
    for number, stated in (("9800040001", {}), ("9800040001", VOUCHED), ("9800040005", VOUCHED)):
        assert await ring(number, **stated) == (200, "")
    api.store.clock = lambda: MONDAY + timedelta(hours=9)
    await Dialer(api.store, "gold_loan", None, None).beat()
    assert "outside_hours" in (await ring("9800040006", **VOUCHED))[1]
    campaigns = {one["name"]: one["leads"] for one in (await api.ok("GET", "/campaigns"))["campaigns"]}
    assert campaigns == {"Pongal": {"asked": 2, "held": 1}, "Test calls - gold_loan": {"asked": 1}}
    refused, vouched = [await api.ok("GET", f"/people/980004000{n}/dealings") for n in (2, 5)]
    assert [(one["kind"], one["result"]) for one in refused["events"]] == [("refused", "on_dnd")] * 2
    assert vouched["listings"][0]["stated"].endswith("Asked on the website")


async def test_a_number_is_looked_up_blocked_and_erased_without_getting_into_an_address(api):
    await api.campaign("Pongal", PLAIN)
    browser = await api.browser("manager")
    assert "not blocked" in (await browser.post("/console/people", {"user_id": "9800040007"})).text
    blocked = await browser.post("/console/people/blocks", {"user_id": "9800040007"})
    found = await browser.post("/console/people", {"user_id": "98000 40001"})
    assert "Blocked for good" in blocked.text and "Asha" in found.text
    assert b"980004000" not in blocked.body + found.body + (blocked.path + found.path).encode()
    assert (await browser.post(f"{found.path}/erase")).status == 422
    assert "is erased" in (await browser.post(f"{found.path}/erase", {"sure": "true"})).text
    assert (await browser.get(found.path)).status == 404
    assert "was erased on" in (await browser.post("/console/people", {"user_id": "9800040001"})).text
    scrub = {"file": ("scrub.csv", b"9800040008\n98\n"), "kind": "scrub"}
    assert (
        await browser.post("/console/people/blocks/import", scrub)
    ).status == 422  # it would block for good
    taken = await browser.post("/console/people/blocks/import", scrub | {"scrubbed_on": "2027-01-02"})
    assert "1 on DND" in taken.text and "Row 2" in taken.text
    assert {one["number"] for one in (await api.ok("GET", "/blocks"))["blocks"]} == {None, "*********0007"}


async def test_work_apart_that_dies_is_told_as_a_failure():
    with pytest.raises(WorkFailed):
        await last_of(apart(int, "no generator"))
