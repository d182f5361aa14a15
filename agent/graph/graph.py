"""The conversation as a LangGraph graph. One run of it drafts one reply."""

import os
from collections.abc import Callable
from typing import TypedDict

import langsmith
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from agent.graph.attend import attend
from agent.graph.stages.closing import closing
from agent.graph.stages.discovery import discovery
from agent.graph.stages.greeting import greeting
from agent.graph.stages.objection import objection
from agent.graph.stages.pitch import comparison, needs, pitch
from agent.graph.stages.route import END
from agent.replying.reply import Reply

Stage = Callable[[Reply], str]

_NODES: dict[Stage, tuple[str, ...]] = {
    attend: ("greeting", "discovery", "needs", "objection"),
    greeting: ("discovery", "objection"),
    discovery: ("needs",),
    needs: ("pitch",),
    pitch: ("comparison", "objection", "closing"),
    comparison: (),
    objection: ("greeting", "discovery", "needs"),
    closing: ("objection",),
}


class _Draft(TypedDict):
    reply: Reply


class _Node:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def __call__(self, state: _Draft) -> Command[str]:
        return Command(goto=self._stage(state["reply"]))


class Graph:
    def __init__(self) -> None:
        # LangChain refuses to run at all when it finds these switches for its old tracer.
        for switch in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
            os.environ.pop(switch, None)
        builder = StateGraph(_Draft)
        for stage, successors in _NODES.items():
            builder.add_node(stage.__name__, _Node(stage), destinations=(*successors, END))
        builder.add_edge(START, attend.__name__)
        self._graph = builder.compile()

    def draft(self, reply: Reply) -> None:
        # Tracing would send callers' words to a hosted service.
        with langsmith.tracing_context(enabled=False):
            self._graph.invoke({"reply": reply})
