"""Simulated callers, each with its own loan, wording and voice."""

import random
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from telephony.customer import ending_voiced
from tests.support.fetch import CALLER_VOICES
from tests.support.rig import Rig
from tests.support.sounds import by_phone, scaled

WORDINGS: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
_ASKS_A_QUESTION = 0.35
_OPTS_OUT = 0.1
_WORDINGS_EACH = 2


@dataclass
class Customer:
    number: str
    expected: dict[str, object]
    answers: dict[str, list[bytes]]
    asked: Counter[str] = field(default_factory=Counter)

    def answer(self, question: str) -> bytes:
        self.asked[question] += 1
        return self.answers[question][: self.asked[question]][-1]


def make_customer(rig: Rig, seed: int) -> Customer:
    chance = random.Random(seed)
    amount = chance.choice([chance.randrange(60, 100, 5), chance.randrange(100, 1000, 10)]) * 1000
    rate = chance.choice([chance.randint(14, 30), chance.randint(14, 30), chance.randint(14, 24) + 0.5])
    # Asked again, a caller puts it another way.
    texts = {
        line: chance.sample(wordings, min(len(wordings), _WORDINGS_EACH))
        for line, wordings in WORDINGS.items()
    }
    outcome, draw = "converted", chance.random()
    if draw < _OPTS_OUT:
        outcome, texts["ask_visit"] = "opted_out", texts["opt_outs"]
    elif draw < _OPTS_OUT + _ASKS_A_QUESTION:
        texts["ask_visit"] = texts["questions"][:1] + texts["ask_visit"]
    del texts["questions"], texts["opt_outs"]
    voice, speed, decibels = (
        chance.choice(CALLER_VOICES),
        chance.choice([0.9, 1.0, 1.1]),
        chance.uniform(-6, 2),
    )

    def spoken(text: str) -> bytes:
        pcm = rig.speech(text.format(amount=f"Rs. {amount}", rate=f"{rate}%"), voice, speed)
        return ending_voiced(by_phone(scaled(pcm, decibels)))

    answers = {line: [spoken(text) for text in said] for line, said in texts.items()}
    return Customer(f"+9198{seed:08d}", {"amount": amount, "rate": rate, "outcome": outcome}, answers)
