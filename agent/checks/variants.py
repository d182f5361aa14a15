"""Checks that each variant changes only what may be changed."""

from collections.abc import Iterator
from dataclasses import replace

from agent.replying.wording import COMMAS, blanks
from config.pack.document import Document, Place
from config.pack.experiments import Variant
from config.pack.loading import Pack
from config.pack.varying import fixed_lines, varied

_NEVER_HEARD = ("message",)


def variant_packs(pack: Pack) -> Iterator[tuple[Pack, Variant]]:
    """The pack under each variant in its language, with any fault in it laid at experiments.yaml's door."""
    if not pack.base:
        _check_experiments(pack)
    for name, experiment in pack.experiments.items():
        for key, variant in experiment.variants.items() if experiment.language == pack.language else ():
            source = pack.sources.experiments.part(name, "variants", key)
            lines = source.part("lines")
            sources = replace(pack.sources, lines=lines, faq=lines, prompts=source.part("prompts"))
            yield replace(varied(pack, key, variant), sources=sources), variant


def check_likeness(pack: Pack, tried: Pack, variant: Variant) -> None:
    """The graph counts on what a line does, whatever its words."""
    source, facts = tried.sources.lines, {*pack.plan.facts, *pack.rates.figures}
    for name, line in variant.lines.items():
        if name in pack.borrowed:
            raise source.error([name], f"this line has no wording in {pack.language} to compare with")
        usual = pack.lines[name].wordings
        details = frozenset.intersection(*map(blanks, usual)) - facts
        for text in line.wordings:
            if lacking := details - blanks(text):
                raise source.error([name], f"it must quote {{{min(lacking)}}}, as the pack's line does")
            for marks, problem in (("?", "ask a question"), (COMMAS, "end in a comma")):
                if text.endswith(marks) not in {one.endswith(marks) for one in usual}:
                    raise source.error([name], f"it must {problem} if the pack's line does, and only then")


def _check_experiments(pack: Pack) -> None:
    source, owners = pack.sources.experiments, dict[object, str]()
    complete = pack.complete_languages
    for name, experiment in pack.experiments.items():
        if experiment.language not in complete:
            problem = f"this must be a language of the pack that is no draft: {', '.join(complete)}"
            raise source.error([name, "language"], problem)
        for key, variant in experiment.variants.items():
            own = source.part(name, "variants", key)
            _check_lines(pack, variant, own.part("lines"))
            _check_settings(pack, variant, own, is_own_language=experiment.language == pack.language)
            places: list[Place] = [*(("lines", line) for line in variant.lines), *variant.settings]
            for place in (one[:1] if one[0] == "voice" else one for one in places):
                language = None if place[-1] in variant.waits else experiment.language
                if (owner := owners.setdefault((language, place), name)) != name:
                    raise own.error(place, f"{owner} varies this too; make them variants of one experiment")


def _check_lines(pack: Pack, variant: Variant, source: Document) -> None:
    fixed = fixed_lines(pack)
    for name, line in variant.lines.items():
        if name in fixed or line.notice:
            part = fixed.get(name, "disclosure")
            raise source.error([name], f"this is part of {part}, which cannot be varied; leave it out")
        if name not in pack.lines or name in _NEVER_HEARD:
            raise source.error([name], "this must be a line of the pack that callers hear")


def _check_settings(pack: Pack, variant: Variant, source: Document, *, is_own_language: bool) -> None:
    for place in variant.reasoning:
        if not is_own_language:
            raise source.error(place, "in a further language only lines, the voice and waits can be varied")
        if not pack.prompts and (place[0] == "prompts" or place[-1] == "grounding"):
            raise source.error(place, "the pack has no prompts.yaml to vary")
        if place[-1] == "suggestion_relevance" and not (pack.memory and pack.memory.suggestions):
            raise source.error(place, "the pack has no suggestions in memory.yaml")
