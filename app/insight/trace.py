"""What is kept and counted of one turn: ids, verdicts and times, and nothing that the caller said."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from agent.effects import action_name
from agent.state import State
from agent.turn import Turn
from agent.understanding.heard import family
from config.pack.knowledge import UNANSWERED
from config.pack.shape import Shape
from storage.traces import wording_id

STEPS = ("pause", "stt", "agent", "wait", "llm", "voice")
"""From the end of the caller's speech to the first sound of the reply, each after the one before."""

TOOL = "tools#"
_LINE_MARKS = {
    "correction": "correction.read_back",
    "missed": "correction.missed",
    "doubt": "correction.doubt",
}


class Played(Shape):
    line: str
    wording: str = Field(default="", description="Empty for a document's, a model's or a memory's words.")
    cut: bool = Field(default=False, description="The caller did not hear it to its end.")


class Verdict(Shape):
    """A rule that a sentence broke at the compliance gate."""

    rule: str
    severity: str
    line: str


class Trace(Shape):
    trace: str = Field(description="Names the turn in the log and in spans.")
    at_ms: int = Field(description="When the reply began, from the start of the call.")
    cause: str = Field(description="opening, speech, text, keys, commit, silence, hang_up and the like.")
    stage: str
    language: str
    intent: str | None = None
    labels: tuple[str, ...] = Field(default=(), description="Every intent that was heard.")
    sentiment: float = 0.0
    slots: tuple[str, ...] = Field(default=(), description="The names of the details that it gave.")
    played: tuple[Played, ...] = ()
    sources: tuple[str, ...] = ()
    memories: tuple[str, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    llm: str | None = Field(default=None, description="The model's job, and the version of its prompts.")
    effects: tuple[str, ...] = ()
    marks: tuple[str, ...] = Field(default=(), description="Of grounding, corrections and suggestions.")
    steps_ms: dict[str, float] = Field(default_factory=dict, description=f"In order: {', '.join(STEPS)}.")

    @property
    def delay_ms(self) -> float | None:
        """Of a reply to speech."""
        return sum(self.steps_ms.values()) if self.cause == "speech" else None


def trace_of(turn: Turn, before: State | None, at_ms: int) -> Trace:
    """`turn` holds its state as it was played, and `before` is that of the turn before."""
    state, timings = turn.state, turn.timings
    # Only last words that were heard after the line closed get a turn that nobody times.
    heard = state.heard if timings else 0
    return Trace(
        trace=turn.trace,
        at_ms=at_ms,
        cause=timings.get("cause") or _cause(timings, before),
        stage=state.stage,
        language=state.language,
        intent=turn.intent,
        labels=turn.labels,
        sentiment=turn.sentiment,
        slots=tuple(
            name for name, value in state.slots.items() if not before or before.slots.get(name) != value
        ),
        played=tuple(
            Played(line=one.line, wording=wording_id(one.wording), cut=at >= heard)
            for at, one in enumerate(turn.sentences)
        ),
        sources=turn.sources,
        memories=turn.memories,
        verdicts=tuple(Verdict(**vars(one)) for one in turn.breaches),
        llm=turn.llm,
        effects=tuple(map(action_name, turn.effects)),
        marks=tuple(dict.fromkeys(_marks(turn, before))),
        steps_ms=_steps(timings),
    )


def _cause(timings: Mapping[str, Any], before: State | None) -> str:
    return "speech" if "reply_ms" in timings else "opening" if before is None else "hang_up"


def _steps(timings: Mapping[str, Any]) -> dict[str, float]:
    steps = {step: max(0, timings[f"{step}_ms"]) for step in STEPS if f"{step}_ms" in timings}
    if (sound_ms := timings.get("sound_ms")) is not None:
        # A lead-in sounds while the model is still writing.
        if waited_ms := min(timings.get("first_sentence_ms", 0), sound_ms):
            steps["llm"] = waited_ms
        steps["voice"] = sound_ms - waited_ms
    return steps


def _marks(turn: Turn, before: State | None) -> Iterator[str]:
    yield from turn.marks
    if any(family(label) == "question" for label in turn.labels):
        if UNANSWERED not in turn.labels or any(not one.startswith(TOOL) for one in turn.sources):
            yield "answer.sourced" if turn.sources else "answer.scripted"
        else:
            yield "answer.by_model" if turn.llm else "answer.none"
    earlier = before.slots if before else {}
    if any(earlier.get(name, value) != value for name, value in turn.state.slots.items()):
        yield "correction.detail"
    if turn.timings.get("rolled_back"):
        yield "correction.rolled_back"
    if "repeat" in turn.labels:
        yield "correction.repeat"
    yield from (_LINE_MARKS[one.line] for one in turn.sentences if one.line in _LINE_MARKS)
