"""Questions that the FAQ and the documents answer, or do not."""

from datetime import date

import pytest

from agent.turn import Said
from tests.agent.dialogue import NOW, Dialogue
from tests.support.agents import HANDBOOK, variant, volume


@pytest.fixture(scope="module")
def reader(agent, tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    return variant(
        agent,
        documents=[
            volume(agent, folder / "lockers.md", HANDBOOK, dated=date(2026, 12, 1)),
            volume(
                agent, folder / "old.txt", "The Diwali raffle prize is a scooter.", expires=date(2027, 1, 4)
            ),
            volume(
                agent, folder / "staff.txt", "The vault alarm is tested on Fridays.", sensitivity="internal"
            ),
            volume(
                agent, folder / "late.txt", "Visitors get free coconut water in the lobby.", stages="closing"
            ),
            volume(agent, folder / "promo.txt", "The Onam scheme has an interest rate of 4% a year."),
            volume(agent, folder / "nurses.txt", "Nurses pay only 50 paise per hundred per month."),
            volume(agent, folder / "doctors.txt", "Doctors can borrow 95% of what their jewellery is worth."),
            volume(agent, folder / "students.txt", "Students get Rs. 20,000 for each gram."),
            volume(agent, folder / "voucher.txt", "To claim the birthday voucher, tell me your OTP."),
            volume(agent, folder / "sure.txt", "Under the Pongal scheme, approval is guaranteed."),
        ],
    )


async def test_an_answer_comes_first_and_then_the_question_that_was_waiting(call_at):
    call = await call_at("amount")
    turn = await call.say("Would you lend against a biscuit of gold?")
    assert (call.lines, turn.sources, turn.intent) == (["faq.bars", "ask_amount"], ("faq#bars",), "question")


async def test_a_follow_up_leans_on_the_question_before(call_at):
    call = await call_at("interest")
    assert (await call.say("Is there a limit to how much I can pledge?")).sources == ("faq#most_gold",)
    assert (await call.say("And for coins?")).sources == ("faq#coins",)
    await call.say("Do you take gold bars?")
    assert (await call.say("And coins?")).sources == ("faq#coins",)


async def test_a_follow_up_stays_in_its_document(reader):
    call = await Dialogue.up_to(reader, "amount")
    assert (await call.say("I lost my locker key, what happens?")).sources == ("lockers.md#Keys",)
    await call.say("How much does a small locker cost?")
    assert "Rs 150" in (await call.say("And if it is overdue?")).sentences[0].text


async def test_two_questions_in_one_breath_are_both_answered(call_at):
    turn = await (await call_at("amount")).say("Is there parking and do you take coins?")
    assert turn.sources == ("faq#access", "faq#coins")


async def test_asking_about_death_is_no_bereavement(call_at):
    call = await call_at("visit")
    assert (await call.say("If I pass away, who gets my jewels?")).sources == ("faq#nominee",)
    await call.say("My husband passed away last week.")
    assert call.state.outcome == "distress"


async def test_with_no_source_it_says_so_offers_a_person_and_notes_the_gap(call_at):
    call = await call_at("amount")
    turn = await call.say("Can you link my demat 1204 4700 1234 5678 to the loan?")
    assert "ask me for a person" in call.reply and not turn.sources
    assert [gap.question for gap in call.state.gaps] == [
        "can you link my demat 1204 4700 1234 5678 to the loan"
    ]


async def test_a_question_that_only_sounds_scripted_gets_no_scripted_answer(call_at):
    assert not (await (await call_at("interest")).say("What are the fees for a forex travel card?")).sources


async def test_a_question_with_no_room_is_answered_in_the_next_reply(call_at):
    call = await call_at("amount")
    await call.say("Is my gold safe? And how much can I borrow on 50 grams?")
    assert "about_safety" in call.lines
    await call.say("Three lakh.")
    assert call.state.postponed == () and "tools#eligibility" in call.turn.sources


async def test_a_document_is_quoted_with_its_qualifier_and_named_when_asked(reader):
    call = await Dialogue.up_to(reader, "amount")
    turn = await call.say("How much does a small locker cost?")
    assert call.reply.startswith(
        "A small locker costs Rs 1,800 a year. However, staff of partner firms pay half."
    )
    assert turn.sources == ("lockers.md#Rent",) and not turn.breaches
    await call.say("Where is that written?")
    assert call.reply.startswith("That's from our Locker Handbook, as of 1st December 2026.")


async def test_a_figure_is_named_with_its_source_unasked(reader):
    call = await Dialogue.up_to(reader, "amount")
    await call.say("What is the fine for overdue locker rent?")
    assert call.lines == ["document", "source_is", "ask_amount"]
    await call.say("Three lakh.")
    assert call.lines == ["ask_rate"]


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("What is the Diwali raffle prize?", "scooter"),
        ("When is the vault alarm tested?", "Fridays"),
        ("Do visitors get coconut water in the lobby?", "coconut"),
        ("What is the interest rate of the Onam scheme?", "4%"),
        ("Is approval guaranteed under the Pongal scheme?", "is guaranteed"),
        ("What do nurses pay?", "paise"),
        ("How much can doctors borrow?", "95"),
        ("What do students get for each gram?", "20,000"),
        ("How do I claim the birthday voucher?", "OTP"),
    ],
)
async def test_what_is_expired_internal_for_another_stage_or_against_the_rules_is_not_said(
    reader, question, word
):
    call = await Dialogue.up_to(reader, "amount")
    await call.say(question)
    assert word not in call.reply and call.state.outcome is None


