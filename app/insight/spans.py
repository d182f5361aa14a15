"""Sends a span for each turn, with one under it for each step, to the operator's OpenTelemetry collector."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import Tracer, set_span_in_context

from app.insight.trace import Trace
from config.settings import Settings
from storage.calls import Call
from storage.traces import Gist

_EXPORT_WAIT_S = 2  # a collector that is away delays only the shutdown, and by this much
_AFTER_THE_REPLY_BEGAN = ("llm", "voice")


class Spans:
    """They are made from a finished trace, so a turn waits for none of this."""

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer

    def turn(self, call: Call, trace: Trace, began_ns: int) -> None:
        before_ms = sum(ms for step, ms in trace.steps_ms.items() if step not in _AFTER_THE_REPLY_BEGAN)
        at_ns = began_ns + round(1e6 * (trace.at_ms - before_ms))
        of_call = {"call.id": call.id, "call.channel": call.channel, "pack.version": call.pack_version}
        of_turn = {
            "id": trace.trace,
            **trace.model_dump(
                include={"cause", "stage", "language", "intent", "llm", "sources", "effects", "marks"}
            ),
            "lines": [one.line for one in trace.played],
            "breaches": [one.rule for one in trace.verdicts],
        }
        attributes = of_call | {f"turn.{name}": value for name, value in of_turn.items() if value}
        turn = self._tracer.start_span("turn", Context(), attributes=attributes, start_time=at_ns)
        for step, spent_ms in trace.steps_ms.items():
            span = self._tracer.start_span(step, set_span_in_context(turn), start_time=at_ns)
            span.end(at_ns := at_ns + round(1e6 * spent_ms))
        turn.end(at_ns)

    def call(self, call: Call, gist: Gist) -> None:
        """A call has no span of its own: its turns share `call.id`."""


@asynccontextmanager
async def exporting(settings: Settings) -> AsyncIterator[Spans]:
    """The provider is not made the global one, so no library's spans go with ours."""
    resource = Resource.create({"service.name": "trunkcall", "service.namespace": settings.tenant})
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(
        BatchSpanProcessor(OTLPSpanExporter(str(settings.otlp_url), timeout=_EXPORT_WAIT_S))
    )
    try:
        yield Spans(provider.get_tracer("trunkcall"))
    finally:
        await asyncio.to_thread(provider.shutdown)
