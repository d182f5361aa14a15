"""Puts a job to the model, with what it may know of the call."""

import json
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from typing import cast

from agent.kit import Kit
from agent.llm.prompt import Parts, fitted, tokens
from agent.llm.sentences import sentences_of
from agent.reply import Reply
from agent.turn import Said, as_text
from config.pack.knowledge import Stage
from config.pack.prompts import Prompts
from inference.llm import Llm, LlmError, ToolCall
from language.markup import bare
from privacy.redaction import MASK, redact

_ANSWER_TOKENS = 120
# Tools are left out where they would take more of the context than this.
_TOOLS_SHARE = 0.5


class Asker:
    def __init__(self, kit: Kit, prompts: Prompts, llm: Llm, tools: Sequence[Mapping[str, object]]) -> None:
        self._kit, self._prompts, self._llm = kit, prompts, llm
        self._tools = tools if tokens(json.dumps(tools)) <= _TOOLS_SHARE * llm.context_tokens else ()

    def parts(self, reply: Reply, task: str, documents: Sequence[str] = ()) -> Parts:
        """The lead's name and number are never among them."""
        assert isinstance(reply.event, Said)
        kit, state, before = self._kit, reply.state, reply.before
        profile = {"segment": state.segment} if state.segment else {}
        liked = state.caller.profile
        wishes = {"style": sorted(liked.style), "interests": liked.interests, "avoid": liked.avoid}
        profile |= {name: ", ".join(values) for name, values in wishes.items() if values}
        for name, value in state.slots.items():
            slot = kit.pack.plan.slots[name]
            profile[name] = kit.wording.written(slot.unit, value) + (f"/{slot.per}" if slot.per else "")
        exchanges = (*before.exchanges, (before.said, as_text(before.last[: before.heard])))
        lead = state.lead.get("name") or MASK
        turns = [
            (redact(said, kit.table), answer.replace(lead, MASK)) for said, answer in exchanges if answer
        ]
        memories = [memory.note.text for memory in reply.as_heard.recalled]
        safety = self._prompts.safety.format_map(kit.pack.plan.facts)
        parts = Parts(safety, profile, turns, memories, documents, task, redact(reply.event.text, kit.table))
        reserved = _ANSWER_TOKENS + tokens(json.dumps(self._tools))
        budget = self._prompts.budget(cast(Stage, state.stage))
        return fitted(parts, budget, self._llm.context_tokens, reserved, kit.table)

    async def sentences(self, parts: Parts, *, with_tools: bool) -> AsyncGenerator[str | ToolCall]:
        stream = self._llm.stream(parts.messages(), _ANSWER_TOKENS, self._tools if with_tools else ())
        async with aclosing(stream), aclosing(sentences_of(stream, self._kit.table)) as sentences:
            async for sentence in sentences:
                yield sentence

    async def line(self, reply: Reply, task: str) -> str:
        """The first sentence of the answer, or nothing."""
        try:
            async with aclosing(self.sentences(self.parts(reply, task), with_tools=False)) as sentences:
                first = await anext(sentences, "")
        except LlmError:
            return ""
        return bare(first).strip('"') if isinstance(first, str) else ""
