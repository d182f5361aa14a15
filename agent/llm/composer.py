"""The model's jobs, in the order in which a turn may need them."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from datetime import date
from typing import Protocol

import structlog

from agent.drafting import Drafter
from agent.kit import Kit
from agent.llm.asking import Asker
from agent.llm.briefs import Brief, brief_for
from agent.llm.cache import AnswerCache, Key
from agent.llm.hints import Hints
from agent.llm.medium import Medium
from agent.llm.splice import Splice
from agent.llm.vetting import Vetting
from agent.replying.reply import Reply
from agent.state import State
from agent.turn import Said, Turn, as_text
from agent.understanding.heard import Heard, Question
from agent.understanding.listener import Listener
from config.pack.document import PackError
from inference.llm import Llm, LlmError, ToolCall
from inference.pool import Pool
from knowledge.library import Library
from knowledge.passage import Passage
from knowledge.rewrites import MOST_REWRITES
from knowledge.search import WORTH_SHOWING
from language.numbers import find_numbers
from language.phrases import holds
from language.sentences import split_sentences
from privacy.redactor import RedactionError, Redactor

log = structlog.get_logger()

_DIRECT = Medium()


class Finder(Protocol):
    async def __call__(self, heard: Heard, state: State, today: date, rewritten: str = "") -> Heard: ...


class Composer:
    def __init__(
        self,
        kit: Kit,
        llm: Llm,
        drafter: Drafter,
        listener: Listener,
        lookup: Finder,
        library: Library,
        pool: Pool,
        redactor: Redactor,
    ) -> None:
        """`kit` and `listener` are in the pack's own language, and `drafter` in the call's."""
        if (prompts := kit.pack.prompts) is None:
            raise PackError(
                f"An LLM needs {kit.pack.sources.prompts.path}: copy a bundled pack's, and edit it."
            )
        self._kit, self._prompts, self._drafter, self._listener = kit, prompts, drafter, listener
        self._lookup, self._library, self._pool = lookup, library, pool
        self._hints, self._cache = Hints(kit, prompts.understood), AnswerCache()
        self._asker = Asker(kit, prompts, llm, self._hints.tools, redactor)

    def has_work(self, reply: Reply) -> bool:
        return brief_for(reply) is not None

    async def revisions(self, reply: Reply, medium: Medium = _DIRECT) -> AsyncGenerator[Turn]:
        brief = brief_for(reply)
        assert brief, "only for a reply that has work"
        if better := await self._understood_better(reply, brief, medium):
            yield self._credited(self._drafter.turn(better), "rewrite" if brief.question else "correct")
            if (brief := brief_for(reply := better)) is None:
                return
        async with aclosing(self._written(reply, brief, medium)) as turns:
            async for turn in turns:
                yield turn

    async def _understood_better(self, reply: Reply, brief: Brief, medium: Medium) -> Reply | None:
        assert isinstance(reply.event, Said)
        found, today = brief.question and brief.question.found, reply.now.date()
        if found and not found.is_sufficient and found.rewrites < MOST_REWRITES and self._library.held.known:
            if rewritten := await self._asker.line(medium.shown(reply), self._prompts.jobs.rewrite):
                heard = await self._lookup(reply.as_heard, reply.before, today, rewritten)
                is_better = any(one.answer for one in heard.questions if one not in reply.as_heard.questions)
                return await self._redrafted(reply, heard) if is_better else None
        elif brief.job == "unclear" and self._prompts.correct_transcripts and not reply.pack.base:
            mended = await self._asker.line(reply, self._prompts.jobs.correct)
            if self._listener.is_respelling(reply.event.text, mended):
                heard = await self._listener.hear(replace(reply.event, text=mended), reply.before, reply.now)
                # Words that the caller may not have said agree to nothing.
                heard = replace(heard, answer=None, clear_yes=False)
                return await self._redrafted(reply, await self._lookup(heard, reply.before, today))
        return None

    async def _redrafted(self, reply: Reply, heard: Heard | None) -> Reply | None:
        """None where a model's word would have an effect, or end the call."""
        again = heard and await self._drafter.again(reply, heard)
        return again if again and not again.is_weighty else None

    async def _written(self, reply: Reply, brief: Brief, medium: Medium) -> AsyncGenerator[Turn]:
        passages, approved = self._passages(brief.question), self._drafter.turn(reply)
        shown = medium.shown(reply)
        try:
            parts = await self._asker.parts(shown, self._task(reply, brief), [one.text for one in passages])
        except RedactionError as error:
            log.error("llm not asked", reason=str(error))
            return
        vetting = Vetting(self._kit, self._library, self._pool, brief, parts)
        sent = passages[: len(parts.documents)]
        sources = tuple(dict.fromkeys((*approved.sources, *(one.source for one in sent))))
        quotable = [one for text in vetting.sources for one in split_sentences(text, self._kit.table)]
        memories = (*approved.memories, *(one.id for one in reply.as_heard.recalled[: len(parts.memories)]))
        drawing = replace(approved, sources=sources, memories=memories)
        splice, said = Splice(reply, brief, drawing, quotable), list[str]()

        async def add(text: str) -> bool:
            carried = await medium.carried(text, reply, quotable)
            if is_added := bool(carried and splice.add(carried)):
                said.append(text)
            return is_added

        key = await self._key(brief.question, passages)
        for cached in self._cache.get(key) if key else ():
            if not await add(cached):
                break
        if said:
            yield self._credited(splice.turn, "cache")
            return
        with suppress(LlmError):
            async with aclosing(self._asker.sentences(parts, with_tools=brief.job != "phrase")) as written:
                async for piece in written:
                    if isinstance(piece, ToolCall):
                        meant = None if splice.texts else self._hints.heard(shown, piece)
                        if told := await self._redrafted(reply, meant):
                            yield self._credited(self._drafter.turn(told), "tool")
                        return
                    text = await vetting.fit_to_say(piece, self._prompts.grounding)
                    is_added = bool(text and await add(text))
                    marks = approved.marks if text else (*approved.marks, "answer.dropped")
                    if splice.texts:
                        yield self._credited(replace(splice.turn, marks=marks), brief.job)
                    else:
                        yield replace(approved, breaches=splice.turn.breaches, marks=marks)
                    if splice.is_full or not is_added:
                        break
            if key and said and vetting.is_impersonal(said):
                self._cache.put(key, tuple(said))

    def _task(self, reply: Reply, brief: Brief) -> str:
        jobs = self._prompts.jobs
        if brief.job != "phrase":
            return jobs.answer if brief.question else jobs.unclear
        goal = next(goal for stage, goal in self._prompts.goals.items() if stage == reply.state.stage)
        return jobs.phrase.format(goal=goal, reply=as_text(brief.approved))

    def _passages(self, question: Question | None) -> list[Passage]:
        hits = question.found.hits if question and question.found else ()
        return [hit.passage for hit in hits if hit.confidence >= WORTH_SHOWING]

    async def _key(self, question: Question | None, passages: Sequence[Passage]) -> Key | None:
        """None for a question that rests on something of this caller's."""
        if not (question and passages) or question.follows_up or question.with_context:
            return None
        if find_numbers(question.text, self._kit.table):
            return None
        [meaning] = await self._pool.run(lambda: self._library.embedder.embed([question.text]))
        is_negated = holds(question.text.split(), self._kit.pack.words.negations)
        return Key(
            (self._kit.pack.version, self._library.held.version), passages[0].text, is_negated, meaning
        )

    def _credited(self, turn: Turn, job: str) -> Turn:
        return replace(turn, llm=f"{job}@{self._prompts.version}")
