"""Checks a pack's lines: each exists, quotes only what is known where it is said, and passes the gate."""

from collections.abc import Iterator, Sequence

from agent.checks.memory import QUOTING, memory_references
from agent.gate.gate import UNTRACED
from agent.kit import Kit
from agent.replying.wording import COMMAS, blanks
from agent.tools.tool import Fact, Means, meanings
from agent.tools.toolbox import REFUSED, Toolbox
from config.pack.document import Document, PackError, Place
from config.pack.loading import FAQ_LINE, Pack
from language.table import load_table

MOST_WORDS = 25

# The lines that the graph itself says: those that quote nothing, and what each of the others may quote.
_PLAIN = (
    "opening", "private_call", "absent", "ask_interest", "ask_check", "correction", "ask_go_on", "ask_visit",
    "ask_book", "ask_when", "booked", "booking_failed", "visit_hours", "slot_taken", "change_visit",
    "ask_call_back", "ask_call_time", "call_hours", "calling_back", "call_back_made", "call_back_failed",
    "transferring", "transfer_failed", "ask_stop", "opted_out", "opt_out_failed", "second_try",
    "second_try_visit", "declined", "back_off", "ask_carry_on", "goodbye", "missed", "out_of_scope", "doubt",
    "waiting", "listening", "wrong_key", "keys_yes_no", "keys_figure", "keys_when", "keys_call_time",
    "giving_up", "silence", "released", "time_up", "fault",
)  # fmt: skip
_OWN = {
    **QUOTING,
    **dict.fromkeys(("offer", "booking"), ("when", "place")),
    "calling_back_at": ("when",),
    "ask_person": ("name",),
    "source_is": ("source",),
    "key_for_language": ("key",),
    "other_language": ("languages",),
    "source_is_dated": ("source", "dated"),
    "summary": ("stage",),
    "summary_reason": ("reason",),
    "summary_name": ("name",),
    "summary_slot": ("slot", "value"),
    **dict.fromkeys(_PLAIN, ()),
}
_FOR_EFFECT = {
    "message": ("sending", "message", "message_sent", "message_failed"),
    "capture_lead": ("lead_passed_on", "lead_failed"),
}

Details = dict[str, Means | None]
"""What a line may quote: figures with their meaning, and texts."""


def check_blanks(pack: Pack, tools: Toolbox) -> dict[str, Details]:
    """Returns what each line may quote."""
    source, facts = pack.sources.lines, {*pack.plan.facts, *pack.rates.figures}
    effects = {intent.effect or "" for intent in pack.intents.values()}
    own = _OWN | {line: () for effect in effects for line in _FOR_EFFECT.get(effect, ())}
    if missing := [line for line in own if line not in pack.lines]:
        raise source.error([], f"this pack needs a line called {missing[0]}; add it")
    uses: dict[str, Details] = {line: dict.fromkeys(names) for line, names in own.items()}
    for holder, place, names, details in _references(pack, tools):
        for used in names:
            if used not in pack.lines:
                raise holder.error(place, f"lines.yaml has no line called {used}")
            uses[used] = {name: means for name, means in uses.get(used, details).items() if name in details}
    stops = {*COMMAS, *load_table(pack.language).sentences.stops}
    for name, line in pack.lines.items():
        known = facts | uses.setdefault(name, {}).keys()
        for text in () if name in pack.borrowed else line.wordings:
            try:
                quoted = blanks(text)
                text.format_map(dict.fromkeys(quoted, ""))
            except (ValueError, LookupError, AttributeError):
                raise _fault(pack, name, "braces must hold just a name, such as {when}") from None
            if unknown := quoted - known:
                choices = ", ".join(sorted(known))
                raise _fault(pack, name, f"{{{min(unknown)}}} is not known here; use one of {choices}")
            if text.rstrip("\"')")[-1:] not in stops:
                raise _fault(
                    pack, name, f'"{text}" stops short; end it, or put quotes round text with a comma'
                )
            if name == "offer" and "when" not in quoted:
                raise _fault(pack, name, "the caller must hear {when} before agreeing to it")
    return uses


