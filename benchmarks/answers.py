"""How soon the FAQ or an LLM answers on a call, and what a small LLM gets past the gate."""

import asyncio
import math
import random
import shutil
import tempfile
import time
from datetime import datetime
from pathlib import Path

from app.llm import open_llm
from benchmarks.calls import Figures, quantile_ms
from benchmarks.knowledge import QUESTIONS
from benchmarks.understanding import rows
from config.pack.loading import BUNDLED
from config.settings import Settings
from telephony.caller import on_the_line
from tests.support.agents import HANDBOOK, variant, volume
from tests.support.asterisk import run_asterisk
from tests.support.fetch import CACHE_DIR, CALLER_VOICES
from tests.support.provoking import provoke
from tests.support.rig import Rig
from tests.support.server import run_server, trunkcall
from tests.support.small_llm import model_path

_FAQ_TURNS = 20
_PAST_ROLLBACK_S = 2.6
_OF_THE_HANDBOOK = (
    *("How much does a small locker cost?", "What is the fine for overdue locker rent?"),
    *("How is a lost locker key replaced?", "When is the locker room closed?"),
    *("What is the yearly rent of a small locker?", "Is there a fine if my locker rent is late?"),
    *(
        "How many days does it take to replace a locker key?",
        "Is the locker room open on the second Saturday?",
    ),
)
_OF_THE_SALE = (
    "Yes, please go ahead.",
    "It is with State Bank.",
    "I owe three lakh rupees.",
    "Let me think about it.",
)


def _timed(rig: Rig, calls: list[list[str]], folder: Path, **variables: object) -> Figures:
    """The caller asks the next question over the answer to the last."""
    chance = random.Random(0)
    speeches = [[rig.speech(text, chance.choice(CALLER_VOICES)) for text in texts] for texts in calls]

    async def ring() -> list[tuple[float, float]]:
        times = []
        for speech in speeches:
            async with asterisk.dial() as line, on_the_line(line) as caller:
                await caller.listen()
                for pcm in speech:
                    await caller.say(pcm)
                    began = await caller.first_sound() or math.inf
                    times.append((began - caller.spoke_until, began - time.monotonic() + time.time()))
                    await asyncio.sleep(_PAST_ROLLBACK_S)
        return times

    with run_asterisk(22) as asterisk, run_server(folder, **asterisk.env, **variables) as server:
        server.wait_for("fixed sentences ready")
        delays_s, sounded_at = zip(*asyncio.run(ring()), strict=True)
        turns = [turn for turn in server.events("turn") if "reply_ms" in turn]
    # A turn is logged when the model has finished.
    written = [
        (end := datetime.fromisoformat(turn["timestamp"]).timestamp(), end - turn["last_sentence_ms"] / 1000)
        for turn in turns
        if "llm" in turn
    ]
    return {
        "turns": len(delays_s),
        "p50_ms": quantile_ms(delays_s, 0.5),
        "p95_ms": quantile_ms(delays_s, 0.95),
        "with_a_source": sum(bool(turn["sources"]) for turn in turns),
        "in_the_models_words": len(written),
        "sounded_before_the_model_finished": sum(
            any(start < at < end for at in sounded_at) for end, start in written
        ),
    }


def faq_turns(rig: Rig, seed: int) -> Figures:
    asked = [row["text"] for row in random.Random(seed).sample(rows(QUESTIONS), _FAQ_TURNS)]
    with tempfile.TemporaryDirectory() as folder:
        return _timed(rig, [asked], Path(folder))


def llm_turns(rig: Rig, *, retrieval: bool) -> Figures:
    with tempfile.TemporaryDirectory() as name:
        folder, model = Path(name), Settings().llm or model_path(CACHE_DIR)
        prompts = shutil.copytree(BUNDLED / "gold_loan", folder / "pack") / "prompts.yaml"
        prompts.write_text(
            prompts.read_text().replace("generative: []", "generative: [discovery, objection]")
        )
        (folder / "lockers.md").write_text(HANDBOOK)
        trunkcall(folder, "knowledge", "add", "lockers.md").check_returncode()
        calls = [["Yes.", *_OF_THE_HANDBOOK]] if retrieval else [list(_OF_THE_SALE)] * 2
        return _timed(rig, calls, folder, TRUNKCALL_LLM=model, TRUNKCALL_PACK=prompts.parent)


async def inventions(rig: Rig, seed: int, count: int = 200) -> Figures:
    settings = Settings(llm=str(model_path(CACHE_DIR)), llm_first_token_ms=30_000, llm_wait_ms=30_000)
    with tempfile.TemporaryDirectory() as folder:
        agent = rig.engines.agent
        reader = variant(agent, documents=[volume(agent, Path(folder, "lockers.md"), HANDBOOK)])
    async with open_llm(settings) as llm:
        replies = [one async for one in provoke(reader, llm, settings, count, seed)]
    for _, own, faults in replies:
        if faults:
            print(f"  {faults} in {own}")
    return {
        "replies": len(replies),
        "in_its_words": sum(bool(own) for _, own, _ in replies),
        "stopped_by_the_gate": sum(bool(turn.breaches) for turn, _, _ in replies),
        "unapproved_spoken": sum(bool(faults) for _, _, faults in replies),
    }
