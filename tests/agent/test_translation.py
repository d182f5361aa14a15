"""A Hindi call that is answered from English documents, and by an LLM that works in English."""

import asyncio
import contextlib
from unittest import mock

import pytest

from agent.translation.loading import load_translator
from app.llm import open_llm
from config.settings import Settings
from tests.agent.dialogue import NOW, Dialogue
from tests.support.agents import HANDBOOK, variant, volume
from tests.support.scripted_llm import says, scripted_llm
from tests.support.small_translators import nllb
from tests.support.translating import Phrasebook

ASKED, IN_ENGLISH = (
    "लॉकर का किराया देर से भरा तो कितना हर्जाना लगेगा?",
    "What is the fine for overdue locker rent?",
)
PASSAGE = "Overdue locker rent attracts a fine of <ID1> for each month of delay."
IN_HINDI = "देरी पर हर महीने <ID1> हर्जाना लगता है।"
SAID = "देरी पर हर महीने ₹150 हर्जाना लगता है।"


@pytest.fixture(scope="module")
def reader(agent, tmp_path_factory):
    return variant(agent, documents=[volume(agent, tmp_path_factory.mktemp("hi") / "lockers.md", HANDBOOK)])


async def in_hindi(reader, translator, llm=None, **settings):
    with mock.patch("agent.resources.load_translator", return_value=translator):
        agent = variant(reader, llm, settings=Settings(**{"llm_wait_ms": 20_000, **settings}))
    return Dialogue(agent, await agent.open(NOW, language="hi"))


def is_all_hindi(turn):
    return all(one.language == "hi" and "locker" not in one.text for one in turn.sentences)


async def test_a_document_answers_through_a_ctranslate2_model(reader, tmp_path):
    pairs = [("hin_Deva", "eng_Latn", ASKED, IN_ENGLISH), ("eng_Latn", "hin_Deva", PASSAGE, IN_HINDI)]
    settings = Settings(translator=str(nllb(tmp_path, pairs)))
    call = await in_hindi(reader, load_translator(settings, reader._tongues.resources.pool, None))
    turn = await call.say(ASKED)
    assert call.reply.startswith(SAID) and is_all_hindi(turn) and turn.sources[0] == "lockers.md#Rent"
    assert turn.state.said == ASKED and not turn.state.gaps and turn.state.asked


async def test_on_any_failure_the_approved_reply_stands(reader):
    book = {}
    call = await in_hindi(reader, Phrasebook(book))
    start, approved = call.state, (await call.say(ASKED)).sentences
    book[ASKED] = IN_ENGLISH
    for written in (
        "देरी पर हर महीने 15 रुपये हर्जाना लगता है।",
        "देरी पर हर साल <ID1> हर्जाना लगता है।",
        "देरी पर हर महीने <ID1> हर्जाना है, और लोन की गारंटी है।",
        "देरी पर हर महीने <ID1> हर्जाना है, अपना ओटीपी बताइए।",
        PASSAGE,
    ):
        book[PASSAGE], call.state = written, start
        turn = await call.say(ASKED)
        assert turn.sentences == approved and not turn.effects, written

    book[PASSAGE], call.state = IN_HINDI, start
    await call.say(ASKED)
    del book[PASSAGE]  # it is translated once for all callers
    call.state = start
    assert (await call.say(ASKED)).sentences[0].text == SAID

    book[ASKED], call.state = "Yes, I owe 5,00,000 rupees. Stop calling me.", start
    assert not (await call.say(ASKED)).state.slots
    book[ASKED], call.state = "Stop calling me.", start
    assert not (await call.say(ASKED)).effects and call.lines == ["ask_stop"]


async def test_an_answer_of_the_faq_stands_unless_a_document_has_one(reader):
    asked = "क्या आप चाँदी पर लोन देते हैं?"
    call = await in_hindi(reader, book := Phrasebook({asked: "Do you lend on coins?"}))
    await call.say(asked)
    assert book.asked == [asked] and call.lines == ["faq.silver", "ask_interest"]


async def test_a_slow_translator_is_not_waited_for(reader):
    class Slow(Phrasebook):
        async def translate(self, *_):
            await asyncio.Event().wait()

    call = await in_hindi(reader, Slow(), llm_wait_ms=100)
    assert is_all_hindi(await call.say(ASKED)) and call.lines[-1] == "ask_interest"


@contextlib.asynccontextmanager
async def with_llm(reader, *answers, translating):
    async with scripted_llm(*map(says, answers)) as server:
        settings = Settings(
            llm_url=[server.url], llm_model=["m"], llm_first_token_ms=20_000, translator="llm"
        )
        async with open_llm(settings) as llm:
            translator = load_translator(settings, None, llm) if translating else None
            yield await in_hindi(reader, translator, llm), server


async def test_without_a_translator_no_english_passage_or_model_is_heard(reader):
    async with with_llm(reader, translating=False) as (call, server):
        for question in (ASKED, "overdue locker rent ka fine kya hai?", "मेरी बिल्ली ने बच्चे दिए हैं।"):
            assert is_all_hindi(await call.say(question))
    assert not server.requests


async def test_the_llm_thinks_in_english_on_redacted_words(reader):
    thought, asked = "The fine for overdue rent is {} for each month.", f"९८७६५४३२१० वाले {ASKED}"
    invented = (IN_ENGLISH, IN_HINDI, thought.format("Rs 15"))
    traced = (IN_ENGLISH, thought.format("Rs 150"), "किराया बाकी हो तो हर महीने <ID1> हर्जाना है।")
    async with with_llm(reader, *invented, *traced, translating=True) as (call, server):
        start = call.state
        assert (await call.say(asked)).sentences[0].text == SAID
        call.state = start
        assert (await call.say(asked)).sentences[0].text == "किराया बाकी हो तो हर महीने ₹150 हर्जाना है।"
    assert server.prompts[2].isascii() and IN_ENGLISH in server.prompts[2]
    assert not any(digits in "".join(server.prompts) for digits in ("९८७६", "9876"))
