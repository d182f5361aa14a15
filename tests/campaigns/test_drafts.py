"""A draft, from a rehearsal to real calls. Hindi stands in for one, as its classifier is trained anyway."""

import asyncio
import copy
import json
import shutil
from dataclasses import replace

import pytest

from app.bot import open_bot
from app.drafts.approval import for_the_phone
from app.records import open_records
from config.pack.loading import BUNDLED, load_pack
from config.settings import Settings
from storage.store import open_store
from telephony.sip import SipEndpoint, dial
from tests.campaigns.office import CALLER_ID, phone, write_list
from tests.support.agents import variant
from tests.support.switchboard import eventually


@pytest.fixture
def hindi(tmp_path, monkeypatch):
    folder = shutil.copytree(BUNDLED / "gold_loan", tmp_path / "pack") / "languages" / "hi"
    plan = (folder / "pack.yaml").read_text().replace("draft: false", "")
    (folder / "pack.yaml").write_text(f"draft: true\n{plan}")
    for other in set(folder.parent.iterdir()) - {folder}:
        shutil.rmtree(other)
    monkeypatch.setenv("TRUNKCALL_PACK", str(tmp_path / "pack"))
    return folder


def with_draft(agent, settings):
    agent = copy.copy(agent)
    agent.pack = load_pack(settings.pack)
    return variant(agent, settings=settings)


@pytest.fixture
def tamil(tmp_path, monkeypatch):
    """In a pack that is quick to read."""
    folder = shutil.copytree(BUNDLED / "insurance_renewal", tmp_path / "pack") / "languages" / "ta"
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("draft: true\n")
    (folder / "lines.yaml").write_text("goodbye: நன்றி.\n")
    monkeypatch.setenv("TRUNKCALL_PACK", str(tmp_path / "pack"))
    return folder


def import_leads(run, tmp_path, language):
    rows = [f"{phone(serial)},Y,N,{language if serial else ''}" for serial in range(4)]
    file = write_list(tmp_path / "list.csv", rows, "Mobile,Consent,DND,Language")
    run("leads", "import", file, "--campaign", "c")


def test_a_campaign_rehearses_in_a_leads_draft(run, hindi, agent, tmp_path, monkeypatch):
    monkeypatch.setattr("agent.agent.Agent.load", lambda settings, _, pack: with_draft(agent, settings))
    import_leads(run, tmp_path, "Hindi")
    assert " hi" in run("campaign", "start", "c").partition("Talks by language:")[2]


def test_a_live_campaign_says_who_cannot_be_rung_in_their_language(run, tamil, tmp_path):
    import_leads(run, tmp_path, "Tamil")
    output = run("campaign", "start", "c", "--live", "--caller-id", CALLER_ID)
    assert "Tamil is not approved" in output and "to 3 of the next" in output

    def unapproved():
        return json.loads(run("campaign", "status", "--json"))["unapproved_drafts"]

    assert "Tamil is approved" in run("pack", "approve", "--language", "Tamil")
    (tamil / "lines.yaml").write_text("goodbye: நன்றி.  # A comment changes nothing.\n")
    assert unapproved() == {} and "approved by" in run("pack", "approve")
    (tamil / "lines.yaml").write_text("goodbye: வணக்கம்.\n")
    assert unapproved() == {"ta": 3} and "edited since" in run("pack", "approve")
    assert "No new call" in run("pack", "approve", "--language", "ta", "--withdraw")
    assert all(action in run("campaign", "audit") for action in ("draft approved", "approval withdrawn"))


async def test_a_real_call_is_held_in_a_draft_only_while_it_is_approved(run, hindi, rig):
    settings = Settings(sip_port=0, voice_variation=0)
    agent = with_draft(rig.engines.agent, Settings(languages=("hi", "en")))
    await agent.prepare("hi")
    engines = replace(
        rig.engines, agent=agent, languages=dict.fromkeys(("hi", "en"), rig.engines.languages["en"])
    )
    turns = []

    async def ring(sip):
        turns.clear()
        async with dial("127.0.0.1", sip.port, number="+919876543210"):
            await eventually(lambda: turns)
        return turns[0].state.language, turns[0].state.languages

    async def approve(*options):
        await asyncio.to_thread(run, "pack", "approve", "--language", "hi", *options)

    async with (
        open_records(settings) as records,
        open_bot(settings, engines, records, watch=turns.append) as bot,
        SipEndpoint(settings, bot) as sip,
    ):
        assert await ring(sip) == ("en", ("en",))
        await approve()
        assert await ring(sip) == ("hi", ("hi", "en"))
        await approve("--withdraw")
        (hindi / "lines.yaml").write_text("goodbye: नमस्ते।\n")
        await approve()  # of other words than the server has loaded
        assert await ring(sip) == ("en", ("en",))


async def test_a_server_loads_approved_drafts_and_always_a_language_to_fall_back_on(run, tamil):
    async def loaded(*named):
        async with open_store(settings := Settings(languages=named)) as store:
            return (await for_the_phone(settings, store, load_pack(settings.pack))).languages

    assert await loaded() == () and await loaded("ta") == ("ta", "en")
    await asyncio.to_thread(run, "pack", "approve", "--language", "ta")
    assert await loaded() == ("en", "ta") and await loaded("en") == ("en",)
