"""Callers who ask first, change their mind, or say things at the wrong moment."""

import pytest

from agent.memory.writer import domain_of
from tests.memory.conftest import ENROL, NUMBER, SALE, Phone


async def keeps_visit_and_is_not_blocked(phone):
    async with phone.records() as records:
        has_visit = any(call.appointment for call in await records.recent(9))
        return has_visit and not await records.is_blocked(NUMBER)


async def test_questions_and_pauses_lose_nobody_their_consent(phone):
    async with phone.ring(*SALE) as talk:
        for words in (
            "What will you keep?",
            "Who will see it?",
            "for how long",
            "Can I delete my data later?",
        ):
            assert await talk.say(words) == ["about_privacy", "keeping", "ask_remember"]
        assert set(await talk.say("Yes.", "What is a recall code?")) == {"ask_new_code"}
        assert await talk.say("One second.") == ["waiting"]
        assert "remembered" in await talk.say("", "", "4712")


@pytest.mark.parametrize(
    "words",
    [
        (*SALE, "I don't want you to store my data."),
        (*ENROL, "Actually I changed my mind, don't remember me."),
        (*ENROL, "Sorry, I changed my mind, please don't save it."),
    ],
    ids=lambda words: words[-1],
)
async def test_a_no_to_being_remembered_costs_no_visit(phone, words):
    assert (await phone.call(*words)).lines[-2:] == ["not_remembering", "goodbye"]
    known = await phone.on_file()
    assert known.has_refused and not (known.memories or known.holder)
    assert await keeps_visit_and_is_not_blocked(phone)


@pytest.mark.parametrize("words", ["Yes, store the details.", "Okay, you can keep them, no problem."])
async def test_a_yes_may_name_what_it_allows(phone, words):
    assert set((await phone.call(*SALE, words)).lines) == {"ask_new_code"}


async def test_a_child_who_has_just_consented_is_not_remembered(phone):
    talk = await phone.call("Yes.", "Remember my details.", "Yes.", "4712", "I am 15 years old.")
    assert talk.lines[-2:] == ["not_remembering", "goodbye"] and not (await phone.on_file()).holder


async def test_a_correction_or_a_question_erases_nobody(enrolled):
    async with enrolled.ring("4712", "Forget everything I just said, the amount is 4 lakh.") as talk:
        assert talk.state.slots["amount"] == 400_000
        assert (await talk.say("How can I delete my data?"))[0] == "drop_which"
    assert await keeps_visit_and_is_not_blocked(enrolled)


@pytest.mark.parametrize(
    "words",
    [
        ("4712", "Forget me, your rate is too high."),
        ("Don't remember me.",),
        ("Delete my data, how can I trust you?",),
    ],
)
async def test_a_wish_to_be_forgotten_is_not_taken_for_less(enrolled, words):
    assert "erased" in (await enrolled.call(*words)).lines


async def test_a_deletion_beside_an_opt_out_is_done_too(enrolled):
    talk = await enrolled.call("4712", "Forget my rate and stop calling me.")
    assert talk.lines[-2:] == ["dropped", "opted_out"] and "gold_loan.rate" not in await enrolled.memories()


async def test_a_code_given_late_is_a_try_and_is_kept_nowhere(enrolled):
    async with enrolled.ring("What is your interest rate?", "Oh, my code is 4712.") as talk:
        assert talk.lines[0] == "welcome_back" and "4712" not in repr(talk.state)
    talk = await enrolled.call("No.", "My code is 1111.", "2222", "My code is 4712.")
    assert talk.lines[0] == "not_without_code" and not talk.state.said


async def test_only_the_holder_changes_the_code(enrolled):
    await enrolled.call("No.", "I want to change my code.", "1111", "2222", "Yes.", "5555")
    assert (await enrolled.on_file()).holder.matches("4712")
    await enrolled.call("4712", "I want to change my code.", "Yes.", "5555")
    assert (await enrolled.on_file()).holder.matches("5555")
    assert "gold_loan.amount" in await enrolled.memories()


async def test_a_summary_names_only_subjects_of_the_sale(enrolled):
    await enrolled.call("4712", "What are your fees?", "My husband passed away last week.")
    notes = [note.text for note in (await enrolled.memories()).values() if note.kind == "summary"]
    assert [text.partition("covered ")[2] for text in notes] == ["closing", "discovery, fees"]


async def test_a_caller_who_asks_is_told_that_the_call_is_kept(phone):
    phone = Phone(phone.agent, phone.settings.model_copy(update={"transcripts": True}))
    async with phone.ring("Yes.", "Is this call being recorded?") as talk:
        assert talk.lines == ["transcribed", "ask_lender"]
        await talk.say("Delete my data.")  # so that no redactor has to start


@pytest.mark.parametrize(
    ("text", "label", "domain"),
    [("Needs the loan for a stent", "health", "health"), ("Her son has asthma", "general", "children")],
)
def test_a_fact_of_several_domains_needs_consent_for_each(agent, text, label, domain):
    allowed = {"general", "finance", "health"} - {label}
    assert domain_of(text, label, [agent.pack.words], allowed) == domain
