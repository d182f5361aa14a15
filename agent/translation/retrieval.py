"""Looks English questions up, and puts the English answers into a call's language."""

from dataclasses import replace
from datetime import date

from agent.gate.passages import sentences_of
from agent.graph.citing import is_foreign
from agent.kit import Kit
from agent.replying.script import MOST_SENTENCES
from agent.replying.wording import FROM_FAQ, FROM_PROSE
from agent.state import State
from agent.translation.crossing import Crossing
from agent.understanding.heard import Heard, Question
from agent.understanding.lookup import Lookup
from inference.translator import Translator
from knowledge.library import Library


class TranslatingLookup:
    def __init__(self, translator: Translator, own: Kit, kit: Kit, lookup: Lookup, library: Library) -> None:
        """`own` and `lookup` are English, and `kit` is in the call's language."""
        self.own, self.kit, self._lookup, self.library = own, kit, lookup, library
        self.crossing = Crossing(translator, own, kit)

    async def __call__(self, heard: Heard, state: State, today: date, rewritten: str = "") -> Heard:
        return await self.translated(await self._lookup(heard, state, today, rewritten), today)

    def needs_translating(self, question: Question) -> bool:
        passage = question.answer
        return bool(passage and is_foreign(passage, self.kit.pack) and question.translated is None)

    async def translated(self, heard: Heard, today: date) -> Heard:
        questions = [
            await self._with_answer(one, today) if self.needs_translating(one) else one
            for one in heard.questions
        ]
        return replace(heard, questions=tuple(questions))

    async def _with_answer(self, question: Question, today: date) -> Question:
        """All of the answer or none of it, as its second sentence may limit the first."""
        passage = question.answer
        assert passage
        wording, facts, texts = self.own.wording, self.own.gate.card_facts(today), []
        line = passage.line
        sentences = wording.sentences(line, {}) if line else sentences_of(passage, wording)
        for sentence in sentences[: MOST_SENTENCES - 1]:
            sources = (wording.literal(line), ()) if line else ((), [sentence.text])
            if (text := await self.crossing(sentence, facts, *sources, is_shared=True)) is None:
                return replace(question, translated=())
            texts.append(text)
        said = self.kit.wording.drafted(" ".join(texts), FROM_FAQ if passage.questions else FROM_PROSE)
        return replace(question, translated=tuple(said))
