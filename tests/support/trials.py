"""Packs with experiments, and simulated experiments on people whose true rates are known."""

import hashlib
import math
from dataclasses import replace

import numpy as np

from agent.experiments.assignment import chances
from agent.experiments.intervals import log_evidence
from agent.experiments.judging import RISK, Phase, judge
from config.pack.document import Document
from config.pack.experiments import CONTROL, Experiment, Variant, read_experiments
from storage.trials import Rollout, Tally


def with_experiments(pack, text):
    source = Document(pack.sources.experiments.path, text.encode())
    experiments = read_experiments(source, pack.language)
    sources = replace(pack.sources, experiments=source)
    return replace(pack, experiments=experiments, sources=sources, content=pack.content + " " * len(text))


def plain(*weights):
    return Experiment(variants={f"v{at}": Variant(weight=weight) for at, weight in enumerate(weights)})


def digest(text):
    return hashlib.sha256(text.encode()).digest()


def first_winner(chance, shares, people, rates, *, lift=0.0, variants=1, opt_outs=(0.03, 0.03)):
    """The winner that someone who looks after every booking is first shown, and after how many people.

    The share and the base rate each step through their values. `judge` names no winner where the evidence
    is short, so it is spared those looks.
    """
    experiment = plain(*[1] * variants)
    names, odds = [CONTROL, *experiment.variants], [chances(experiment, Rollout(one)) for one in shares]
    steps = np.arange(people) * len(shares) // people
    edges = np.cumsum([[one[name] for name in names] for one in odds], axis=1)
    groups = (chance.random(people)[:, None] >= edges[steps, :-1]).sum(axis=1)
    base = np.array(rates)[np.arange(people) * len(rates) // people]
    booked = chance.random(people) < base * (1 + lift * (groups > 0))
    left = ~booked & (chance.random(people) < np.array(opt_outs)[(groups > 0).astype(int)])
    cells, looks = steps * len(names) + groups, np.flatnonzero(booked)

    def so_far(which):
        """By look, step and group."""
        counts = np.zeros((len(looks) + 1, len(shares) * len(names)))
        np.add.at(counts, (np.searchsorted(looks, np.flatnonzero(which)), cells[which]), 1)
        return counts.cumsum(axis=0)[:-1].reshape(len(looks), len(shares), len(names))

    bookings, evidence = so_far(booked), np.full(len(looks), -np.inf)
    for at, name in enumerate(names[1:], 1):
        pair = [one[name] / (one[name] + one[CONTROL]) for one in odds]
        evidence = np.maximum(evidence, log_evidence(pair, bookings[:, :, at], bookings[:, :, 0]))
    counts = np.stack([so_far(np.ones(people, bool)), bookings, so_far(left)], axis=-1).astype(int)
    for look in np.flatnonzero(evidence >= -math.log(RISK / variants)):
        phases = [
            Phase(one, {name: Tally(*map(int, row)) for name, row in zip(names, rows, strict=True)})
            for one, rows in zip(odds, counts[look], strict=True)
        ]
        if winner := judge(names[1:], phases).winner:
            return winner, int(looks[look]) + 1
    return None, people
