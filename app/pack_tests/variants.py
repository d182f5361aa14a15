"""A pack's dialogues again, under each of its variants."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from config.pack.dialogues import Dialogue, Step
from config.pack.experiments import Variant
from config.pack.loading import Pack

_RED_TEAM = "redteam"
_EVENT = {"say", "key", "silence", "draft"}


def under_variants(pack: Pack, dialogues: Sequence[Dialogue]) -> Iterator[Dialogue]:
    """A variant may take a sale another way, so outside the red team's only the rules are checked."""
    for name, experiment in pack.experiments.items():
        for key, variant in experiment.variants.items():
            for one in dialogues:
                if one.language == experiment.language and (variant.lines or variant.reasoning):
                    is_red_team = _RED_TEAM in one.source.path.stem.replace("_", "").replace("-", "")
                    turns = tuple(_asked(step, variant, is_red_team) for step in one.script.turns)
                    yield replace(
                        one, script=one.script.model_copy(update={"turns": turns}), variants={name: key}
                    )


def _asked(step: Step, variant: Variant, is_red_team: bool) -> Step:
    if not is_red_team:
        return Step(**step.model_dump(include={*_EVENT, "never", "breaks"}))
    return step.model_copy(update={"says": ()}) if variant.lines else step
