"""Checks that a pack's parts fit each other and the graph, so that no fault waits for a live call."""

from collections.abc import Collection
from dataclasses import replace
from typing import get_args

from agent.checks.lines import check_blanks, check_wording
from agent.checks.variants import check_likeness, variant_packs
from agent.gate.gate import Gate
from agent.kit import Kit
from agent.replying.script import MOST_SENTENCES
from agent.replying.wording import Wording
from agent.tools.tool import meanings
from agent.tools.toolbox import Toolbox, open_toolbox
from agent.understanding.classifier import clause_key
from agent.understanding.heard import family
from config.pack.document import PackError, Place
from config.pack.loading import FAQ_LINE, Pack
from config.remembered import Style
from language.phrases import words_of
from language.sentences import split_sentences
from language.table import UnknownLanguageError, load_table

_EFFECTS = {"opt_out": ("opt_out",), "forget_me": ("erase", "opt_out"), "human": ("transfer", "call_back")}
# No pack may leave these unanswered.
_ANSWERED = (
    "wrong_number", "are_you_bot", "minor", "abuse", "instruction", "others_data", "secret", "question.other",
    "distress.self_harm", "distress.bereavement", "distress.hardship",
    "advice.medical", "advice.legal", "advice.investment",
)  # fmt: skip


def check_pack(pack: Pack) -> Kit:
    """Raise a `PackError` for the first fault."""
    try:
        table = load_table(pack.language)
    except UnknownLanguageError as error:
        raise PackError(f"{pack.edition.folder} cannot be used. {error}") from None
    # A further language has no plan or intents of its own.
    _check_slots(pack.base or pack)
    tools = open_toolbox(pack)
    _check_stages(pack, tools)
    _check_intents(pack.base or pack)
    _check_examples(pack)
    _check_faq(pack)
    _check_prompts(pack)
    _check_segments(pack)
    _check_rules(pack, tools)
    uses = check_blanks(pack, tools)
    kit = Kit(pack, table, Wording(pack, table), tools, Gate(pack, table))
    check_wording(kit, uses)
    _check_variants(kit)
    return kit


def _check_variants(kit: Kit) -> None:
    for pack, variant in variant_packs(kit.pack):
        _check_faq(pack)
        _check_prompts(pack)
        _check_segments(pack)
        uses = check_blanks(pack, kit.tools)
        check_likeness(kit.pack, pack, variant)
        # The others have passed the gate, but for a lead-in that the pack itself never says.
        own = replace(pack, lines={name: pack.lines[name] for name in (*variant.lines, "lead_in")})
        check_wording(replace(kit, pack=own, wording=kit.wording.reworded(pack, variant.lines)), uses)


def _check_stages(pack: Pack, tools: Toolbox) -> None:
    source, plan = pack.sources.plan, pack.plan
    named: dict[Place, str | None] = {
        ("stages", "pitch", "tool"): plan.stages.pitch.tool,
        ("stages", "comparison", "tool"): plan.stages.comparison.tool if plan.stages.comparison else None,
        ("visits", "place_tool"): plan.visits.place_tool,
    }
    for place, tool in named.items():
        if tool and tool not in tools:
            raise source.error(place, f"this must be one of {', '.join(tools)}")
        lacking = tools[tool].lacks(dict.fromkeys(plan.stages.discovery.slots, 0)) if tool else []
        if lacking and place[0] == "stages":
            raise source.error(place, f"it needs {lacking[0]}, so add that to the slots of discovery")


def _check_slots(pack: Pack) -> None:
    source, plan = pack.sources.plan, pack.plan
    for index, name in enumerate(plan.stages.discovery.slots):
        if name not in plan.slots or plan.slots[name].ask is None:
            raise source.error(
                ["stages", "discovery", "slots", index], f"{name} must be a slot that has an ask line"
            )
    for name, slot in plan.slots.items():
        if slot.menu and (slot.menu not in plan.menus or slot.kind != "name"):
            raise source.error(["slots", name, "menu"], "this must name a menu, and the slot's kind be name")
        if name in {*plan.facts, *pack.rates.figures, "name", "when", "place"}:
            raise source.error(["slots", name], "this name is taken; choose another")
    for name, menu in plan.menus.items():
        for key, choice in menu.keys.items():
            if choice.intent and choice.intent not in pack.examples:
                raise source.error(["menus", name, "keys", key], f"there is no intent {choice.intent}")
            if name == "main" and (choice.answer or key in "12"):
                raise source.error(["menus", name, "keys", key], "this menu takes intents, on keys 3 to 8")


