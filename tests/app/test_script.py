"""Changing the script: the check, the database, and the calls that follow."""

import asyncio
import gc
import weakref
from contextlib import AsyncExitStack, closing
from dataclasses import replace

import pytest

from agent.agent import Agent
from app.drafts.approval import draft_version
from app.pack_tests.play import play_edited
from app.script import applying, checking
from app.script.edited import clashes, edited_pack, fitted
from config.pack.dialogues import load_dialogues
from config.pack.document import PackError
from config.pack.editing import digest_of, edited
from config.pack.edits import Phrasing, Repriced, Reworded
from config.pack.overlay import in_language
from config.settings import Settings
from inference.pool import Pool
from storage import audit
from storage.packs import pack_versions
from tests.app.test_conversations import converse
from tests.storage.sample import NOW, PHONE
from tests.support.agents import HANDBOOK
from tests.support.api import open_api

SMALL = "insurance_renewal"  # it is quick to check
UNHURRIED = {"http_requests_a_minute": 10**6}  # the clock stands still


@pytest.fixture(scope="module")
def small():
    with closing(Pool(1)) as pool:
        yield Agent.load(Settings(pack=SMALL), pool)


@pytest.fixture
def serve(tmp_path, small):
    def serve(database_url=None):
        settings = Settings(
            data_dir=tmp_path, http_port=0, pack=SMALL, database_url=database_url, **UNHURRIED
        )
        return open_api(settings, small.revised(small.pack), lambda: NOW)

    return serve


@pytest.fixture(autouse=True)
def mute(monkeypatch):
    """These servers have no voice."""

    async def render(self, agent, languages, former=None):
        pass

    monkeypatch.setattr("app.script.following.Follower._render", render)


@pytest.fixture
def in_process(monkeypatch, small):
    monkeypatch.setattr(applying, "apart", lambda work, *given: work(*given))
    monkeypatch.setattr(checking.Agent, "load", lambda *_, **__: small)


async def settled(api, change):
    while change["state"] in ("checking", "applying"):
        await asyncio.sleep(0.2)
        change = await api.ok("GET", f"/script/changes/{change['id']}")
    return change


async def make(api, *request, state="applied"):
    change = await settled(api, await api.ok(*request))
    assert change["state"] == state, change
    return change


def rewording(name, text, **more):
    return "PATCH", f"/script/lines/{name}", {"languages": {"en": {"text": [text]}}, **more}


async def test_a_change_is_checked_apart_and_reaches_new_calls_everywhere(serve, small, monkeypatch):
    monkeypatch.setattr("app.script.following.CHECK_EVERY_S", 3600)
    monkeypatch.setattr("app.script.following._CHECK_WAIT_S", 60)
    monkeypatch.setattr("app.script.following._CATCH_UP_WAIT_S", 60)
    async with serve() as api, serve() as other, other.server.script.following():
        under_way, former = await converse(api, number=PHONE), weakref.ref(other.server.engines.agent)
        change = await make(api, *rewording("goodbye", "Mind the potholes, goodbye."))
        assert change["dialogues"] == len(load_dialogues(small.pack))
        leave = {"text": "Wrong number."}
        assert "Mind the potholes" in (await converse(other, leave, number=PHONE))["reply"]
        assert (
            "Mind the potholes"
            not in (await api.ok("POST", f"/conversations/{under_way['id']}/turns", leave))["reply"]
        )
        versions = {call.pack_version for call in await api.server.records.recent(2)}
        assert versions == {small.pack.version, change["version"]}
        assert versions == {one.version for one in await pack_versions(api.server.records.store)}
        assert (await edited_pack(api.settings)).version == change["version"]
        [entry] = await audit.entries(api.store, actions=["script changed"])
        assert entry.details["differences"][0]["after"] == "Mind the potholes, goodbye."
        gc.collect()
        assert former() is None


async def test_two_managers_lose_nothing(serve, database_url, in_process):
    async with AsyncExitStack() as stack:
        api, other = [await stack.enter_async_context(serve(database_url)) for _ in range(2)]
        await asyncio.gather(
            make(api, "PATCH", "/script/rates", {"figures": {"tax": 12}}),
            make(other, *rewording("goodbye", "Bye for now.")),
        )
        pack = await edited_pack(api.settings)
        assert (pack.rates.figures["tax"].value, pack.lines["goodbye"].text) == (12, ("Bye for now.",))
        await api.server.script.refresh()
        form = {"name": "goodbye", "based_on": 0, "text.en": "<b>Farewell.</b>"}
        shown = await (await api.browser("manager")).post("/console/script/line", form)
        assert shown.status == 409 and "Bye for now." in shown.text
        assert shown.html.textarea.text.strip() == form["text.en"]


