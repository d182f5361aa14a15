"""What a model is told of memories, and what it may add to them."""

import contextlib

import pytest

from app.llm import open_llm
from config.settings import Settings
from tests.memory.conftest import ENROL, Phone
from tests.support.agents import variant
from tests.support.scripted_llm import says, scripted_llm

REMARK = "I run a small tailoring shop near the market."


@contextlib.asynccontextmanager
async def with_llm(phone, *answers):
    async with scripted_llm(*answers) as server:
        settings = Settings(
            llm_url=[server.url], llm_model=["m"], llm_first_token_ms=20_000, llm_wait_ms=20_000
        )
        async with open_llm(settings) as llm:
            yield Phone(variant(phone.agent, llm, settings=settings), phone.settings), server


@pytest.mark.parametrize(
    ("remark", "answer", "kept"),
    [
        (REMARK, "general: Runs a small tailoring shop", {"Runs a small tailoring shop"}),
        (REMARK, "general: Owns a yacht and several racehorses", set()),
        (REMARK, "-", set()),
        ("My business is slow as I had heart surgery.", "general: Had heart surgery", set()),
    ],
)
async def test_a_model_adds_only_what_was_said_and_consented_to(phone, remark, answer, kept):
    async with with_llm(phone, says(answer)) as (talking, server):
        await talking.call(*ENROL[:5], remark, *ENROL[6:])
    assert "4 7 1 2" not in "".join(server.prompts) and len(server.requests) == 1
    assert {one.note.text for one in (await phone.on_file()).memories if one.note.source == "llm"} == kept


async def test_memories_reach_a_prompt_only_after_the_code(enrolled):
    question = "My neighbour's cat has had kittens."
    async with with_llm(enrolled) as (talking, server):
        await talking.call("1111", "No.", "Yes.", question)
        assert server.prompts and "<memory>" not in "".join(server.prompts)
        await talking.call("4712", question)
    assert max(prompt.count("<memory>") for prompt in server.prompts) == 3
    assert not any(code in "".join(server.prompts) for code in ("4712", "1111"))
