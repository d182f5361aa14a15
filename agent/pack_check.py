"""Checks that a pack's parts fit each other and the graph, so that no fault waits for a live call."""

from collections.abc import Iterator, Sequence

from agent.classifier import clause_key
from agent.phrases import words_of
from agent.tools import TOOLS, figure_kinds
from agent.wording import blanks
from config.pack.document import Place
from config.pack.loading import Pack

# The lines that the graph itself says.
_WITH_TIME = ("offer", "booking", "calling_back_at")
_FIXED = (
    *("opening", "ask_interest", "ask_check", "correction", "ask_visit", "ask_book", "ask_when", "booked"),
    *("booking_failed", "visit_hours", "change_visit", "ask_call_back", "ask_call_time", "call_hours"),
    *("calling_back", "call_back_made", "call_back_failed", "ask_stop", "opted_out", "opt_out_failed"),
    *("second_try", "second_try_visit", "declined", "goodbye", "missed", "out_of_scope", "doubt", "waiting"),
    *("wrong_key", "keys_yes_no", "keys_figure", "keys_when", "keys_call_time", "giving_up", "silence"),
    *("released", "time_up", "fault", "listening"),
)
_EFFECTS = {"opt_out": "opt_out", "forget_me": "opt_out", "human": "call_back"}


def check_pack(pack: Pack) -> None:
    """Raise a `PackError` for the first fault."""
    _check_tool(pack)
    _check_slots(pack)
    _check_intents(pack)
    _check_lines(pack)


def _check_tool(pack: Pack) -> None:
    source, pitch = pack.sources.plan, pack.plan.pitch
    if pitch.tool not in TOOLS:
        raise source.error(["pitch", "tool"], f"this must be one of {', '.join(TOOLS)}")
    tool = TOOLS[pitch.tool]
    source.parse(tool.settings, ("pitch", "settings"))
    kinds = figure_kinds(tool.inputs)
    for key, given, wanted in (("inputs", pitch.inputs, kinds), ("results", pitch.results, tool.verdicts)):
        if set(given) != set(wanted):
            raise source.error(["pitch", key], f"the keys must be {', '.join(wanted)}")
    for name, slot in pitch.inputs.items():
        if slot not in pack.plan.discovery or getattr(pack.plan.slots.get(slot), "kind", None) != kinds[name]:
            raise source.error(["pitch", "inputs", name], f"this must be a {kinds[name]} slot in discovery")


def _check_slots(pack: Pack) -> None:
    source, plan = pack.sources.plan, pack.plan
    for index, name in enumerate(plan.discovery):
        if name not in plan.slots or plan.slots[name].ask is None:
            raise source.error(["discovery", index], f"{name} must be a slot that has an ask line")
    for name, slot in plan.slots.items():
        if slot.menu and (slot.menu not in plan.menus or slot.kind != "name"):
            raise source.error(["slots", name, "menu"], "this must name a menu, and the slot's kind be name")
    for name, menu in plan.menus.items():
        for key, choice in menu.keys.items():
            if choice.intent and choice.intent not in pack.examples:
                raise source.error(["menus", name, "keys", key], f"there is no intent {choice.intent}")
            if name == "main" and (choice.answer or key in "12"):
                raise source.error(["menus", name, "keys", key], "this menu takes intents, on keys 3 to 8")


def _check_intents(pack: Pack) -> None:
    source = pack.sources.intents
    for label, effect in _EFFECTS.items():
        if label not in pack.intents or pack.intents[label].effect != effect:
            raise source.error([label], f"every pack needs this intent, with the effect {effect}")
    owners: dict[str, str] = {}
    for label, texts in pack.examples.items():
        own = pack.intents[label].examples if label in pack.intents else ()
        owners |= {clause_key(words_of(text), pack.words): label for text in texts if text not in own}
    for label, intent in pack.intents.items():
        if not pack.examples[label]:
            raise source.error([label], "this intent needs examples")
        if not intent.say and (intent.end or intent.refusal or label.startswith(("question.", "objection."))):
            raise source.error([label], "this intent needs a line to say")
        for index, text in enumerate(intent.examples):
            if (owner := owners.setdefault(clause_key(words_of(text), pack.words), label)) != label:
                raise source.error([label, "examples", index], f'"{text}" is also an example of {owner}')


def _check_lines(pack: Pack) -> None:
    plan, source = pack.plan, pack.sources.lines
    facts = {*plan.facts, *figure_kinds(TOOLS[plan.pitch.tool].settings)}
    for line in (*_FIXED, *_WITH_TIME):
        if line not in pack.lines:
            raise source.error([], f"every pack needs a line called {line}; add it")
    uses: list[tuple[str, set[str]]] = [(line, set()) for line in _FIXED]
    uses += [(line, {"when"}) for line in _WITH_TIME]
    for place, names, details in _references(pack):
        for line in names:
            if line not in pack.lines:
                holder = pack.sources.intents if place[0] in pack.intents else pack.sources.plan
                raise holder.error(place, f"lines.yaml has no line called {line}")
            uses.append((line, details))
    used = dict(uses)
    uses += [(line, facts) for line in pack.lines if line not in used]
    for line, details in uses:
        for text in pack.lines[line].text:
            try:
                quoted = blanks(text)
                text.format_map(dict.fromkeys(quoted, ""))
            except (ValueError, LookupError, AttributeError):
                raise source.error([line], "braces must hold just a name, such as {when}") from None
            if unknown := quoted - facts - details:
                known = ", ".join(sorted(facts | details))
                raise source.error([line], f"{{{min(unknown)}}} is not known here; use one of {known}")
            if line == "offer" and "when" not in quoted:
                raise source.error([line], "the caller must hear {when} before agreeing to it")


def _references(pack: Pack) -> Iterator[tuple[Place, Sequence[str], set[str]]]:
    """Where the pack names lines, and the caller's details that those lines may quote."""
    plan, pitch = pack.plan, pack.plan.pitch
    inputs = set(pitch.inputs.values())
    yield ("pitch", "read_back"), pitch.read_back, inputs
    yield ("pitch", "without_figures"), pitch.without_figures, set()
    for verdict, result in pitch.results.items():
        yield ("pitch", "results", verdict), result.say, inputs | set(figure_kinds(TOOLS[pitch.tool].result))
    for name, slot in plan.slots.items():
        for key in ("ask", "help", "implausible"):
            if line := getattr(slot, key):
                yield ("slots", name, key), [line], set()
    for name, menu in plan.menus.items():
        yield ("menus", name, "line"), [menu.line], set()
    for label, intent in pack.intents.items():
        yield (label, "say"), intent.say, set()
