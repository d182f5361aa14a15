"""Calls in Hindi, and calls that change language, with real models."""

import pytest

from agent.effects import OptOut
from app.customer import Answers, open_mouth
from config.pack.customer import load_customer
from config.pack.loading import load_pack
from speech.audio import seconds
from telephony.customer import MAX_TURNS, utter
from tests.support.answering import answered
from tests.support.hindi import spoken

BY_NUMBER = {"to": "01140001234", "number_languages": {"+911140001234": "hi"}}


def languages_of(turn):
    return {sentence.language for sentence in turn.sentences}


async def test_a_caller_who_rings_the_hindi_number_books_a_visit(rig, hindi):
    customer = load_customer(load_pack("gold_loan", "hi"))
    customer = customer.model_copy(update={"voice": customer.voice[-1:]})
    answers, mouth = Answers(customer), await open_mouth(hindi, customer, "hi")
    async with rig.call(engines=hindi, memory=False, **BY_NUMBER) as call:
        for _ in range(MAX_TURNS):
            line = next((line for line in reversed(call.lines) if line in customer.answers), None)
            if call.state.outcome or not await call.answer(await mouth.say(answers.to(line))):
                break
    assert (call.record.outcome, call.state.slots["amount"]) == ("converted", 300_000)
    assert set().union(*map(languages_of, call.turns)) == {"hi"}


async def test_asking_for_hindi_and_then_english_keeps_the_state(rig, hindi):
    async with rig.call("rate", engines=hindi) as call:
        await call.answer(spoken("हिंदी में बोलिए।"))
        assert (languages_of(call.turns[-1]), call.state.slot) == ({"hi"}, "rate")
        await call.answer("Please speak in English.")
        assert (languages_of(call.turns[-1]), call.state.slots["amount"]) == ({"en"}, 300_000)


async def test_a_hindi_sentence_changes_the_language_and_a_stray_word_does_not(rig, hindi):
    async with rig.call("amount", engines=hindi) as call:
        await call.answer(spoken("अच्छा।"))
        assert call.state.language == "en"
        await call.answer(spoken("मेरा लोन पाँच लाख रुपये का है।"))
        assert (call.state.language, call.state.slots["amount"]) == ("hi", 500_000)


async def test_an_english_sentence_changes_a_hindi_call_to_english(rig, hindi):
    async with rig.call(engines=hindi, **BY_NUMBER) as call:
        await call.answer("Yes, I would like to know how much I can save.")
        assert call.state.language == "en"


async def test_an_english_answer_is_not_heard_twice(rig, hindi, monkeypatch):
    monkeypatch.setattr(hindi.recognizers_for("hi")[0], "_model", None)  # any use of it would end the call
    async with rig.call("amount", engines=hindi) as call:
        await call.answer("I owe about three lakh rupees.")
        assert (call.state.language, call.state.slots["amount"]) == ("en", 300_000)


@pytest.mark.parametrize("in_hindi", [True, False])
async def test_an_opt_out_counts_in_the_other_language(rig, hindi, in_hindi):
    async with rig.call(engines=hindi, **({} if in_hindi else BY_NUMBER)) as call:
        await call.answer(spoken("मुझे दोबारा फ़ोन मत करना।") if in_hindi else "Do not call me again.")
        await call.caller.listen()
    assert OptOut() in call.record.effects


async def test_a_hindi_lead_is_greeted_in_hindi(rig, hindi):
    async with answered(rig, {"name": "Priya", "language": "Hindi"}, engines=hindi) as call:
        await call.play(0.5, spoken("हाँ जी, कौन बोल रहा है?"))
        await call.caller.listen()
        assert languages_of(call.turns[-1]) == {"hi"}
    assert call.talk.answered_by == "person"


async def test_a_hindi_announcement_is_not_spoken_to(rig, hindi):
    async with answered(rig, engines=hindi) as call:
        await call.play(0.5, spoken("आप जिस नंबर से संपर्क करना चाहते हैं, वह अभी बंद है।"))
        assert not await call.until_hung_up()
    assert call.talk.answered_by == "announcement"


async def test_slower_speech_is_about_a_fifth_slower(rig):
    async with rig.call("amount") as call:
        reply = await call.answer("Please speak more slowly.")
    sentences = call.turns[-1].sentences
    usual_s = sum(seconds(utter(rig.engines.synthesizer, one.spoken, rig.engines.voice)) for one in sentences)
    gaps_s = (len(sentences) - 1) * rig.settings.sentence_gap_ms / 1000
    assert 1.12 < (reply.ended - reply.began - gaps_s) / usual_s < 1.35
