from dataclasses import replace
from datetime import timedelta

import pytest

from agent.memory.ranking import ranked
from config.remembered import Note
from storage.memories import Memory
from tests.agent.dialogue import NOW
from tests.memory.conftest import NUMBER, SALE


@pytest.mark.parametrize(
    "code",
    [
        "4712",
        "It's four seven one two.",
        "47, 12.",
        "#4712#",
        "forty seven twelve",
        "four thousand seven hundred and twelve",
    ],
)
async def test_a_returning_caller_is_not_asked_everything_again(enrolled, code):
    async with enrolled.ring() as talk:
        assert talk.lines == ["opening", "ask_code"]
        assert await talk.say(code) == ["welcome_back", "read_amount", "read_rate", "ask_check"]
        assert "3,00,000" in talk.reply and "18%" in talk.reply and talk.state.said == ""
        assert (await talk.say("Yes."))[0] == "saving" and talk.state.segment == "safety_minded"
    assert "4712" not in repr(talk.state)


async def test_a_corrected_figure_replaces_the_old_one(enrolled):
    await enrolled.call("4712", "No, it's 2 lakh now.", "Yes.")
    known = await enrolled.on_file()
    assert [one.note.value for one in known.memories if one.note.topic == "gold_loan.amount"] == [200000]


async def test_two_tries_and_then_the_caller_is_a_stranger(enrolled):
    async with enrolled.ring("1111") as talk:
        assert talk.lines == ["code_wrong", "ask_code_again"]
        assert await talk.say("4 7 1 2 9") == ["code_failed", "ask_interest"]
        assert (await talk.say("What do you know about me?"))[0] == "not_without_code"
        await talk.say("4712", *SALE)
        assert not talk.state.caller.proven and talk.lines[-1] == "goodbye"


async def test_ringing_again_does_not_give_tries_without_end(enrolled):
    for _ in range(3):
        await enrolled.call("1111", "2222")
    assert (await enrolled.call()).lines == ["opening", "ask_interest"]
    enrolled.wait(days=1, minutes=1)
    assert (await enrolled.call("4712")).state.caller.proven


async def test_being_the_named_person_is_not_enough(enrolled):
    talk = await enrolled.call("Yes, speaking.", lead={"name": "Priya"})
    assert talk.lines == ["ask_code"]


async def test_a_call_back_goes_on_only_from_a_figure_that_matches(phone):
    earlier = {"lender": "Muthoot Finance", "amount": 300000, "rate": 18}
    options = {"lead": {"name": "Priya"}, "earlier": earlier}
    assert (await phone.call("Yes.", **options)).lines == ["ringing_back", "ask_amount"]
    assert (await phone.call("Yes.", "3 lakh.", **options)).state.slots == earlier
    assert (await phone.call("Yes.", "2 lakh.", "No, 3 lakh.", **options)).state.slots == {"amount": 300000}


async def test_what_do_you_know_about_me(enrolled):
    assert (await enrolled.call("No.", "What do you know about me?")).lines[0] == "ask_code_first"
    talk = await enrolled.call("No.", "What do you know about me?", "4712")
    assert all(part in talk.reply for part in ("Muthoot Finance", "3,00,000", "18%", "afety matters"))


async def test_a_stranger_is_told_that_nothing_is_remembered(phone):
    assert (await phone.call("What do you know about me?")).lines == ["know_nothing", "ask_interest"]


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("Forget my interest rate.", "gold_loan.rate"),
        ("Please delete my loan amount.", "gold_loan.amount"),
        ("Erase the lender.", "gold_loan.lender"),
        ("Forget that safety matters to me.", "gold_loan.need.safety"),
    ],
)
async def test_one_memory_is_deleted_and_not_written_again(enrolled, words, topic):
    before = await enrolled.memories()
    talk = await enrolled.call("4712", "Yes.", words)
    assert talk.lines[:2] == ["noting", "dropped"] and talk.state.outcome is None
    assert before.keys() - (await enrolled.memories()).keys() == {topic}


async def test_a_copy_of_the_data_is_asked_of_the_staff(phone):
    assert "copy_requested" in (await phone.call("I want a copy of my data.")).lines
    async with phone.records() as records:
        assert (await records.recent(1))[0].enquiry == "copy_of_data"


@pytest.mark.parametrize("proof", [(), ("4712",)])
async def test_forgetting_needs_no_proof_stops_calls_and_says_what_remains(enrolled, proof):
    talk = await enrolled.call(*proof, "Forget everything about me.")
    assert talk.lines == ["forget_me", "erased", "erased", "opted_out"]
    assert await enrolled.on_file() == type(await enrolled.on_file())()
    async with enrolled.records() as records:
        assert await records.is_blocked(NUMBER)
        assert all(not (call.number or call.slots or call.appointment) for call in await records.recent(9))


def test_ranking_weighs_meaning_then_age_then_domain(agent):
    def memory(text, days=0, domain="general"):
        [vector], at = agent.embedder.embed([text]), NOW - timedelta(days=days)
        return Memory(text, Note(text=text, domain=domain), "", at, NOW, "model", vector)

    def order(memories, question):
        meaning = agent.embedder.embed([question])[0] if question else None
        return [one.id for one, _ in ranked(memories, meaning, "model", NOW)]

    shop, tea = memory("Runs a tailoring shop", 300), memory("Likes tea")
    assert (
        order([tea, shop, memory("Lives near Pune"), memory("Has a dog")], "my tailoring business")[0]
        == shop.id
    )
    assert order([shop, tea], "") == [tea.id, shop.id]
    assert order([tea, replace(memory("Likes tea", 0, "finance"), id="finance")], "")[0] == "finance"
    assert len(order([tea] * 5, "")) == 3


@pytest.mark.parametrize("words", ["I don't have one.", "I forgot my code.", "No.", "Skip.", "#2", "##"])
async def test_a_caller_with_no_code_goes_on_as_a_stranger(enrolled, words):
    assert (await enrolled.call(words)).lines == ["without_code", "ask_interest"]


async def test_withdrawing_consent_erases(enrolled):
    assert "erased" in (await enrolled.call("4712", "I withdraw my consent.")).lines
