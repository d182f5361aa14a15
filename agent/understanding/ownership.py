"""Which of a turn's details are the caller's own, unlike those of "can I get five lakh?"."""

from collections.abc import Sequence

from agent.state import State
from agent.understanding.clauses import Clause, Span
from agent.understanding.details import Details
from agent.understanding.heard import family
from config.pack.words import DetailWords
from language.phrases import holds

# The intents of clauses in which a figure, a name or a time is the caller's own.
_TELLING = (
    "inform", "preamble", "affirm", "deny", "cancel", "interested", "book", "unsure", "wait", "hello",
    "thanks", "need",
)  # fmt: skip
_NEVER_TELLING = ("instruction", "advice", "others_data", "secret")


def own_details(
    details: Details,
    clauses: Sequence[Clause],
    labels: Sequence[str | None],
    state: State,
    table: DetailWords,
) -> Details:
    def label_at(span: Span) -> str | None:
        return next((label for one, label in zip(clauses, labels, strict=True) if one.holds(span)), None)

    def is_own(slot: str, span: Span) -> bool:
        if (label := label_at(span)) in _TELLING:
            return True
        is_supposed = any(
            holds(clause.before(span[0]), table.supposing) or holds(clause.texts, table.inner_supposing)
            for clause in clauses
            if clause.holds(span)
        )
        if is_supposed or family(label) in _NEVER_TELLING:
            return False
        return not label or slot == state.slot or (slot not in state.slots and family(label) == "question")

    around_time = map(label_at, details.when.spans if details.when else ())
    is_wish = any(not label or label in _TELLING or family(label) == "callback" for label in around_time)
    return Details(
        [figure for figure in details.figures if is_own(figure.slot, figure.span)],
        {
            slot: name
            for slot, name in details.names.items()
            if is_own(slot, name.span) and (name.listed or label_at(name.span) in (None, "inform"))
        },
        details.when if is_wish else None,
        details.numbers,
    )
