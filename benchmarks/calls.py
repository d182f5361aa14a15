"""The benchmarks that ring `trunkcall serve`, and the peer, through Asterisk on the real clock."""

import asyncio
import gc
import math
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, aclosing, contextmanager, nullcontext
from pathlib import Path

import numpy as np
import psutil

from app.speech import bot_voice
from benchmarks import peer
from benchmarks.customers import WORDINGS, make_customer
from benchmarks.load import Run, hold_calls, with_the_bot, with_the_peer
from config.settings import Settings
from speech.voice_cache import VoiceCache
from telephony.caller import on_the_line
from telephony.ear import Ear
from tests.support.asterisk import Asterisk, run_asterisk
from tests.support.fetch import CALLER_VOICES
from tests.support.rig import Rig
from tests.support.server import Server, run_server

Figures = dict[str, float]

RESULTS = Path(__file__).with_name("results")
_BOT_EXTENSION = "100"
_LEAST_CALLS = 3
_STAGES = ("pause_ms", "stt_ms", "agent_ms", "wait_ms")
_INTERRUPTIONS = (
    "Don't book it.",
    "Wait a moment.",
    "What is the fee?",
    "Sorry, who is this?",
    "No, not now.",
)


def quantile_ms(values_s: Sequence[float], share: float) -> float:
    return 1000 * float(np.quantile(values_s or [math.inf], share, method="inverted_cdf"))


@contextmanager
def _bot() -> Iterator[tuple[Asterisk, Server]]:
    languages = os.environ.get("TRUNKCALL_LANGUAGES", "")  # by default those that a server offers
    with (
        tempfile.TemporaryDirectory() as folder,
        run_asterisk(22) as asterisk,
        run_server(Path(folder), TRUNKCALL_LANGUAGES=languages, **asterisk.env) as server,
    ):
        server.wait_for("fixed sentences ready")
        if languages != "en":
            server.wait_for("language's sentences ready")
        gc.freeze()
        yield asterisk, server


async def _ear(rig: Rig) -> Ear:
    """Knows the questions from the recordings that the server has cached."""
    engines, settings = rig.engines, Settings()
    async with aclosing(
        VoiceCache(engines.synthesizer, bot_voice(settings), engines.pool, settings.cache_dir)
    ) as voice:
        asked = [sentence for sentence in engines.agent.fixed_sentences() if sentence.line in WORDINGS]
        await voice.prepare(sentence.spoken for sentence in asked)
        return Ear({voice.fixed(sentence.spoken).pcm: sentence.line for sentence in asked})


def _delays(run: Run) -> Figures:
    return {
        "turns": len(run.delays_s),
        "p50_ms": quantile_ms(run.delays_s, 0.5),
        "p95_ms": quantile_ms(run.delays_s, 0.95),
        "missed": run.delays_s.count(math.inf),
    }


def _plan(rig: Rig, at_once: int, seed: int) -> tuple[list, int, int]:
    rounds = math.ceil(_LEAST_CALLS / at_once)
    count = at_once * (rounds + (at_once > 1))
    return [make_customer(rig, 1000 * seed + index) for index in range(count)], at_once, rounds


def load(
    rig: Rig, at_once: int, seed: int, meanwhile: Callable[[Server], AbstractContextManager] = nullcontext
) -> Figures:
    plan = _plan(rig, at_once, seed)
    with _bot() as (asterisk, server), meanwhile(server):
        process, talk = psutil.Process(server.process.pid), with_the_bot(asyncio.run(_ear(rig)))
        memory_mb = [process.memory_info().rss / 1e6]

        async def watched() -> Run:
            calls = asyncio.create_task(hold_calls(asterisk, _BOT_EXTENSION, talk, *plan))
            while not (await asyncio.wait([calls], timeout=0.5))[0]:
                memory_mb.append(process.memory_info().rss / 1e6)
            return calls.result()

        process.cpu_percent()
        run = asyncio.run(watched())
        cpu_percent, stored = process.cpu_percent(), server.calls()
        turns = [turn for turn in server.events("turn") if "reply_ms" in turn]
        (RESULTS / f"serve-{at_once}.log").write_text(server.log)
    ended = {number: call["slots"] | {"outcome": call["outcome"]} for number, call in stored.items()}
    wrong = [one for one in run.finished if not one.expected.items() <= ended.get(one.number, {}).items()]
    for one in wrong:
        print(f"  expected {one.expected}, stored {ended.get(one.number)}, asked {dict(one.asked)}")
        print(f"    call {stored.get(one.number, {}).get('id')} in serve-{at_once}.log")
    return _delays(run) | {
        "calls": len(run.finished),
        "right_percent": 100 - 100 * len(wrong) / len(run.finished),
        "refused": run.refused,
        "longest_hole_ms": 1000 * max(run.holes_s, default=0),
        "longest_gap_ms": 1000 * max(run.gaps_s, default=0),
        "idle_mb": memory_mb[0],
        "peak_mb": max(memory_mb),
        "cpu_percent": cpu_percent,
        **{f"median_{stage}": float(np.median([turn[stage] for turn in turns])) for stage in _STAGES},
    }


def peer_load(rig: Rig, at_once: int, seed: int) -> Figures:
    plan = _plan(rig, at_once, seed)
    with (
        run_asterisk(22, extra_conf=peer.ASTERISK_CONF) as asterisk,
        peer.run_peer(rig.settings, asterisk.folder / "peer.log"),
    ):
        return _delays(asyncio.run(hold_calls(asterisk, peer.EXTENSION, with_the_peer, *plan)))


def barge_in(rig: Rig, seed: int) -> Figures:
    """From the first packet of an interruption to the last voiced packet of the opening."""
    chance = random.Random(seed)
    trials = [
        (rig.speech(text, voice), chance.uniform(0.5, 5))
        for text in _INTERRUPTIONS
        for voice in CALLER_VOICES
    ]

    async def interrupt(asterisk: Asterisk, index: int, speech: bytes, after_s: float) -> float:
        await asyncio.sleep(1.5 * index)
        async with asterisk.dial() as line, on_the_line(line) as caller:
            await caller.first_sound()
            await asyncio.sleep(after_s)
            began = time.monotonic()
            await caller.say(speech)
            return max(0.0, caller.voiced[-1] - began)

    async def interrupt_all(asterisk: Asterisk) -> list[float]:
        return await asyncio.gather(*(interrupt(asterisk, index, *one) for index, one in enumerate(trials)))

    with _bot() as (asterisk, _):
        stops_s = asyncio.run(interrupt_all(asterisk))
    return {"trials": len(trials), "p50_ms": quantile_ms(stops_s, 0.5), "p95_ms": quantile_ms(stops_s, 0.95)}
