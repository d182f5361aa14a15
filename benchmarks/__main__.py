"""`make bench ARGS="--data FOLDER"`"""

import argparse
import asyncio
import json
import os
from pathlib import Path

for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
    os.environ.setdefault(variable, "1")

PARTS = ("load", "peer", "barge-in", "pauses", "words", "one-word", "consent", "utterances", "clinc")
PARTS += ("questions", "banking", "retrieval", "faq-turns", "llm-turns", "inventions")
PARTS += ("machines", "people", "hello", "hindi-words", "hindi-call")
PARTS += ("hindi", "numbers", "recall", "redaction", "experiments")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description="Measure trunkcall at the caller.")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--calls", nargs="+", type=int, default=[1, 4, 8, 24, 40], help="calls at once")
    parser.add_argument(
        "--data", type=Path, help="holds bank-calls, short-answers, machines, noise, hindi and text"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    from app.logs import configure_logging
    from benchmarks import answers, calls, hearing, hindi, knowledge, machines, understanding
    from benchmarks.pauses import pauses
    from benchmarks.plot import plot
    from benchmarks.prepare import PEER_PYTHON
    from tests.support.rig import Rig
    from tests.support.virtual_time import run_virtually

    configure_logging("warning")
    calls.RESULTS.mkdir(exist_ok=True)
    rig, seed, data = Rig(), options.seed, options.data
    results: dict[str, calls.Figures] = {}
    curves: dict[str, dict[int, calls.Figures]] = {}

    def show(name: str, figures: calls.Figures) -> calls.Figures:
        print(
            f"{name}: " + ", ".join(f"{key} {round(value, 1):g}" for key, value in figures.items()),
            flush=True,
        )
        results[name] = figures
        return figures

    for at_once in options.calls:
        if "load" in options.only:
            figures = calls.load(rig, at_once, seed + at_once)
            curves.setdefault("trunkcall", {})[at_once] = show(f"trunkcall at {at_once}", figures)
        if "peer" in options.only and at_once <= 8 and PEER_PYTHON.exists():
            figures = calls.peer_load(rig, at_once, seed + at_once)
            curves.setdefault("Pipecat", {})[at_once] = show(f"Pipecat at {at_once}", figures)
    if "barge-in" in options.only:
        show("barge-in", calls.barge_in(rig, seed))
    on_recordings = {
        "pauses": lambda: pauses(rig, data),
        "one-word": lambda: hearing.one_word(rig, data, seed),
        "consent": lambda: hearing.consent(rig, data, seed),
        "hindi-words": lambda: hindi.character_errors(rig, data),
        "words": lambda: hearing.word_errors(rig, data),
    }
    for name, answer in (("machines", machines.machines), ("people", machines.people)):
        if name in options.only:
            show(name, run_virtually(answer(rig, data)))
    if "recall" in options.only:
        from benchmarks.recall import recall

        show("recall", asyncio.run(recall(seed)))
    if "experiments" in options.only:
        from benchmarks.experiments import experiments

        for name, figures in experiments(seed):
            show(name, figures)
    if "numbers" in options.only and data:
        from benchmarks.spoken_numbers import spoken_numbers

        show("numbers", spoken_numbers(data))
    if "redaction" in options.only:
        from benchmarks.redaction import redaction

        show("redaction", asyncio.run(redaction(data, seed)))
    if "hindi-call" in options.only:
        show("hindi-call", hindi.call())
    if "hello" in options.only:
        show("hello", asyncio.run(machines.hello_delay(rig)))
    if "utterances" in options.only:
        show("utterances", asyncio.run(understanding.utterances(rig.engines.agent)))
    if "hindi" in options.only:
        show("hindi", asyncio.run(understanding.hindi(rig.engines.agent)))
    if "clinc" in options.only and data:
        show("clinc", asyncio.run(understanding.clinc(rig.engines.agent, data)))
    agent = rig.engines.agent
    on_answers = [
        ("questions", "", lambda: asyncio.run(knowledge.questions(agent))),
        (
            "banking",
            "",
            data and (lambda: asyncio.run(knowledge.banking(agent, data / "text" / "banking77.jsonl"))),
        ),
        ("retrieval", "", lambda: knowledge.at_scale(agent, seed)),
        ("faq-turns", "", lambda: answers.faq_turns(rig, seed)),
        ("llm-turns", "", lambda: answers.llm_turns(rig, retrieval=False)),
        ("llm-turns", " with retrieval", lambda: answers.llm_turns(rig, retrieval=True)),
        ("inventions", "", lambda: asyncio.run(answers.inventions(rig, seed))),
    ]
    for name, kind, measure in on_answers:
        if name in options.only and measure:
            show(name + kind, measure())
    for name in [name for name in on_recordings if name in options.only]:
        if data:
            show(name, run_virtually(on_recordings[name]()))
        else:
            print(f"{name}: not run, as it needs --data")

    (calls.RESULTS / "figures.json").write_text(json.dumps(results, indent=1))
    if curves:
        plot(curves, calls.RESULTS / "latency.png")


main()
