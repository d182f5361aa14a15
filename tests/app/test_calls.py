import json
from datetime import timedelta

import pytest

from agent.effects import CallBack, OptOut
from app.records import open_records
from config.settings import Settings
from tests.storage.sample import NOW, PACK, PHONE, SLOTS, VISIT, start, trunkcall


@pytest.fixture
async def settings(tmp_path):
    settings = Settings(data_dir=tmp_path)
    async with open_records(settings) as records:
        earlier = await start(records, "anonymous", NOW - timedelta(hours=1))
        await earlier.finish("hung_up", {"lender": "[red]मुथूट[/]\x1b[2J\x9b\u202e\nforged"}, NOW)
        call = await start(records)
        await call.run([VISIT, CallBack(None, "human"), OptOut()])
        await call.finish("booked", SLOTS, NOW)
    return settings


def test_the_list_shows_what_was_agreed_and_keeps_text_inert(settings):
    lines = trunkcall(settings, "calls").stdout.splitlines()
    assert lines[0].startswith("Mon 2027-03-01 11:00 +0530  *********3210 (blocked)  sip  booked")
    assert lines[1:5] == [
        f"  pack       gold_loan, version {PACK.version}",
        "  slots      lender=Kaveri Finance, amount=273519, rate=21.5",
        "  visit      Tue 2027-03-02 11:00 +0530, Indiranagar branch",
        "  call-back  as soon as possible, human",
    ]
    assert "withheld  sip  hung_up" in lines[6]
    assert lines[8:] == [r"  slots      lender=[red]मुथूट[/]\x1b[2J\x9b\u202e\nforged"]


@pytest.mark.parametrize(("options", "number"), [([], "*********3210"), (["--full-numbers"], PHONE)])
def test_json_masks_numbers_unless_asked(settings, options, number):
    call = json.loads(trunkcall(settings, "calls", "--json", "--limit", "1", *options).stdout)
    assert (call["number"], call["outcome"], call["slots"]) == (number, "booked", SLOTS)
    assert call["appointment"] == {"at": "2027-03-02T11:00:00+05:30", "place": VISIT.place, "replaced": False}
    assert [(one["at"], one["reason"]) for one in call["call_backs"]] == [(None, "human")]


def test_an_empty_database_says_so(tmp_path):
    assert trunkcall(Settings(data_dir=tmp_path), "calls").stdout == "No calls yet.\n"