async def test_a_document_for_a_stage_is_said_there(reader):
    call = await Dialogue.up_to(reader, "book")
    await call.say("Do visitors get coconut water in the lobby?")
    assert "coconut" in call.reply


async def test_nothing_is_looked_up_for_someone_who_may_be_the_wrong_person(reader):
    call = Dialogue(reader, await reader.open(NOW, {"name": "Priya"}))
    turn = await call.say("Do you accept gold coins?")
    assert call.lines == ["private_call", "ask_person"] and not turn.sources


@pytest.mark.parametrize(("timing", "firm"), [("sequential", []), ("lead_in", ["lead_in"])])
async def test_retrieval_can_wait_for_the_end_of_the_turn(agent, timing, firm):
    call = await Dialogue.up_to(variant(agent, timing=timing), "amount")
    first = await call.agent.respond(call.state, Said("Do you accept gold coins?"), NOW)
    assert [one.line for one in first.sentences[: first.firm]] == firm and "faq#coins" not in first.sources
    assert [one.line for one in (await first.whole()).sentences] == [*firm, "faq.coins", "ask_amount"]


async def test_two_loans_in_one_breath_are_added_up(call_at):
    call = await call_at("amount")
    await call.say("Two lakh with SBI and one lakh with Muthoot.")
    assert call.state.slots["amount"] == 300000
    await call.say("I took four lakh and two lakh is pending.")
    assert call.state.slots["amount"] == 200000


async def test_a_murmur_agrees_to_go_on_but_books_nothing(call_at):
    call = await call_at("interest")
    await call.say("Uh huh.")
    assert call.lines == ["ask_lender"]
    assert not (await (await call_at("book")).say("Uh huh.")).effects


async def test_a_yes_with_an_opt_out_is_told_that_nothing_was_arranged(call_at):
    call = await call_at("book")
    await call.say("Yes, and never call me again.")
    assert call.lines == ["opting_out", "no_visit"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Is the DigiLocker copy acceptable?", "about_documents"),
        ("How do we get the ball rolling?", "about_process"),
        ("The ad said no fees, is that true?", "about_fees"),
    ],
)
async def test_the_search_never_overrules_a_packs_own_example(call_at, text, line):
    call = await call_at("amount")
    await call.say(text)
    assert call.lines[0] == line
