"""Every count that this server keeps. Prometheus and the Health page both read them here."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from agent.understanding.heard import family
from app.insight.trace import STEPS, TOOL, Trace
from storage.calls import Call
from storage.traces import Gist

PREFIX = "trunkcall_"
TYPED = "typed"  # the one step of a reply to text
_BUCKETS_MS = (1, 2, 5, 10, 20, 35, 50, 75, 100, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800)
_BUCKETS_S = [bound / 1000 for bound in (*_BUCKETS_MS, 1000, 1250, 1500, 2000, 3000, 5000, 10_000)]
_TURNED_DOWN = ("unsafe", "abuse", "instruction", "others_data", "secret", "advice")
_LATEST_BLOCKS = 10


@dataclass(frozen=True)
class Block:
    at: datetime
    call_id: str
    rule: str
    severity: str


class Metrics:
    """Labels are names from the code or the pack, and never anything of a caller's."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.latest_blocks = deque[Block](maxlen=_LATEST_BLOCKS)
        self.calls_live = self._gauge("calls_live", "Calls in progress.")
        self.calls_limit = self._gauge("calls_limit", "The most calls that are taken at once.")
        self.pool_lag = self._gauge("pool_lag_seconds", "How late the models' jobs have been starting.")
        self.loop_lag = self._histogram("loop_lag_seconds", "How late the event loop ran a timer.")
        self.faults = self._counter("faults", "Warnings and errors in the log.", "level", "event")
        self._replies = self._histogram("reply_seconds", "From the end of speech to the reply's first audio.")
        self._steps = self._histogram("step_seconds", "The steps of that delay, and typed replies.", "step")
        self._calls = self._counter("calls", "Calls that have ended.", "channel", "outcome")
        self._turns = self._counter("turns", "Turns, by what they answered.", "cause")
        self._tools = self._counter("tool_uses", "Turns that told what a tool found.", "tool")
        self._actions = self._counter(
            "actions", "Bookings, call-backs and other effects asked for.", "action"
        )
        self._llm = self._counter("llm_turns", "Turns that the LLM worked on.", "job")
        self._blocks = self._counter(
            "safety_blocks", "Rules broken at the compliance gate.", "rule", "severity"
        )
        self._refusals = self._counter("unsafe_requests", "Requests that the bot turned down.", "intent")
        self._ratings = self._counter("ratings", "Callers' ratings, from 1 to 5.", "rating")
        self._by_mark = {
            "answer": self._counter(
                "answers", "Turns with a question, by what grounded the answer.", "grounding"
            ),
            "correction": self._counter("corrections", "Signs that the bot had misheard.", "kind"),
            "suggestion": self._counter("suggestions", "Suggestions, and what came of them.", "outcome"),
        }
        # Prometheus cannot see the first increase of a series that did not start at zero.
        for metric, labels in (
            (self._steps, (*STEPS, TYPED)),
            (self._ratings, "12345"),
            (self._by_mark["answer"], ("sourced", "scripted", "by_model", "none", "dropped")),
            (
                self._by_mark["correction"],
                ("detail", "read_back", "rolled_back", "missed", "doubt", "repeat"),
            ),
            (self._by_mark["suggestion"], ("made", "accepted", "declined", "muted")),
        ):
            for label in labels:
                metric.labels(label)

    def turn(self, call: Call, trace: Trace, began_ns: int) -> None:
        self._turns.labels(trace.cause).inc()
        if trace.delay_ms is not None:
            self._replies.observe(trace.delay_ms / 1000)
            for step, spent_ms in trace.steps_ms.items():
                self._steps.labels(step).observe(spent_ms / 1000)
        elif trace.cause == "text":
            self._steps.labels(TYPED).observe(sum(trace.steps_ms.values()) / 1000)
        _count(self._tools, [one.removeprefix(TOOL) for one in trace.sources if one.startswith(TOOL)])
        _count(self._actions, trace.effects)
        _count(self._llm, [trace.llm.partition("@")[0]] if trace.llm else [])
        _count(self._refusals, [one for one in dict.fromkeys(trace.labels) if family(one) in _TURNED_DOWN])
        for kind, _, label in (mark.partition(".") for mark in trace.marks):
            self._by_mark[kind].labels(label).inc()
        for verdict in trace.verdicts:
            self._blocks.labels(verdict.rule, verdict.severity).inc()
            at = datetime.fromtimestamp(began_ns / 1e9, UTC) + timedelta(milliseconds=trace.at_ms)
            self.latest_blocks.appendleft(Block(at, call.id, verdict.rule, verdict.severity))

    def call(self, call: Call, gist: Gist) -> None:
        self._calls.labels(call.channel, gist.outcome).inc()
        _count(self._ratings, [str(gist.rating)] if gist.rating else [])

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(PREFIX + name, meaning, labels, registry=self.registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(PREFIX + name, meaning, registry=self.registry)

    def _histogram(self, name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(PREFIX + name, meaning, labels, registry=self.registry, buckets=_BUCKETS_S)


def _count(counter: Counter, labels: Sequence[str]) -> None:
    for label in labels:
        counter.labels(label).inc()
