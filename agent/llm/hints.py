"""The tools that a model is offered, and what calling one does: it tells the graph what the caller meant."""

import json
from dataclasses import replace
from typing import Any

from agent.kit import Kit
from agent.replying.reply import Reply
from agent.tools.toolbox import declarations
from agent.turn import Said, SlotValues
from agent.understanding.heard import Heard, family
from config.pack.knowledge import UNANSWERED
from inference.llm import ToolCall
from language.numbers import find_numbers

UNDERSTOOD = "understood"

# An action is never run on a model's word: the graph goes on to ask the caller.
_ASKED_FOR = {"book_visit": "book", "call_back": "callback"}
_OPT_OUT = "opt_out"
_HARMLESS = ("repeat", "wait", "unsure", "interested")


class Hints:
    def __init__(self, kit: Kit, about: str) -> None:
        self._kit, intents = kit, kit.pack.intents
        self._labels = [
            *_HARMLESS,
            *(
                label
                for label, intent in intents.items()
                if family(label) in ("question", "objection", "are_you_bot")
                and not (intent.effect or intent.end or intent.refusal or label == UNANSWERED)
            ),
        ]
        meant = {"type": "object", "properties": {"intent": {"enum": self._labels}}, "required": ["intent"]}
        nothing = {"type": "object", "properties": {}}
        self.tools: list[dict[str, Any]] = [
            one if one["name"] in kit.tools else {**one, "parameters": nothing}
            for one in declarations(kit.tools)
            if one["name"] in (*kit.tools, *_ASKED_FOR, _OPT_OUT)
        ]
        self.tools.append({"name": UNDERSTOOD, "description": about, "parameters": meant})

    def heard(self, reply: Reply, call: ToolCall) -> Heard | None:
        """None if the call is not one that can be followed."""
        try:
            arguments = json.loads(call.arguments or "{}")
        except (ValueError, RecursionError):
            return None
        if not isinstance(arguments, dict):
            return None
        kept = tuple(one for one in reply.as_heard.intents if one not in (UNANSWERED, "out_of_scope"))
        heard = replace(reply.as_heard, intents=kept, questions=(), clear_yes=False)
        if call.name == _OPT_OUT:
            return replace(heard, maybe_opt_out=True)
        if call.name in self._kit.tools:
            heard = replace(heard, quoted={**heard.quoted, **self._said(reply, call.name, arguments)})
            label = self._intent_for(call.name)
            return replace(heard, intents=(*kept, label)) if label else replace(heard, tool=call.name)
        label = _ASKED_FOR.get(call.name)
        if call.name == UNDERSTOOD and arguments.get("intent") in self._labels:
            label = arguments["intent"]
        return replace(heard, intents=(*kept, label)) if label else None

    def _intent_for(self, tool: str) -> str | None:
        plan = self._kit.pack.plan
        stages = {plan.stages.pitch.tool: "pitch"}
        stages |= {plan.stages.comparison.tool: "comparison"} if plan.stages.comparison else {}
        for label, intent in self._kit.pack.intents.items():
            if label in self._labels and (
                intent.tool == tool or (intent.stage and intent.stage == stages.get(tool))
            ):
                return label
        return "interested" if tool in stages else None

    def _said(self, reply: Reply, tool: str, arguments: dict[str, object]) -> SlotValues:
        """Only arguments that the caller said: from a made-up one, a tool would approve a made-up figure."""
        assert isinstance(reply.event, Said)
        text, slots = reply.event.text, self._kit.pack.plan.slots
        numbers = [(float(number.value), number.unit) for number in find_numbers(text, self._kit.table)]
        said: dict[str, str | int | float] = {}
        for key, name in self._kit.tools[tool].use.inputs.items():
            value, slot = arguments.get(key), slots[name]
            if (
                slot.kind == "name"
                and isinstance(value, str)
                and value.isalnum()
                and value.lower() in text.lower()
            ):
                said[name] = value
            elif slot.kind != "name" and isinstance(value, int | float) and slot.least <= value <= slot.most:
                said |= {name: value} if {(value, None), (value, slot.unit)} & set(numbers) else {}
        return {name: value for name, value in said.items() if name not in reply.as_heard.quoted}
