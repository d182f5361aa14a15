"""A model's reply on a call, with a scripted server."""

import asyncio
import contextlib
import time
from dataclasses import replace

from app.llm import open_llm
from config.settings import Settings
from tests.support.agents import variant
from tests.support.scripted_llm import HANG, says, scripted_llm, words

FIRST = "Thank you so much for telling me who looks after your jewellery at the moment."
LENDER = "It is with Muthoot Finance."


@contextlib.asynccontextmanager
async def call_with(rig, *answers, wait_ms=2300):
    async with scripted_llm(*answers) as server:
        settings = Settings(llm_url=[server.url], llm_model=["m"], llm_wait_ms=wait_ms)
        async with open_llm(settings) as llm:
            agent = variant(rig.engines.agent, llm, settings=settings, generative=("discovery",))
            async with rig.call("lender", engines=replace(rig.engines, agent=agent)) as call:
                yield call, server


async def test_the_first_sentence_plays_while_the_model_is_still_writing(rig):
    async with call_with(rig, [*words(f"{FIRST} And"), 2.0, *says(" how much is left to pay?")]) as (call, _):
        await call.say(LENDER)
        assert await call.caller.first_sound() - call.caller.spoke_until < 1
        assert "left to pay" in await call.hear() and call.turns[-1].llm == "phrase@2"
        await call.answer("Three lakh rupees.")
        assert call.state.slots["amount"] == 300000


async def test_speaking_over_it_stops_the_model(rig):
    async with call_with(rig, [*words(f"{FIRST} And"), HANG], wait_ms=60_000) as (call, server):
        await call.say(LENDER)
        await call.wait_into_reply(2.5)
        assert not server.abandoned.is_set()
        await call.say("Please never call me again.")
        assert server.abandoned.is_set()
        await asyncio.sleep(5)
        assert call.state.outcome == "opted_out"


async def test_a_silent_model_gives_way_to_the_approved_line(rig):
    async with call_with(rig, [HANG]) as (call, _):
        await call.say(LENDER)
        began = time.monotonic()
        assert 1.4 < await call.caller.first_sound() - began < 2.7
        assert "how much do you owe" in await call.hear()


async def test_a_lead_in_plays_before_the_answer(rig):
    agent = variant(rig.engines.agent, timing="lead_in")
    async with rig.call("lender", engines=replace(rig.engines, agent=agent)) as call:
        await call.say("Do you accept silver?")
        assert "platinum" in await call.hear() and call.lines == ["lead_in", "faq.silver", "ask_lender"]
