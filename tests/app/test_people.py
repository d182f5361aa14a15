"""What is held on a person, through the API and the commands."""

import json
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from agent.effects import CallBack
from app.cli import cli
from config.errors import TrunkcallError
from config.settings import Settings
from storage import audit
from telephony.trunk import Network
from tests.campaigns.office import open_office, phone
from tests.storage.sample import NOW, PHONE, SLOTS, VISIT, sql, start
from tests.support.api import open_api

FACTS = ("Prefers calls in the evening", "Runs a bakery near the station", "Keeps two cats", "Travels in May")


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path / "data", http_port=0)


@pytest.fixture
async def api(settings, agent):
    async with open_api(settings, agent, lambda: NOW) as api:
        yield api


async def recalled(api, query, namespace="personal_memory", **more):
    found = await api.ok("POST", "/retrieve", {"user_id": PHONE, "query": query, **more})
    return [one["text"] for one in found[namespace]]


async def test_asking_about_a_number_adds_nobody(api, settings):
    assert (await api.ok("GET", "/people/098765 43210"))["id"] is None
    assert (await api.ok("GET", f"/people/{PHONE}/export"))["calls"] == []
    assert await recalled(api, "tea") == []
    written = await api.ok("POST", "/memory/write", {"user_id": PHONE, "entries": [{"text": FACTS[0]}]})
    assert written["results"] == [{"verdict": "no_consent", "domain": "general"}]
    await api.ok("POST", f"/people/{PHONE}/consents", {"domains": ["general"], "granted": False})
    assert (await api.ask("PATCH", f"/people/{PHONE}/profile", {"name": "Priya"}))[0] == 404
    assert sql(settings, "SELECT id FROM people") == []


async def test_a_write_needs_consent_for_its_domain_and_loses_its_identifiers(api):
    await api.ok("POST", f"/people/{PHONE}/consents", {"domains": ["general"], "granted": True})
    entries = [
        {
            "text": "Wants weekly rates at priya.n@example.com or 98123 45678",
            "value": 9812345678,
            "trace": "t1",
        },
        {"text": "Is behind on payments", "domain": "finance"},
        {"text": "Has diabetes", "domain": "general"},
        {"text": "9812345678"},
        {"text": "Priya's PAN is ABCPE1234F"},
        {"text": "मेरा मोबाइल नंबर 9812345678 है"},
    ]
    written = await api.ok("POST", "/memory/write", {"user_id": PHONE, "entries": entries})
    assert [" ".join(one.values()) for one in written["results"]] == [
        "kept general",
        "no_consent finance",
        "no_consent health",
        *["trivial general"] * 3,
    ]
    known = await api.ok("GET", f"/people/{PHONE}")
    [memory], [consent] = known["memories"], known["consents"]
    assert (memory["consent_id"], memory["trace"], memory["expires_at"][:10]) == (
        consent["id"],
        "t1",
        "2028-02-29",
    )
    assert not any(secret in json.dumps(known) for secret in ("priya.n", "98123", PHONE[3:]))


async def test_recall_is_by_meaning_within_consents_and_filters(api):
    await api.remember(PHONE, *FACTS)
    await api.remember(PHONE, "Asked about fees and booked a visit", kind="summary")
    await api.remember(PHONE, "Pays 21 percent on a gold loan", domain="finance")
    best = await recalled(api, "does she have pets")
    assert (best[0], len(best)) == ("Keeps two cats", 3)
    assert await recalled(api, "शाम को फ़ोन करना", k=1) == [FACTS[0]]
    assert await recalled(api, "pets", "conversation_summaries") == ["Asked about fees and booked a visit"]
    for filters in ({"domains": ["finance"]}, {"sensitivities": ["sensitive"]}):
        assert await recalled(api, "pets", filters=filters) == ["Pays 21 percent on a gold loan"]
    assert await recalled(api, "pets", filters={"since": "2027-03-02T00:00:00Z"}) == []
    assert "fee" in (await recalled(api, "is there a processing fee", "domain_knowledge", k=1))[0]
    await api.ok("POST", f"/people/{PHONE}/consents", {"domains": ["finance"], "granted": False})
    assert sorted(await recalled(api, "gold loan", k=20)) == sorted(FACTS)


