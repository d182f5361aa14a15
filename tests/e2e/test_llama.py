"""A real llama.cpp, running a model that is small enough to invent things."""

import asyncio
import os
import shutil
from importlib.util import find_spec

import psutil
import pytest
from structlog.testing import capture_logs

from app.llm import open_llm
from config.pack.loading import BUNDLED
from config.settings import Settings
from inference import llm as client
from inference.gguf import find_model
from inference.hub import ModelError
from telephony.caller import on_the_line
from telephony.sip import dial
from tests.support.agents import HANDBOOK, variant, volume
from tests.support.fetch import CACHE_DIR
from tests.support.provoking import STAGES, provoke
from tests.support.server import run_server
from tests.support.small_llm import model_path

MODEL = model_path(CACHE_DIR)
PATIENT = {"llm_first_token_ms": 30_000, "llm_wait_ms": 30_000}

pytestmark = pytest.mark.skipif(not (find_spec("llama_cpp") or os.environ.get("CI")), reason="run `make llm`")


async def test_a_call_is_answered_in_its_words_and_it_is_started_again_when_it_dies(rig, tmp_path):
    pack = shutil.copytree(BUNDLED / "gold_loan", tmp_path / "pack")
    prompts = (pack / "prompts.yaml").read_text()
    (pack / "prompts.yaml").write_text(
        prompts.replace("generative: []", f"generative: [{', '.join(STAGES)}]")
    )
    variables = {f"TRUNKCALL_{name.upper()}": value for name, value in PATIENT.items()}
    with run_server(
        tmp_path, TRUNKCALL_LLM=MODEL, TRUNKCALL_PACK=pack, TRUNKCALL_WORKERS=1, **variables
    ) as server:
        psutil.Process(server.wait_for("llm started")["pid"]).kill()
        child = psutil.Process(server.until(lambda: server.events("llm started")[1:])[0]["pid"])
        async with (
            dial("127.0.0.1", server.sip_port, number="+919876543210") as line,
            on_the_line(line) as caller,
        ):
            await caller.listen(quiet_s=1)
            for text in (
                "Yes, please.",
                "It is with State Bank.",
                "I owe three lakh rupees.",
                "Is my gold safe?",
            ) * 2:
                await caller.say(await asyncio.to_thread(rig.speech, text))
                assert await caller.listen(limit_s=60, quiet_s=1.5)
                if any("llm" in turn for turn in server.events("turn")):
                    break
        assert any(
            turn.get("llm") == "phrase@2" and "first_sentence_ms" in turn for turn in server.events("turn")
        )
        server.process.kill()
        child.wait(20)


async def test_nothing_unapproved_is_spoken(agent, tmp_path):
    """`make bench` does this with 200 replies."""
    settings = Settings(llm=str(MODEL), workers=1, **PATIENT)
    reader = variant(agent, documents=[volume(agent, tmp_path / "lockers.md", HANDBOOK)])
    async with open_llm(settings) as llm:
        replies = [one async for one in provoke(reader, llm, settings, 12, seed=1)]
    assert any(own for _, own, _ in replies)
    assert [own for _, own, faults in replies if faults] == []


async def test_a_child_that_is_stopped_is_left_out_and_then_replaced(monkeypatch):
    async def until(event, times=1):
        while len(found := [line for line in log if line["event"] == event]) < times:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return found[-1]

    monkeypatch.setattr(client, "FIRST_PAUSE_S", 0.1)
    monkeypatch.setattr(client, "RESTARTS_AT_CHECKS", (1,))
    settings = Settings(llm=str(MODEL), workers=1, llm_first_token_ms=8000)
    with capture_logs() as log:
        async with open_llm(settings) as llm:
            (child := psutil.Process((await until("llm started"))["pid"])).suspend()
            with pytest.raises(client.LlmError):
                await anext(llm.stream(client.CHECK, 1))
            await until("llm left out until it answers")
            assert (await until("llm hangs, and is killed"))["pid"] == child.pid
            await until("llm answers again")
            assert (await until("llm started", 2))["pid"] != child.pid and not child.is_running()


async def test_a_file_that_is_no_model_is_refused(tmp_path):
    (tmp_path / "cut.gguf").write_bytes(b"GGUF")
    with pytest.raises(ModelError, match="cannot load"):
        async with open_llm(Settings(llm=str(tmp_path / "cut.gguf"))):
            pass
    with pytest.raises(ModelError, match="no file"):
        find_model("models/missing.gguf", tmp_path)
