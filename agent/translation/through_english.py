"""Revises a reply in another language by what English retrieval, and an LLM, make of the caller's words."""

import copy
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace

import structlog

from agent.drafting import Drafter
from agent.kit import Kit
from agent.llm.briefs import brief_for, is_open
from agent.llm.composer import Composer
from agent.llm.medium import Medium
from agent.replying.reply import Reply
from agent.translation.crossing import Crossing
from agent.translation.protection import Protected, names_in
from agent.translation.retrieval import TranslatingLookup
from agent.turn import Said, Turn
from agent.understanding.heard import Heard, Question, family
from agent.understanding.listener import Listener
from config.pack.knowledge import UNANSWERED
from inference.translator import Translator, TranslatorError
from knowledge.passage import PACK_FAQ, Passage
from language.markup import bare
from privacy.redactor import RedactionError, Redactor

log = structlog.get_logger()

_UNKNOWN = (UNANSWERED, "out_of_scope", None)
_LONGEST_TURN_WORDS = 60  # of a longer one, the end is translated


@dataclass(frozen=True)
class _InEnglish(Medium):
    own: Kit
    crossing: Crossing
    said: Said

    def shown(self, reply: Reply) -> Reply:
        """Without the earlier turns, which are not in English."""
        shown = copy.copy(reply)
        shown.event, shown.before = self.said, replace(reply.before, exchanges=(), last=(), heard=0)
        shown.state = replace(reply.state, language=self.own.pack.language)
        return shown

    async def carried(self, sentence: str, reply: Reply, passages: Sequence[str]) -> str | None:
        return await self.crossing(self.own.wording.drafted(sentence)[0], reply.facts(), passages=passages)


class ThroughEnglish:
    def __init__(
        self,
        translator: Translator,
        redactor: Redactor,
        listener: Listener,
        lookup: TranslatingLookup,
        drafter: Drafter,
        composer: Composer | None,
    ) -> None:
        """`listener` hears English, and `drafter` speaks the call's language."""
        self._listener, self._lookup, self._drafter, self._composer = listener, lookup, drafter, composer
        self._redactor = None if translator.is_local else redactor
        names = {theirs: ours for ours, theirs in names_in(lookup.kit.pack).items()}
        self._to_english = Protected(translator, lookup.kit.table, lookup.own.table, names)

    def has_work(self, reply: Reply) -> bool:
        return is_open(reply) and (
            self._is_in_doubt(reply) or any(map(self._lookup.needs_translating, reply.as_heard.questions))
        )

    async def revisions(self, reply: Reply) -> AsyncGenerator[Turn]:
        said = await self._in_english(reply) if self._is_in_doubt(reply) else None
        heard = await self._thought_over(reply, said) if said else reply.as_heard
        heard = await self._lookup.translated(heard, reply.now.date())
        if any(one.translated == () for one in heard.questions):
            return
        better = await self._drafter.again(reply, heard)
        if better.is_weighty:
            return  # that may not rest on a translation
        yield self._drafter.turn(better)
        if said and self._composer and self._composer.has_work(better):
            medium = _InEnglish(self._lookup.own, self._lookup.crossing, said)
            async with aclosing(self._composer.revisions(better, medium)) as turns:
                async for turn in turns:
                    yield turn

    def _is_in_doubt(self, reply: Reply) -> bool:
        """Whether the caller's words may mean more in English."""
        heard, brief = reply.as_heard, brief_for(reply)
        # The language's own FAQ has had no document to compete with, so its best may be only a near miss.
        settled = [] if self._lookup.library.held.has_documents else _answered(heard)
        is_asked = any(one.found and _is_a_question(one) and one not in settled for one in heard.questions)
        return is_asked or bool(brief and brief.job == "unclear" and not _answered(heard))

    async def _in_english(self, reply: Reply) -> Said | None:
        assert isinstance(reply.event, Said)
        text = " ".join(bare(reply.event.text).split()[-_LONGEST_TURN_WORDS:])
        try:
            if self._redactor:
                text = await self._redactor.for_a_translator(text, reply.pack.language, reply.state.names)
            english = await self._to_english(text)
        except (TranslatorError, RedactionError) as error:
            log.warning("not translated", reason=str(error))
            return None
        return Said(english, reply.event.confidence) if english else None

    async def _thought_over(self, reply: Reply, said: Said) -> Heard:
        """Only questions are taken from a translation: no figure and no yes. An opt-out is asked about."""
        heard, english = reply.as_heard, await self._listener.hear(said, reply.before, reply.now)
        if english.has("opt_out"):
            return replace(heard, maybe_opt_out=True)
        english = await self._lookup(replace(english, trailing=False), reply.before, reply.now.date())
        found, kept = _answers(english.questions), _answered(heard)
        if any(passage.document != PACK_FAQ for passage in found):
            kept = [one for one in kept if one.answer in found]
        dropped = {one.label for one in heard.questions} - {one.label for one in kept}
        # An approved answer in the caller's language gives way only to a better one.
        if (kept and len(kept) == len(heard.questions)) or not (found or dropped.issubset(_UNKNOWN)):
            return heard
        known = _answers(kept)
        new = [one for one in english.questions if _is_a_question(one) and one.answer not in known]
        if not new:
            return heard
        asked = {label for label in dropped if family(label) == "question"} | {"out_of_scope"}
        intents = [label for label in heard.intents if label not in asked]
        return replace(
            heard,
            intents=(*intents, *(one.label for one in new if one.label)),
            questions=(*kept, *new),
            unclear_end=heard.unclear_end and english.unclear_end,
        )


def _is_a_question(question: Question) -> bool:
    return question.label in _UNKNOWN or question.kind == "question"


def _answers(questions: Sequence[Question]) -> list[Passage]:
    return [one.answer for one in questions if one.answer]


def _answered(heard: Heard) -> list[Question]:
    return [one for one in heard.questions if one.answer]