async def test_an_export_holds_everything_but_the_code_and_is_audited(tmp_path, database_url, agent):
    settings, number = Settings(data_dir=tmp_path / "data", database_url=database_url, http_port=0), phone(1)
    async with open_office(settings) as office, open_api(settings, agent, office.clock) as api:
        await office.add(
            [f"{number},Y,N,Priya Nair,ask 9812345678", f"{phone(2)},Y,N,Ravi,"],
            heading="Mobile,Consent,DND,Name,Guarantor",
        )
        office.script[number] = [Network.BUSY]
        await office.steer()
        await office.run(minutes=5)
        call = await start(office.records, number)
        await call.run([VISIT, CallBack(NOW + timedelta(hours=2), "requested")])
        await call.finish("converted", SLOTS, NOW)
        await api.remember(number, FACTS[0])
        for change in ({"name": "Priya"}, {"style": ["brief"]}):
            await api.ok("PATCH", f"/people/{number}/profile", change)
        assert (await api.ok("PUT", f"/people/{number}/code", {"code": "7391"}))["has_code"]

        held = await api.ok("GET", f"/people/{number}/export")
        [call], [dial], [listing] = held["calls"], held["dials"], held["listings"]
        assert (call["slots"], call["appointment"]["place"], len(call["call_backs"])) == (
            SLOTS,
            VISIT.place,
            1,
        )
        assert (dial["network"], dial["campaign"], listing["full_name"]) == ("busy", "spring", "Priya Nair")
        assert [one["profile"]["style"] for one in held["profile_versions"]] == [["brief"], []]
        assert held["memories"][0]["text"] == FACTS[0] and held["consent_history"] and held["leads"]
        assert not any(secret in json.dumps(held) for secret in (number[3:], "9812345678", '"7391"', "Ravi"))
        whole = await api.ok("GET", f"/people/{held['id']}/export?full_numbers=true")
        assert whole["number"] == whole["listings"][0]["phone"] == number
        exports = [one for one in await audit.entries(api.store, [held["id"]]) if one.action == "export"]
        assert sorted(one.details["full_numbers"] for one in exports) == [False, True]
        assert exports[0].actor.startswith("admin (token ")

        remains = (await api.ok("DELETE", f"/people/{number}"))["remains"]
        assert (remains["calls"], remains["dials"], remains["consents"]) == (1, 1, 1) and remains["purge_on"]
        after = await api.ok("GET", f"/people/{number}/export")
        assert after["blocked"] and after["blocks"] and after["erased"]["purge_on"] == remains["purge_on"]
        assert [len(rows) for rows in after["left_by_erasure"].values()] == [1, 1, 1]
        assert "Priya" not in json.dumps(after) and not after["memories"]
        assert (await api.ask("GET", f"/people/{held['id']}"))[0] == 404
        await office.run(days=2)
        assert len(office.times(number)) == 1 < len(office.times(phone(2)))


@pytest.fixture
def run(settings, monkeypatch, agent):
    """In this process, with the embedder that is loaded already."""
    monkeypatch.setenv("TRUNKCALL_DATA_DIR", str(settings.data_dir))
    monkeypatch.setattr("app.terminal.configure_logging", lambda _: None)
    monkeypatch.setattr("app.commands.operating._load_embedder", lambda *_: agent.embedder)

    def run(*arguments, typed=""):
        return CliRunner().invoke(cli, arguments, typed, catch_exceptions=False).stdout

    return run


def test_the_commands_take_a_person_from_consent_to_erasure(run, tmp_path):
    with pytest.raises(TrunkcallError, match="want of consent"):
        run("people", "remember", PHONE, FACTS[0])
    assert "general given until" in run("people", "consent", "98765-43210", "general", "--evidence", "form 7")
    for fact in (*FACTS[:3], "Likes \x1b[31m red"):
        run("people", "remember", PHONE, fact)
    run("people", "profile", PHONE, "name=Priya", "languages=hi, en", "proactivity=1", "zone=Asia/Kolkata")
    run("people", "profile", PHONE, "zone=")
    shown = run("people", "code", PHONE, typed="4821\n")
    assert all(
        part in shown for part in ("*********3210", "Priya", "hi, en", "recall code", FACTS[1], "\\x1b")
    )
    assert "Kolkata" not in shown and "\x1b" not in shown
    [best] = json.loads(run("people", "recall", PHONE, "pets", "-k", "1", "--json"))["personal_memory"]
    assert best["text"] == "Keeps two cats"
    assert "cats" not in run("people", "delete", PHONE, best["id"])

    run("people", "export", PHONE, "--out", str(file := tmp_path / "priya.json"))
    assert len(json.loads(file.read_text())["memories"]) == 3 and file.stat().st_mode & 0o077 == 0
    run("people", "forget", PHONE, typed="n\n")
    assert "Priya" in run("people", "show", PHONE)
    assert "Kept until" in run("people", "forget", PHONE, "--yes")
    assert "Priya" not in run("people", "export", PHONE)
    assert run("dnc", "check", PHONE) == "blocked\n"


def test_a_token_is_printed_once_listed_and_revoked(run):
    secret = run("tokens", "create", "--role", "manager", "--name", "crm").strip()
    [token] = json.loads(run("tokens", "list", "--json"))["tokens"]
    assert secret.startswith("tc_") and (token["name"], token["role"]) == ("crm", "manager")
    assert token["id"] in (listed := run("tokens", "list")) and secret not in listed
    run("tokens", "revoke", token["id"])
    assert "crm" not in run("tokens", "list")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["people", "show", "98765"], "valid phone number"),
        (["people", "consent", PHONE, "gossip"], "'general', 'finance'"),
        (["people", "profile", PHONE, "age=40"], "FIELD=VALUE"),
        (["people", "code", PHONE], "Correct 'code'"),
        (["tokens", "create"], "Give either"),
        (["tokens", "create", "--role", "admin", "--person", PHONE], "Give either"),
        (["tokens", "create", "--person", PHONE, "--days", "31"], "Correct 'days'"),
    ],
)
def test_a_mistake_is_told_in_one_sentence(run, arguments, message):
    with pytest.raises(TrunkcallError, match=message):
        run(*arguments)
