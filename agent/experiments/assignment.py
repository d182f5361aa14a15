"""Who gets which variant."""

from collections.abc import Callable, Mapping
from itertools import accumulate

from config.pack.experiments import CONTROL, Experiment
from storage.trials import Rollout

Digest = Callable[[str], bytes]
"""A keyed hash, of 16 bytes or more."""


def in_force(experiments: Mapping[str, Experiment], stored: Mapping[str, Rollout]) -> dict[str, Rollout]:
    """The operator's word outweighs the pack's. What names a variant that has gone is rolled back."""
    rollouts = {name: stored.get(name, Rollout(one.share)) for name, one in experiments.items()}
    return {
        name: one if one.only in ("", *experiments[name].variants) else Rollout(0)
        for name, one in rollouts.items()
    }


def chances(experiment: Experiment, rollout: Rollout) -> dict[str, float]:
    """Of getting the control and each variant."""
    weights = _weights(experiment, rollout)
    whole = 100 * sum(weights.values())
    return {CONTROL: 1 - rollout.share / 100} | {
        name: rollout.share * weight / whole for name, weight in weights.items()
    }


def assigned(name: str, experiment: Experiment, rollout: Rollout, who: str, digest: Digest) -> str:
    """One draw says whether and another which, so a higher share only ever moves people off the control."""
    drawn = digest(f"experiment {name} {who}")
    whether, which = int.from_bytes(drawn[:8]), int.from_bytes(drawn[8:16])
    if whether % 100 >= rollout.share:
        return CONTROL
    weights = _weights(experiment, rollout)
    at = which % sum(weights.values())
    return next(key for key, end in zip(weights, accumulate(weights.values()), strict=True) if at < end)


def drawn(
    experiments: Mapping[str, Experiment], rollouts: Mapping[str, Rollout], who: str, digest: Digest
) -> dict[str, str]:
    """For each experiment that is running."""
    running = {name: one for name, one in rollouts.items() if one.share}
    return {name: assigned(name, experiments[name], one, who, digest) for name, one in running.items()}


def _weights(experiment: Experiment, rollout: Rollout) -> dict[str, int]:
    """By name, so that the order of the file moves nobody."""
    variants = sorted(experiment.variants.items())
    return {name: one.weight * (rollout.only in ("", name)) for name, one in variants}
