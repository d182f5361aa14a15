import random
from dataclasses import replace

import pytest

from agent.checks.pack import check_pack
from agent.state import Ask
from agent.turn import Said
from config.pack.loading import load_pack
from storage import consents
from storage.people import find
from tests.agent.dialogue import NOW
from tests.memory.conftest import ENROL, NUMBER, SALE, Phone


async def test_the_bot_says_what_it_would_keep_and_keeps_it_after_a_yes_and_a_code(phone, database_url):
    phone = Phone(
        phone.agent, phone.settings.model_validate({**dict(phone.settings), "database_url": database_url})
    )
    async with phone.ring(*SALE) as talk:
        assert talk.lines[-3:] == ["booked", "keeping", "ask_remember"]
        assert talk.state.outcome == "converted" and not talk.state.is_over
        assert set(await talk.say("Yes, you may.")) == {"ask_new_code"}
        assert await talk.say("four seven one two") == ["noting", "remembered", "goodbye"]
    known, kept = await phone.on_file(), await phone.memories()
    assert known.consents == {"general", "finance"} and known.holder.matches("4712")
    amount = kept["gold_loan.amount"]
    assert (amount.value, amount.domain, amount.sensitivity, amount.source) == (
        300000,
        "finance",
        "sensitive",
        "slot",
    )
    assert kept["gold_loan.need.safety"].text == "Safety matters most to you" and amount.trace
    days = {one.note.kind: (one.expires_at - one.created_at).days for one in known.memories}
    assert days == {"semantic": 365, "summary": 180}
    async with phone.records() as records, records.store.database.read() as connection:
        person = await find(connection, records.store.keyring, NUMBER)
        proof = await consents.history(connection, person.id)
    assert {one.wording for one in proof} == {f"keeping@{phone.agent.pack.version}"}


@pytest.mark.parametrize(
    "answers",
    [
        [],
        [""],
        ["No."],
        ["Maybe.", "I guess so.", "Hmm."],
        ["Yes, but not the loan.", "", ""],
        ["Yes."],
        ["Yes.", "", ""],
        ["Yes.", "12", "123456", "apple"],
        ["Yes.", "No, leave it."],
        ["Okay thanks, bye."],
        ["What are your fees?"],
    ],
)
async def test_without_a_clear_yes_and_a_code_nothing_is_kept(phone, answers):
    talk = await phone.call(*SALE, *answers)
    known = await phone.on_file()
    assert talk.state.outcome == "converted" and not (known.consents or known.memories or known.holder)
    assert talk.state.is_over or len(answers) < 2
    assert (await phone.call()).lines == ["opening", "ask_interest"]


async def test_a_yes_before_the_question_was_heard_is_no_consent(phone):
    async with phone.ring(*SALE) as talk:
        for heard in (1, 2):
            cut = phone.agent.played(talk.state, heard)
            for words in ("Yes.", "Yes, keep my details."):
                turn = await phone.agent.respond(cut, Said(words), NOW)
                assert not turn.effects and turn.state.asked is Ask.REMEMBER
                assert "ask_remember" in [one.line for one in turn.sentences]


async def test_whoever_said_no_is_not_asked_again_but_may_ask(phone):
    await phone.call(*SALE, "No.")
    assert (await phone.call(*SALE)).lines[-2:] == ["booked", "goodbye"]
    talk = await phone.call("Yes.", "Please remember my details.", "#1", "#0042#")
    assert talk.lines[:2] == ["noting", "remembered"] and talk.lines[-1] == "ask_lender"
    assert (await phone.on_file()).holder.matches("0042")


async def test_an_opt_out_in_place_of_an_answer_is_honoured(phone):
    talk = await phone.call(*SALE, "Yes.", "4712, and never call me again.")
    assert talk.state.outcome == "opted_out" and not (await phone.on_file()).consents


async def test_consent_lapses_after_a_year(enrolled):
    enrolled.wait(days=366)
    assert (await enrolled.call()).lines == ["opening", "ask_interest"]


async def test_two_callers_on_one_phone_cannot_both_enrol(phone):
    async with phone.ring(*ENROL[:-1]) as late:
        await phone.call(*ENROL)
        assert "not_saved" in await late.say("9 9 8 8")
    assert (await phone.on_file()).holder.matches("4712")


async def test_no_sequence_of_turns_recalls_anything_without_the_code(enrolled):
    pool = ["Yes.", "No.", "", "#1", "#2", "#1111#", "4713", "471", "47120", "What do you know about me?"]
    pool += [
        "Remember my details.",
        "Forget my interest rate.",
        "Is this Priya?",
        "It's me, the same person.",
    ]
    pool += [
        "Say that again.",
        "You can give me suggestions.",
        "What would I save?",
        "Keep it short.",
        "Bye.",
    ]
    before, chance = await enrolled.on_file(), random.Random(7)
    for _ in range(12):
        talk = await enrolled.call(*chance.choices(pool, k=10))
        assert not talk.state.caller.proven
        assert not any(secret in talk.heard for secret in ("3,00,000", "18%", "Muthoot", "Safety matters"))
        enrolled.wait(days=20)
    after = await enrolled.on_file()
    assert after.holder.matches("4712") and after.profile == before.profile
    assert {one.id for one in after.memories} <= {one.id for one in before.memories}


@pytest.mark.parametrize("name", ["gold_loan", "insurance_renewal"])
def test_the_languages_own_lines_pass_each_bundled_gate(name):
    pack = load_pack(name)
    assert check_pack(replace(pack, inherited=frozenset())).pack.memory
