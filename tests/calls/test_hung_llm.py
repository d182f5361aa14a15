"""An LLM that hangs in each way that it can, with the default settings, on a call and behind one."""

import asyncio
import contextlib
import time
from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from app.llm import open_llm
from config.settings import Settings
from inference.llm import LlmError
from tests.memory.conftest import ENROL, Phone
from tests.memory.test_llm import REMARK
from tests.support.agents import variant
from tests.support.scripted_llm import HANG, HANGS, says, scripted_llm

LEFT_OUT, BACK = "llm left out until it answers", "llm answers again"
ASKED = [{"role": "user", "content": "hello"}]


@contextlib.asynccontextmanager
async def hung(agent, how, *answers, **prompts):
    """Yields the agent, the server, and a function that gives the log's events so far."""
    async with scripted_llm(*answers) as server:
        server.ailment, settings = how, Settings(llm_url=[server.url], llm_model=["m"])
        async with open_llm(settings) as llm:
            with capture_logs() as log:
                agent = variant(agent, llm, settings=settings, **prompts)
                yield agent, server, lambda: [line["event"] for line in log]


@pytest.mark.parametrize("how", ["never answers", "hangs in mid-stream", "drips letters"])
async def test_a_caller_waits_for_it_once_and_it_is_used_again_when_it_is_well(rig, how):
    async def delay_s(text, line):
        await call.say(text)
        began = await call.caller.first_sound()
        assert await call.caller.listen() and call.lines[-1] == line
        return began - call.caller.spoke_until

    async with (
        hung(rig.engines.agent, HANGS[how], generative=("discovery",)) as (agent, server, events),
        rig.call("lender", engines=replace(rig.engines, agent=agent)) as call,
    ):
        assert 1.4 < await delay_s("It is with Muthoot Finance.", "ask_amount") < 2.9
        assert await delay_s("Three lakh rupees.", "ask_rate") < 0.8
        assert (len(server.requests), events().count(LEFT_OUT)) == (1, 1) and server.open_connections <= 1
        server.ailment = None
        await asyncio.sleep(4.5)
        await call.answer("My neighbour's cat has had kittens.")
        assert BACK in events() and len(server.requests) > 1 and call.state.slots["amount"] == 300000


@pytest.mark.parametrize("how", HANGS)
async def test_what_was_said_is_remembered_without_it_and_the_writer_is_not_held_up(rig, tmp_path, how):
    async with hung(rig.engines.agent, None) as (agent, server, events):
        phone = Phone(agent, Settings(data_dir=tmp_path))
        async with phone.ring(*ENROL[:5], REMARK, *ENROL[6:]):
            server.ailment, began = HANGS[how], time.monotonic()
        assert time.monotonic() - began < 30 and LEFT_OUT in events()
        assert "gold_loan.amount" in await phone.memories()


async def test_a_server_that_passes_its_checks_but_fails_callers_is_given_them_ever_less_often():
    async with scripted_llm(*[[HANG]] * 100) as server:
        async with open_llm(Settings(llm_url=[server.url], llm_model=["m"])) as llm:
            for _ in range(120):
                with pytest.raises(LlmError):
                    await anext(llm.stream(ASKED, 50))
                await asyncio.sleep(1)
        assert 4 <= len(server.requests) <= 7


async def test_a_caller_who_speaks_over_a_sound_server_costs_others_nothing():
    async with (
        scripted_llm([1.4, *says("Yes")], says("No")) as server,
        open_llm(Settings(llm_url=[server.url], llm_model=["m"])) as llm,
    ):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(llm.stream(ASKED, 50)), 1.3)
        assert [piece async for piece in llm.stream(ASKED, 50)] == ["No"]
