"""Checks memory.yaml against the rest of its pack."""

from collections.abc import Iterator, Sequence

from agent.tools.tool import Means
from config.pack.document import Place
from config.pack.loading import Pack

# The lines of memory that quote something, and what.
QUOTING = {
    **dict.fromkeys(("welcome_back_by_name", "named", "know_name"), ("name",)),
    **dict.fromkeys(("reminder", "reminder_set"), ("when",)),
    "call_note": ("outcome", "subjects"),
}


def memory_references(pack: Pack) -> Iterator[tuple[Place, Sequence[str], dict[str, Means | None]]]:
    """Where it names lines, and the details that those may quote."""
    if not (keeping := pack.memory):
        return
    source = pack.sources.memory
    if keeping.notice in pack.lines and not pack.lines[keeping.notice].notice:
        raise source.error(["notice"], "this line needs `notice: true`")
    yield ("notice",), [keeping.notice], {}
    for name, kept in keeping.slots.items():
        if (slot := pack.plan.slots.get(name)) is None:
            raise source.error(["slots", name], "pack.yaml has no such slot")
        means = None if slot.kind == "name" else Means(slot.unit, slot.per, theirs=True)
        yield ("slots", name), [kept.say], {name: means}
    for name, kept in keeping.intents.items():
        if name not in pack.examples:
            raise source.error(["intents", name], "there is no such intent")
        yield ("intents", name), [kept.say], {}
    for name, one in keeping.suggestions.items():
        yield ("suggestions", name), [one.ask, *one.accepted], {}
