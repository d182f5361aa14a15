"""Looks a turn's questions up, and lets what is found outweigh the classifier where it is surer."""

from dataclasses import replace
from datetime import date
from functools import partial

from agent.languages.faq_matcher import FaqMatcher
from agent.state import State
from agent.understanding.heard import Heard, Question
from agent.understanding.questions import has_question_word
from config.pack.knowledge import UNANSWERED
from config.pack.loading import Pack
from inference.pool import Pool
from knowledge.library import Library
from knowledge.passage import Found
from knowledge.rewrites import Query

_SHORTEST_PLAIN_QUESTION_WORDS = 4
# The confidence that an answer needs, by what else the words may be.
_AGAINST_ANOTHER_INTENT, _AGAINST_AN_ENDING = 0.8, 0.95
_UNRELATED = 0.01  # a confidence under which the best hit is about something else
_WHOLLY = 0.99  # of a question's words


class Lookup:
    def __init__(self, pack: Pack, library: Library, pool: Pool, matcher: FaqMatcher | None = None) -> None:
        self._pack, self._library, self._pool, self._matcher = pack, library, pool, matcher

    async def __call__(self, heard: Heard, state: State, today: date, rewritten: str = "") -> Heard:
        """`rewritten` is another wording of the first question that has no answer yet."""
        intents, questions = list(heard.intents), list(heard.questions)
        for at, question in enumerate(questions if state.identified and not heard.trailing else ()):
            is_wish = heard.names_time and question.kind != "question"  # "can I come on Sunday?"
            if is_wish or (question.found and (question.found.is_sufficient or not rewritten)):
                continue
            query = Query(
                question.text,
                question.with_context,
                previous=state.topic if question.follows_up else "",
                told=state.cited,
                rewritten=rewritten,
                least=self._least(question),
                intent=question.label,
                k=self._pack.plan.knowledge.k,
            )
            found = await self._pool.run(partial(self._find, query, state.stage, today))
            questions[at] = settled = self._settled(replace(question, found=found))
            if settled.label and settled.label != question.label:
                place = intents.index(question.label) if question.label in intents else len(intents)
                is_shared = any(one.label == question.label for one in questions)
                rest = [one for one in intents[place:] if is_shared or one != question.label]
                intents[place:] = [settled.label, *rest]
            rewritten = ""
        is_answered = any(one.answer for one in questions)
        return replace(
            heard,
            intents=tuple(intents),
            questions=tuple(questions),
            unclear_end=heard.unclear_end and not is_answered and UNANSWERED not in intents,
        )

    def _find(self, query: Query, stage: str, today: date) -> Found:
        if self._pack.base is None or query.text.isascii():
            return self._library.find(query, stage, today)
        return self._matcher.find(query, stage, today) if self._matcher else Found()

    def _least(self, question: Question) -> float:
        kind, intent = question.kind, self._pack.intents.get(question.label or "")
        if intent and intent.end:
            return _AGAINST_AN_ENDING
        return (
            self._pack.plan.knowledge.confidence
            if question.is_asked and kind in ("question", "", "out_of_scope")
            else _AGAINST_ANOTHER_INTENT
        )

    def _settled(self, question: Question) -> Question:
        assert question.found
        intent, answer = self._pack.intents.get(question.label or ""), question.found.answer
        is_question = question.kind == "question"
        if answer and answer.intent:
            return replace(question, label=answer.intent)
        if answer:
            # A plain question keeps its intent, which may say something of the caller's segment.
            is_plain = is_question and intent and not (intent.tool or intent.stage or intent.effect)
            return question if is_plain else replace(question, label=UNANSWERED)
        words = question.text.split()
        is_well_formed = len(words) >= _SHORTEST_PLAIN_QUESTION_WORDS and has_question_word(
            words, self._pack.words
        )
        if (question.label is None and is_well_formed) or (is_question and self._only_sounds_alike(question)):
            return replace(question, label=UNANSWERED)
        return question

    def _only_sounds_alike(self, question: Question) -> bool:
        """Whether the classifier took it for a scripted question that it is not, as "the fee for a card"."""
        assert question.found
        hits, label = question.found.hits, question.label
        is_borne_out = any(hit.passage.intent == label and hit.cover > _WHOLLY for hit in hits)
        if question.is_example or is_borne_out or not hits:
            return False
        if hits[0].confidence >= _UNRELATED:
            return question.found.is_disowned
        # The FAQ has wordings of this intent, and none is at all like it.
        return not question.follows_up and any(entry.intent == label for entry in self._pack.faq.values())
