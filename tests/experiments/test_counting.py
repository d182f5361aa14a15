"""From stored calls to results, through the API, the console and the command."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from agent.turn import Said
from app.actions import Actions
from app.cli import cli
from app.experiments.results import RollOut, results_of, roll_out
from app.records import open_records
from app.typed_call import TypedCall
from config.pack.schema import Line
from config.pack.varying import version_of
from config.settings import Settings
from storage import audit, trials
from storage.erasure import erase
from storage.trials import Cohort, Tally
from tests.agent.dialogue import NOW
from tests.support.api import open_api

PITCH = ("I owe 3 lakh to Muthoot Finance at 18%.", "Yes.", "The cost.")
BOOK = (*PITCH, "Yes.", "Yes.")
ONE, TWO, THREE = (f"+91987654321{last}" for last in "012")


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(data_dir=tmp_path, database_url=database_url)


async def ring(records, agent, number, *words):
    record = await records.start(number, "chat", agent.pack, NOW)
    call = TypedCall(agent, Actions(record), records.booked, lambda: NOW)
    await call.open({})
    for text in words:
        await call.take(Said(text))
    await call.finish()
    return call.state


async def set_share(records, agent, share):
    await roll_out(records.store, agent.pack, "asha", RollOut(experiment="invitation", share=share))


async def counted(records, pack):
    steps = (await results_of(records.store, pack, "invitation")).steps
    return {
        one.share: tuple(sum(each.values()) for each in (one.people, one.converted, one.opted_out))
        for one in steps
    }


async def test_a_person_counts_once_from_the_call_that_reaches_the_variant(settings, agent):
    async with open_records(settings) as records:
        assert (await ring(records, agent, THREE, *PITCH)).variants == {}
        await set_share(records, agent, 50)
        first = await ring(records, agent, ONE, "Yes.")
        assert await counted(records, agent.pack) == {}
        for words in (PITCH, BOOK, PITCH, ["Delete all my data."]):
            assert (await ring(records, agent, ONE, *words)).variants == first.variants
        await ring(records, agent, TWO, *PITCH)
        assert await counted(records, agent.pack) == {50: (2, 1, 1)}

        await set_share(records, agent, 100)
        assert "look for a time" in (await ring(records, agent, TWO, *PITCH)).question
        await ring(records, agent, TWO, "Stop calling me.")
        await erase(records.store, TWO, "asha")
        for _ in range(2):
            await ring(records, agent, "anonymous", *PITCH)
        assert await counted(records, agent.pack) == {50: (2, 1, 1), 100: (2, 0, 0)}

        edited = replace(agent.pack, lines={**agent.pack.lines, "ask_visit": Line(text=("Will you come?",))})
        again = await results_of(records.store, edited, "invitation")
        assert (again.steps, again.people_before_edits) == ([], 4)
        entries = await audit.entries(records.store, actions=["roll-out"])
        assert [(one.actor, one.details["was"], one.details["share"]) for one in entries] == [
            ("asha", 0, 50),
            ("asha", 50, 100),
        ]


@pytest.mark.parametrize("database_url", [None])
async def test_every_node_draws_the_same_and_a_call_in_another_language_is_not_counted(settings, agent):
    numbers = [f"+9198765432{serial:02}" for serial in range(16)]
    async with open_records(settings) as here, open_records(settings) as there:
        await set_share(here, agent, 50)
        drawn = [
            [(await node.start(number, "chat", agent.pack, NOW)).variants["invitation"] for number in numbers]
            for node in (here, there)
        ]
        assert drawn[0] == drawn[1]
        record = await here.start(ONE, "phone", agent.pack, NOW)
        turn = await agent.open(NOW, variants=record.variants)
        asked = (replace(turn.sentences[-1], line="ask_visit", language="hi"),)
        record.note(replace(turn, sentences=asked, state=replace(turn.state, language="hi")))
        await record.finish("converted", {}, NOW)
        assert await counted(here, agent.pack) == {}


async def test_a_manager_rolls_out_and_reads_the_results(tmp_path, agent):
    async with open_api(Settings(data_dir=tmp_path, http_port=0), agent) as api:
        browser, page = await api.browser("manager"), "/console/experiments/invitation"
        assert "Not started" in (await browser.get("/console/experiments")).text
        assert "25% of people get a variant" in (await browser.post(f"{page}/share", {"share": 25})).text
        assert (await browser.post(f"{page}/share", {"share": 101})).status == 422
        assert (await api.ask("PUT", "/experiments/invitation/share", {"share": 5, "only": "no"}))[0] == 422
        assert (await api.ask("GET", "/experiments/other"))[0] == 404

        version = version_of(agent.pack, "invitation")
        async with api.store.database.write() as connection:
            for name, tally in (("control", Tally(9000, 900, 270)), ("direct", Tally(3000, 450, 90))):
                cohort = Cohort("invitation", version, 25, "", name)
                await trials.count(connection, api.store.tenant, agent.pack.name, cohort, tally)
        found = await api.ok("GET", "/experiments/invitation")
        lift = found["variants"][1]["changes"]["conversion"]
        assert found["winner"] == "direct" and 0 < lift["low"] < 0.5 < lift["high"]
        assert 'The winner is "direct"' in (await browser.get(page)).text

        talk = await api.ok("POST", "/conversations", {"variant": "invitation.direct"})
        for text in PITCH:
            talk = await api.ok("POST", f"/conversations/{talk['id']}/turns", {"text": text})
        assert "look for a time" in talk["reply"]


def test_the_command_lists_rolls_out_and_shows(tmp_path, monkeypatch):
    monkeypatch.setenv("TRUNKCALL_DATA_DIR", str(tmp_path))

    def run(*words):
        return CliRunner().invoke(cli, ["experiments", *words])

    assert "at 25%" in run("roll-out", "invitation", "25%").output
    assert "share" in str(run("roll-out", "invitation", "half").exception)
    assert json.loads(run("list", "--json").output)["experiments"][0]["share"] == 25
    assert "needs at least 100 people" in run("results", "invitation").output