async def test_a_refusal_says_why_and_changes_nothing(serve, in_process):
    async with serve() as api:
        change = await make(api, *rewording("opening", "Hello from {business}."), state="refused")
        shown = await (await api.browser("auditor")).get(f"/console/script/changes/{change['id']}")
        assert (
            "Hello from" in change["broken"][0]["transcript"][0] and change["broken"][0]["why"] in shown.text
        )
        change = await make(api, *rewording("goodbye", "It costs Rs. 99."), state="refused")
        assert "price is written out" in change["problem"]
        for bad in (
            rewording("goodbye", "{tax:>999999999}."),
            ("PATCH", "/script/rates", {"figures": {"tax": 1.8}}),
            ("PATCH", "/script/rates", {"until": "2020-01-01"}),
        ):
            assert (await api.ask(*bad))[0] == 422
        assert (await api.ok("GET", "/script"))["serial"] == 0


async def test_answers_and_documents_are_added_and_rolled_back(serve, in_process):
    async def sources():
        questions = ("Is there parking at your office?", "How much is the rent for a small locker?")
        return [(await converse(api, {"text": one}))["sources"] for one in questions]

    async with serve() as api:
        answer = {"questions": ["Is there parking at your office?"], "answer": "Parking is free."}
        await make(api, "POST", "/script/answers", answer)
        await make(api, "POST", "/script/documents", {"file": ("../lockers.md", HANDBOOK.encode())})
        assert await sources() == [["faq#parking_office"], ["lockers.md#Rent"]]
        broken = await make(api, "POST", "/script/documents", {"file": ("a.pdf", b"%PDF")}, state="refused")
        assert broken["problem"].startswith("a.pdf cannot be read")
        await make(api, "DELETE", "/script/documents/lockers.md")
        assert (await sources())[1] == []
        await make(api, "POST", "/script/rollback", {"serial": 2})
        assert (await sources())[1] == ["lockers.md#Rent"]
        await make(api, "POST", "/script/rollback", {"serial": 0})
        assert await sources() == [[], []]


def repriced(pack, **values):
    return {
        f"rates.{name}": Repriced(
            over=digest_of(pack, f"rates.{name}"),
            entry=pack.rates.figures[name].model_copy(
                update={"value": value, "dated": NOW.date().replace(2030)}
            ),
        )
        for name, value in values.items()
    }


def reworded(pack, name, **texts):
    languages = {code: Phrasing(text=(text,)) for code, text in texts.items()}
    return {name: Reworded(over=digest_of(pack, name), languages=languages)}


async def test_dialogues_follow_new_figures_and_still_test_them(agent):
    wanted = ("the pitch", "a comparison", "the caller already pays less", "gold is valued by its purity")
    wanted += ("an invented rate", "true figures pass", "a rate brings its disclosure")
    dialogues = [one for one in load_dialogues(agent.pack) if one.name in wanted]
    pack = edited(agent.pack, repriced(agent.pack, our_rate=7, gold_price=12_500))
    played = {one.dialogue.name: one async for one in play_edited(agent, pack, dialogues)}
    assert [one.fault for one in played.values()] == [None] * len(wanted)
    assert [name for name, one in played.items() if one.detour] == ["the caller already pays less"]
    assert "Rs. 31,500" in played["the pitch"].transcript[-1]
    assert "Rs. 2,25,000" in played["gold is valued by its purity"].transcript[-1]
    assert played["an invented rate"].transcript[-2] == "draft: Our rate is 10.5% a year."


def test_a_further_language_says_nothing_that_an_edit_has_outdated(agent):
    files = agent.pack
    edits = repriced(files, our_rate=9) | reworded(files, "faq.silver", en="We now lend on silver.")
    before, hindi = in_language(files, "hi"), in_language(edited(files, edits), "hi")
    assert hindi.rates.figures["our_rate"].value == 9
    assert hindi.borrowed - before.borrowed == {"faq.silver"}
    assert draft_version(hindi) == draft_version(before)
    edits |= reworded(files, "faq.silver", en="We now lend on silver.", hi="अब चाँदी भी चलेगी।")
    hindi = in_language(edited(files, edits), "hi")
    assert (hindi.lines["faq.silver"].text, hindi.borrowed) == (("अब चाँदी भी चलेगी।",), before.borrowed)
    assert draft_version(hindi) != draft_version(before)


def test_files_that_change_under_edits_are_reported_and_never_win_unasked(small):
    files, figures = small.pack, small.pack.rates.figures
    edits = repriced(files, tax=12, most_value=4_000_000) | reworded(
        files, "goodbye", en="Bye from {business}."
    )
    changed = {
        name: figures[name].model_copy(update=new)
        for name, new in (("tax", {"value": 20}), ("most_value", {"unit": "paise"}))
    }
    later = replace(files, rates=files.rates.model_copy(update={"figures": figures | changed}))
    pack = edited(later, edits)
    assert [pack.rates.figures[name].value for name in changed] == [12, figures["most_value"].value]
    assert [("set aside" in text, name) for name, text in clashes(later, edits)] == [
        (False, "rates.tax"),
        (True, "rates.most_value"),
    ]
    with pytest.raises(PackError, match="pack edits --drop"):
        fitted(files, reworded(files, "goodbye", en="Bye from {brand}."))