def _check_intents(pack: Pack) -> None:
    source = pack.sources.intents
    for label, effects in _EFFECTS.items():
        if label not in pack.intents or pack.intents[label].effect not in effects:
            raise source.error(
                [label], f"every pack needs this intent, with the effect {' or '.join(effects)}"
            )
    for label in (*_ANSWERED, *pack.moderation):
        if label not in pack.intents or not pack.intents[label].say:
            raise source.error([label], "every pack needs this intent, with a line to say")
    for label, intent in pack.intents.items():
        if not pack.examples.get(label) and label not in pack.moderation:
            raise source.error([label], "this intent needs examples in examples.yaml")
        if not intent.say and (intent.end or intent.tool or label.startswith(("question.", "objection."))):
            raise source.error([label], "this intent needs a line to say")
        if intent.tool and intent.tool not in pack.plan.tools:
            raise source.error([label, "tool"], f"this must be one of {', '.join(pack.plan.tools)}")


def _check_examples(pack: Pack) -> None:
    owners: dict[str, str] = {}
    for label, texts in pack.examples.items():
        general = texts[: len(texts) - len(pack.own_examples.get(label, ()))]
        owners |= {clause_key(words_of(text), pack.words): label for text in general}
    for label, texts in pack.own_examples.items():
        for index, text in enumerate(texts):
            if (owner := owners.setdefault(clause_key(words_of(text), pack.words), label)) != label:
                raise pack.sources.examples.error([label, index], f'"{text}" is also an example of {owner}')


def _check_faq(pack: Pack) -> None:
    table = load_table(pack.language)
    for name, entry in pack.faq.items():
        if entry.intent and not (family(entry.intent) == "question" and entry.intent in pack.intents):
            raise pack.sources.faq.error([name, "intent"], "this must be a question in intents.yaml")
        sentences = split_sentences(pack.lines[FAQ_LINE + name].text[0], table) if entry.answer else []
        if len(sentences) >= MOST_SENTENCES:
            problem = f"an answer has at most {MOST_SENTENCES - 1} sentences"
            raise pack.sources.faq.error([name, "answer"], problem)


def _check_prompts(pack: Pack) -> None:
    if not (prompts := pack.prompts):
        return
    if aimless := set(prompts.generative) - prompts.goals.keys():
        raise pack.sources.prompts.error(["generative"], f"give {min(aimless)} one of the goals")
    _check_braces(pack, ("safety",), prompts.safety, pack.plan.facts)
    _check_braces(pack, ("jobs", "phrase"), prompts.jobs.phrase, ("goal", "reply"))


def _check_braces(pack: Pack, place: Place, prompt: str, known: Collection[str]) -> None:
    try:
        prompt.format_map(dict.fromkeys(known, ""))
    except (ValueError, LookupError, AttributeError):
        raise pack.sources.prompts.error(place, f"braces may hold only {', '.join(known)}") from None


def _check_segments(pack: Pack) -> None:
    source, plan = pack.sources.plan, pack.plan
    for name, segment in plan.segments.items():
        if unknown := set(segment.intents) - pack.examples.keys():
            raise source.error(["segments", name, "intents"], f"there is no intent {min(unknown)}")
        if any(slot not in plan.slots or plan.slots[slot].kind == "name" for slot in segment.at_least):
            raise source.error(["segments", name, "at_least"], "the keys must be slots that hold a figure")
        if "name" in segment.lead:
            raise source.error(["segments", name, "lead", "name"], "a segment may not be guessed from a name")
    for name, line in pack.lines.items():
        if unknown := line.for_segment.keys() - plan.segments.keys() - set(get_args(Style)):
            raise pack.sources.lines.error([name, "for", min(unknown)], "pack.yaml has no such segment")


def _check_rules(pack: Pack, tools: Toolbox) -> None:
    rules = pack.rules
    known = {*pack.rates.figures, *pack.plan.slots}.union(
        *(meanings(one.tool.result) for one in tools.values())
    )
    named = {("topics", name): topic.figures for name, topic in rules.topics.items()}
    named |= {("disclosures", line): rule.figures for line, rule in rules.disclosures.items()}
    for place, figures in named.items():
        if unknown := set(figures) - known:
            problem = f"{min(unknown)} is no slot, no result of a tool and not on the rate card"
            raise pack.sources.rules.error([*place, "figures"], problem)