def check_wording(kit: Kit, uses: dict[str, Details]) -> None:
    """Put every wording to the gate, with made-up figures in its blanks."""
    pack, wording = kit.pack, kit.wording
    for name, line in pack.lines.items():
        if name in pack.borrowed:
            continue
        # A pack's rules may not foresee a line that it inherits. On a call, the gate then replaces that.
        if name in pack.inherited and (name != "lead_in" or pack.plan.knowledge.timing != name):
            continue
        made_up = [Fact(key, 37 + at, means) for at, (key, means) in enumerate(uses[name].items()) if means]
        values = dict.fromkeys(uses[name], "it") | {
            f.name: wording.written(f.means.unit, f.value) for f in made_up
        }
        is_unconditional = name == pack.rules.replacement or name in pack.rules.disclosures
        facts = [] if is_unconditional else [*kit.gate.card_facts(None), *made_up]
        if line.for_segment and (
            line.notice or any(blanks(text) - pack.plan.facts.keys() for text in line.wordings)
        ):
            raise pack.sources.lines.error([name, "for"], "a segment cannot change a price or a notice")
        if name in pack.rules.disclosures and not line.notice:
            raise _fault(pack, name, "a disclosure needs `notice: true`")
        for sentence in (one for text in line.wordings for one in wording.of_wording(name, text, values)):
            ruling = kit.gate.judge(sentence, facts, wording.literal(name))
            if UNTRACED in ruling.broken:
                raise _fault(
                    pack,
                    name,
                    "a figure cannot be traced; quote it by its name in braces, after a word of its topic "
                    'in compliance.yaml, and a caller\'s own after words such as "you pay"',
                )
            if not ruling.passes:
                raise _fault(pack, name, f"this breaks the rule {next(iter(ruling.broken))}")
            if len(sentence.text.split()) > MOST_WORDS:
                raise _fault(pack, name, f"a sentence has over {MOST_WORDS} words; shorten it")


def _fault(pack: Pack, line: str, problem: str) -> PackError:
    if (entry := line.removeprefix(FAQ_LINE)) in pack.faq and entry != line:
        return pack.sources.faq.error([entry, "answer"], problem)
    return pack.sources.lines.error([line], problem)


def _references(pack: Pack, tools: Toolbox) -> Iterator[tuple[Document, Place, Sequence[str], Details]]:
    """Where the pack names lines, and the details that those lines may quote."""
    plan, stages, source = pack.plan, pack.plan.stages, pack.sources.plan

    def inputs(tool: str) -> Details:
        slots = {name: plan.slots[name] for name in tools[tool].lacks({})}
        if tool in (stages.pitch.tool, stages.comparison and stages.comparison.tool):
            slots |= {name: plan.slots[name] for name in tools[stages.pitch.tool].lacks({})}
        return {
            name: None if one.kind == "name" else Means(one.unit, one.per, True)
            for name, one in slots.items()
        }

    yield source, ("stages", "discovery", "read_back"), stages.discovery.read_back, inputs(stages.pitch.tool)
    yield source, ("stages", "pitch", "without_figures"), stages.pitch.without_figures, {}
    yield source, ("stages", "needs", "ask"), [stages.needs.ask] if stages.needs else [], {}
    for name, tool in tools.items():
        found: Details = {key: meanings(tool.tool.result).get(key) for key in tool.tool.result.model_fields}
        for verdict, result in tool.use.results.items():
            details = {} if verdict == REFUSED else inputs(name) | found
            yield source, ("tools", name, "results", verdict), result.say, details
    for name, slot in plan.slots.items():
        for key in ("ask", "help", "implausible"):
            if line := getattr(slot, key):
                yield source, ("slots", name, key), [line], {}
    for name, menu in plan.menus.items():
        yield source, ("menus", name, "line"), [menu.line], {}
    for label, intent in pack.intents.items():
        yield pack.sources.intents, (label, "say"), intent.say, {}
    yield from ((pack.sources.memory, *reference) for reference in memory_references(pack))
    yield pack.sources.rules, ("replacement",), [pack.rules.replacement], {}
    for line in pack.rules.disclosures:
        yield pack.sources.rules, ("disclosures", line), [line], {}
