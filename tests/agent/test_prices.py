"""What becomes of the rate card as time passes."""

from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from agent.checks.prices import staleness
from agent.turn import Drafted, Said, as_text
from app.pack_tests.play import play_edited
from app.records import open_records
from app.script.following import Follower
from config.pack.dialogues import load_dialogues
from config.settings import Settings
from tests.agent.dialogue import NOW

LATER = NOW + timedelta(days=730)


def with_card(pack, **changes):
    return replace(pack, rates=pack.rates.model_copy(update=changes))


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (Said("What is the gold price today?"), "price_stale"),
        (Said("How much can I borrow on 40 grams?"), "price_stale"),
        (Drafted("Our price for pure gold is Rs. 12,000 a gram."), "cannot_say"),
        (Said("What is your interest rate?"), "about_rate"),
    ],
)
async def test_two_years_on_only_the_gold_price_is_withheld(agent, event, line):
    turn = await agent.respond((await agent.open(LATER)).state, event, LATER)
    assert turn.sentences[0].line == line and "Rs." not in as_text(turn.sentences)


def test_the_operator_is_told_what_to_renew(agent):
    assert staleness(agent.pack, NOW) == []
    [price] = staleness(agent.pack, LATER)
    assert price.startswith("gold_price is out of date (dated 2027-01-04, good for 7 days)")
    [card] = staleness(with_card(agent.pack, until=date(2027, 3, 31)), LATER)
    assert "ended on 2027-03-31" in card and "`until`" in card and card.endswith("rates.yaml.")


async def test_dialogues_pass_after_one_price_is_renewed(agent):
    figures = agent.pack.rates.figures
    renewed = figures["gold_price"].model_copy(update={"dated": LATER.date()})
    pack = with_card(agent.pack, figures=figures | {"gold_price": renewed})
    about_gold = {"worth", "most_loan", "price_stale"}
    dialogues = [
        one
        for one in load_dialogues(pack)
        if any(about_gold.intersection(step.lines or ()) for step in one.script.turns)
    ]
    faults = [played.fault async for played in play_edited(agent.revised(pack), pack, dialogues)]
    assert len(faults) > 1 and not any(faults)


async def test_a_server_logs_a_stale_price_once(agent, tmp_path):
    settings = Settings(data_dir=tmp_path)
    async with open_records(settings, lambda: LATER) as records:
        follower = Follower(settings, SimpleNamespace(agent=agent), None, records)
        with capture_logs() as logged:
            follower._warn_of_stale_prices()
            follower._warn_of_stale_prices()
    assert [(one["event"], one["reason"].split()[0]) for one in logged] == [
        ("price out of date", "gold_price")
    ]
