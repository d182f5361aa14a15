"""The pack's experiments: their shares and results, and changing a share."""

import math
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Self

from pydantic import Field

from agent.experiments.assignment import chances, in_force
from agent.experiments.intervals import Interval
from agent.experiments.judging import Group, Measures, Phase, Standing, judge
from app.desk import Invalid, NotFound
from app.experiments.enrolment import rollouts_of
from app.experiments.telling import headline, verdict
from config.pack.experiments import CONTROL, NAME_PATTERN, Experiment, Share, Variant
from config.pack.loading import Pack
from config.pack.shape import Shape
from config.pack.varying import version_of
from storage import audit, trials
from storage.races import take_turns
from storage.store import Store
from storage.trials import Change, Cohort, Measure, Rollout, Tally

Name = Annotated[str, Field(pattern=NAME_PATTERN)]


class Named(Shape):
    experiment: Name


class RollOut(Named):
    share: Share
    only: Annotated[Name | None, Field(description="One variant, to take the whole share.")] = None


class Estimate(Shape):
    """Its range holds however often it is looked at. Null is no upper limit."""

    value: float | None
    low: float
    high: float | None

    @classmethod
    def of(cls, one: Interval) -> Self:
        value, high = (None if math.isinf(figure) else figure for figure in (one.value, one.high))
        return cls(value=value, low=one.low, high=high)


class Outcome(Shape):
    variant: str
    varies: dict[str, str] = Field(description="What it changes, and to what.")
    share_now: float = Field(description="The part of new callers who get it.")
    people: int
    measures: dict[Measure, Estimate | None]
    changes: dict[Measure, Estimate | None] = Field(
        description="Against the control: 0.1 is a rate that is a tenth higher, or a mean that is 0.1 higher."
    )
    standing: Standing | None
    verdict: str


class Step(Shape):
    """The people who joined at one share."""

    share: int
    only: str | None
    people: dict[str, int]
    converted: dict[str, int]
    opted_out: dict[str, int]


class Results(Shape):
    name: str
    about: str | None
    language: str | None
    share: int
    only: str | None
    changed_by: str | None = Field(description="Null while the share is the pack's own.")
    changed_at: datetime | None
    winner: str | None
    headline: str
    variants: list[Outcome] = Field(description="The control first.")
    steps: list[Step]
    people_before_edits: int = Field(description="Left out, as a variant or the control has since changed.")
    warnings: tuple[str, ...] = ()


class Experiments(Shape):
    experiments: list[Results]


async def all_results(store: Store, pack: Pack) -> list[Results]:
    async with store.database.read() as connection:
        changes = await trials.changes(connection, store.tenant, pack.name)
        tallies = await trials.tallies(connection, store.tenant, pack.name)
    rollouts = in_force(pack.experiments, {name: one.rollout for name, one in changes.items()})
    return [_results(pack, name, rollouts[name], changes.get(name), tallies) for name in pack.experiments]


async def results_of(store: Store, pack: Pack, name: str) -> Results:
    _find(pack, name)
    return next(one for one in await all_results(store, pack) if one.name == name)


async def roll_out(store: Store, pack: Pack, actor: str, asked: RollOut) -> Results:
    """Each new call reads it, on every node."""
    name, variants = asked.experiment, _find(pack, asked.experiment).variants
    if asked.only and asked.only not in variants:
        raise Invalid(f"{name} has no such variant: use one of {', '.join(variants)}.")
    wanted = Rollout(asked.share, asked.only if asked.only and len(variants) > 1 else "")
    async with store.database.write() as connection:
        await take_turns(connection, f"roll-out {store.tenant}")
        before = (await rollouts_of(connection, store.tenant, pack))[name]
        await trials.roll_out(connection, store.tenant, pack.name, name, Change(wanted, actor, store.clock()))
        details = {"pack": pack.name, "experiment": name, "version": version_of(pack, name)}
        await audit.record(
            connection, store, actor, "roll-out", None, **details, was=before.share, **wanted._asdict()
        )
    return await results_of(store, pack, name)


def _find(pack: Pack, name: str) -> Experiment:
    if name not in pack.experiments:
        known = ", ".join(pack.experiments)
        advice = f"use one of {known}" if known else "declare it in the pack's experiments.yaml"
        raise NotFound(f"The pack has no experiment of that name: {advice}.")
    return pack.experiments[name]


def _results(
    pack: Pack, name: str, rollout: Rollout, change: Change | None, tallies: Mapping[Cohort, Tally]
) -> Results:
    experiment, version, outdated = pack.experiments[name], version_of(pack, name), 0
    steps = defaultdict[Rollout, dict[str, Tally]](dict)
    for cohort, tally in sorted(tallies.items()):
        if cohort.experiment == name and cohort.version == version:
            steps[Rollout(cohort.share, cohort.only)][cohort.variant] = tally
        elif cohort.experiment == name:
            outdated += tally.people
    phases = {step: Phase(chances(experiment, step), counts) for step, counts in steps.items()}
    judgement, now = judge(list(experiment.variants), list(phases.values())), chances(experiment, rollout)
    return Results(
        name=name,
        about=experiment.about,
        language=experiment.language,
        share=rollout.share,
        only=rollout.only or None,
        changed_by=change.actor if change else None,
        changed_at=change.at if change else None,
        winner=judgement.winner,
        headline=headline(judgement, rollout.share),
        variants=[
            _outcome(key, _varies(pack, experiment, key), now[key], group)
            for key, group in judgement.groups.items()
        ],
        steps=[_step(step, phase) for step, phase in phases.items()],
        people_before_edits=outdated,
    )


def _outcome(name: str, varies: dict[str, str], share_now: float, group: Group) -> Outcome:
    def estimates(measures: Measures) -> dict[Measure, Estimate | None]:
        return {measure: Estimate.of(one) if one else None for measure, one in measures.items()}

    return Outcome(
        variant=name,
        varies=varies,
        share_now=share_now,
        people=group.people,
        measures=estimates(group.measures),
        changes=estimates(group.changes),
        standing=group.standing,
        verdict=verdict(group),
    )


def _step(rollout: Rollout, phase: Phase) -> Step:
    counts = {
        what: {name: getattr(phase.tally(name), what) for name in phase.chances}
        for what in ("people", "converted", "opted_out")
    }
    return Step(share=rollout.share, only=rollout.only or None, **counts)


def _varies(pack: Pack, experiment: Experiment, name: str) -> dict[str, str]:
    if name == CONTROL:
        is_own = experiment.language == pack.language
        variant = Variant(lines={line: pack.lines[line] for line in sorted(experiment.lines) if is_own})
    else:
        variant = experiment.variants[name]
    settings = {
        ".".join(map(str, place)): ", ".join(value) if isinstance(value, tuple) else str(value)
        for place, value in variant.settings.items()
    }
    return {f"lines.{key}": line.text[0] for key, line in variant.lines.items()} | settings
