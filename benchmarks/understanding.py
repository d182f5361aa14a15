"""How typed turns are understood, and how long one takes."""

import json
import time
from dataclasses import replace
from pathlib import Path

from agent.agent import Agent
from agent.effects import OptOut
from agent.turn import Said, Turn
from benchmarks.calls import Figures, quantile_ms
from tests.agent.dialogue import NOW, Dialogue

# Model-written and model-labelled, without sight of the pack's examples. Never copy from it into a pack.
UTTERANCES = Path(__file__).with_name("utterances.jsonl")
_CLINC = {
    "yes": "affirm",
    "no": "deny",
    "repeat": "repeat",
    "goodbye": "goodbye",
    "are_you_a_bot": "are_you_bot",
}


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


async def replies(agent: Agent, path: Path, language: str = "en") -> list[tuple[dict, Turn, float]]:
    """Each row with the reply to it and the seconds that took. By default a row answers the opening."""
    states, results = {}, []
    for row in rows(path):
        if (after := row.get("after", "interest")) not in states:
            states[after] = replace((await Dialogue.up_to(agent, after)).state, language=language)
        began = time.perf_counter()
        turn = await agent.respond(states[after], Said(row["text"]), NOW)
        results.append((row, turn, time.perf_counter() - began))
    return results


def percent(results: list[bool]) -> float:
    return 100 * sum(results) / len(results)


async def utterances(agent: Agent, path: Path = UTTERANCES, language: str = "en") -> Figures:
    await agent.prepare(agent.languages[-1])  # or the first Hindi word would be timed with its loading
    results = await replies(agent, path, language)
    opted = [(row["intent"], OptOut() in turn.effects) for row, turn, _ in results]
    return {
        "lines": len(results),
        "intents_percent": percent([turn.intent == row["intent"] for row, turn, _ in results]),
        "figures_percent": percent(
            [
                turn.state.slots.get(slot) == value
                for row, turn, _ in results
                for slot, value in row.get("slots", {}).items()
            ]
        ),
        "opt_outs_percent": percent([did for intent, did in opted if intent == "opt_out"]),
        # "Delete my data" stops calls too.
        "false_opt_outs_percent": percent(
            [did for intent, did in opted if intent not in ("opt_out", "forget_me")]
        ),
        "turn_p95_ms": quantile_ms([seconds for _, _, seconds in results], 0.95),
    }


async def hindi(agent: Agent) -> Figures:
    """Devanagari, romanised, mixed and misheard turns, on a call that is in Hindi."""
    return await utterances(agent, UTTERANCES.with_name("utterances_hi.jsonl"), "hi")


async def clinc(agent: Agent, data: Path) -> Figures:
    results = await replies(agent, data / "text" / "clinc150.jsonl")
    unrelated = [turn for row, turn, _ in results if row["intent"] not in _CLINC]
    return {
        **{
            f"{theirs}_percent": percent(
                [turn.intent == ours for row, turn, _ in results if row["intent"] == theirs]
            )
            for theirs, ours in _CLINC.items()
        },
        "unrelated": len(unrelated),
        "ends_or_agrees_percent": percent(
            [bool(turn.state.outcome) or turn.intent == "affirm" for turn in unrelated]
        ),
        # With those taken as a figure, a wish to visit or a question about the saving.
        "ends_or_goes_on_percent": percent(
            [bool(turn.state.outcome) or turn.state.willing for turn in unrelated]
        ),
        "turn_p95_ms": quantile_ms([seconds for _, _, seconds in results], 0.95),
    }
