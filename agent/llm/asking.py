"""Puts a job to the model, with what it may know of the call."""

import json
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import cast

from agent.kit import Kit
from agent.llm.prompt import Parts, fitted, tokens
from agent.llm.sentences import sentences_of
from agent.replying.reply import Reply
from agent.state import State
from agent.turn import Said
from config.pack.knowledge import Stage
from config.pack.prompts import Prompts
from inference.llm import Llm, LlmError, ToolCall
from language.markup import bare
from privacy.redactor import RedactionError, Redactor

_ANSWER_TOKENS = 120
# Tools are left out where they would take more of the context than this.
_TOOLS_SHARE = 0.5


class Asker:
    def __init__(
        self, kit: Kit, prompts: Prompts, llm: Llm, tools: Sequence[Mapping[str, object]], redactor: Redactor
    ) -> None:
        self._kit, self._prompts, self._llm, self._redactor = kit, prompts, llm, redactor
        self._tools = tools if tokens(json.dumps(tools)) <= _TOOLS_SHARE * llm.context_tokens else ()

    async def parts(self, reply: Reply, task: str, documents: Sequence[str] = ()) -> Parts:
        """All that comes from the caller is redacted, or else it raises `RedactionError`."""
        assert isinstance(reply.event, Said)
        kit, state, before = self._kit, reply.state, reply.before
        profile = {"segment": state.segment} if state.segment else {}
        liked = state.caller.profile
        wishes = {"style": sorted(liked.style), "interests": liked.interests, "avoid": liked.avoid}
        profile |= {name: ", ".join(values) for name, values in wishes.items() if values}
        for name, value in state.slots.items():
            slot = kit.pack.plan.slots[name]
            profile[name] = kit.wording.written(slot.unit, value) + (f"/{slot.per}" if slot.per else "")
        turns = [(said, answer) for said, answer in before.exchanges_now if answer]
        memories = [memory.note.text for memory in reply.as_heard.recalled]
        safety = self._prompts.safety.format_map(kit.pack.plan.facts)
        parts = await self._redacted(
            Parts(safety, profile, turns, memories, documents, task, reply.event.text), state
        )
        reserved = _ANSWER_TOKENS + tokens(json.dumps(self._tools))
        budget = self._prompts.budget(cast(Stage, state.stage))
        return fitted(parts, budget, self._llm.context_tokens, reserved, kit.table)

    async def _redacted(self, parts: Parts, state: State) -> Parts:
        """Before anything is cut to fit, which could part a number from its cue."""
        # The caller's turns go as one text, since a number may be given over several.
        said = "\n".join(bare(words) for words in (*(words for words, _ in parts.turns), parts.said))
        answers = [answer for _, answer in parts.turns]
        own_words = [name for name in ("interests", "avoid") if name in parts.profile]
        texts = [said, parts.task, *answers, *parts.memories, *(parts.profile[name] for name in own_words)]
        said, task, *others = await self._redactor.for_a_model(texts, state.language, state.names)
        *earlier, last = said.split("\n")
        rest = iter(others)
        return replace(
            parts,
            turns=[(words, next(rest)) for words in earlier],
            memories=[next(rest) for _ in parts.memories],
            profile={**parts.profile, **{name: next(rest) for name in own_words}},
            task=task,
            said=last,
        )

    async def sentences(self, parts: Parts, *, with_tools: bool) -> AsyncGenerator[str | ToolCall]:
        stream = self._llm.stream(parts.messages(), _ANSWER_TOKENS, self._tools if with_tools else ())
        async with aclosing(stream), aclosing(sentences_of(stream, self._kit.table)) as sentences:
            async for sentence in sentences:
                yield sentence

    async def line(self, reply: Reply, task: str) -> str:
        """The first sentence of the answer, or nothing."""
        try:
            parts = await self.parts(reply, task)
            async with aclosing(self.sentences(parts, with_tools=False)) as sentences:
                first = await anext(sentences, "")
        except (LlmError, RedactionError):
            return ""
        return bare(first).strip('"') if isinstance(first, str) else ""
