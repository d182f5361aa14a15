"""From a transcript to what it meant: intents, a yes or no, details, and whether it is finished."""

from dataclasses import replace
from datetime import datetime

from agent.languages.respelling import Respeller
from agent.state import State
from agent.turn import Said
from agent.understanding.clauses import Clause, Word, find_words
from agent.understanding.details import DetailFinder, Details
from agent.understanding.garbled import doubted
from agent.understanding.heard import IS_RECORDED, LONGEST_TURN_CHARS, Heard, Question, family
from agent.understanding.intents import Labelled, Labeller
from agent.understanding.known_words import KnownWords
from agent.understanding.ownership import own_details
from agent.understanding.questions import questions_in
from agent.understanding.sentiment import sentiment
from agent.understanding.signs import Signs
from agent.understanding.vocabulary import Speller
from agent.understanding.whole_turn import WholeTurn
from agent.understanding.yes_or_no import YesOrNo
from config.pack.loading import Pack
from language.phrases import ends_with, holds, plain, without, words_of
from language.table import load_table

_SHORTEST_ECHO_WORDS = 3
_BRIEF_WORDS = 2
_BARE_QUESTION_WORDS = 2  # of substance: "call" and "recorded"


class Listener:
    def __init__(self, pack: Pack, labeller: Labeller, respeller: Respeller | None = None) -> None:
        """Only a further language has a `respeller`."""
        self._pack, self._words, self._table = pack, pack.words, load_table(pack.language)
        self._labeller, self._respeller = labeller, respeller
        self._known, self._signs = KnownWords(pack, self._table), Signs(pack.words.signs)
        self._speller = Speller(pack, self._table, self._known.well_spelt)
        self._details = DetailFinder(pack, self._table, self._known.familiar)
        self._yes_or_no, self._whole_turn = YesOrNo(pack), WholeTurn(pack, self._signs)

    async def hear(self, said: Said, state: State, now: datetime) -> Heard:
        text = self._respelt(said.text)
        if text.isascii() or not self._respeller:
            text = self._speller.mend(text)
        words = find_words(text)
        texts = [word.text for word in words]
        if self._is_echo(texts, state.question):
            return Heard(aside=True)

        clauses, details = self._details.find(text, words, state, now)
        if said.confidence < 1:  # spoken, not typed
            details = doubted(details, text, self._pack.plan.slots, self._table)
        given = [self._plain_label(clause, details) for clause in clauses]
        labelled = await self._labeller.label(
            clauses, given, state.asked, names_time=details.when is not None
        )
        own = own_details(details, clauses, labelled.labels, state, self._words)

        heard = self._summary(replace(said, text=text), words, clauses, labelled, own)
        heard = self._whole_turn.read(heard, text, state)
        is_unsafe = heard.has(*self._pack.moderation)
        return replace(
            heard,
            questions=() if is_unsafe else self._questions(texts, clauses, labelled),
            quoted={slot: value for slot, value in details.values.items() if slot not in heard.slots},
            sentiment=sentiment(texts, heard.intents, self._pack),
            respelt=text if self._respeller else "",
        )

    def is_aside(self, text: str) -> bool:
        return not without(words_of(self._respelt(text)), self._known.asides)

    async def sounds_recorded(self, text: str) -> bool:
        return await self._labeller.sounds_recorded(words_of(self._respelt(text)))

    def is_respelling(self, heard: str, mended: str) -> bool:
        return self._speller.is_respelling(heard, mended)

    def assents(self, said: Said) -> bool:
        return self._yes_or_no.assents(replace(said, text=self._respelt(said.text)))

    def _respelt(self, text: str) -> str:
        text = plain(text[-LONGEST_TURN_CHARS:])
        return self._respeller.mend(text) if self._respeller else text

    def _is_echo(self, texts: list[str], question: str) -> bool:
        """The recogniser is primed with the question, and on noise it can give that back."""
        is_part = f" {' '.join(texts)} " in f" {' '.join(words_of(question))} "
        return is_part and len(texts) >= _SHORTEST_ECHO_WORDS and not self._labeller.example(texts)

    def _plain_label(self, clause: Clause, details: Details) -> str | None:
        """The intent of a clause that holds only details, or those and a yes or no. It needs no model."""
        spans, carriers = details.spans, self._known.carriers
        others = [word.text for word in clause.words if not word.within(spans + details.numbers)]
        has_details = len(others) < len(clause.words)
        if example := self._labeller.example(clause.texts):
            return example if has_details else None
        if not has_details and self._only_asks_if_recorded(others):
            return IS_RECORDED
        if not has_details:
            is_start = carriers.issuperset(others) and others[-1] in self._words.loose_ends
            return "preamble" if is_start else None
        rest = [text for text in without(others, self._words.afterthoughts) if text not in carriers]
        if rest and " ".join(rest) not in self._words.withdrawals:
            return label if (label := self._labeller.example(rest)) in ("affirm", "deny") else None
        return "inform" if rest or not others or any(word.within(spans) for word in clause.words) else None

    def _only_asks_if_recorded(self, texts: list[str]) -> bool:
        """The classifier takes that for "are you a recording?", or even for an opt-out."""
        is_bare = sum(text not in self._known.slight for text in texts) <= _BARE_QUESTION_WORDS
        return is_bare and IS_RECORDED in self._signs.shown_by(" ".join([*texts, ""]))

    def _questions(self, texts: list[str], clauses: list[Clause], labelled: Labelled) -> tuple[Question, ...]:
        def is_example(one: Question) -> bool:
            wordings = (one.text.split(), one.with_context.split(), texts)
            return one.label is not None and one.label in map(self._labeller.example, wordings)

        questions = questions_in(texts, clauses, labelled.labels, self._words)
        return tuple(replace(one, is_example=is_example(one)) for one in questions)

    def _summary(
        self, said: Said, words: list[Word], clauses: list[Clause], labelled: Labelled, details: Details
    ) -> Heard:
        texts, spans, labels = [word.text for word in words], details.spans, labelled.labels
        intents, answer = labelled.intents, self._yes_or_no.answer(clauses, labelled)
        if answer is None and "out_of_scope" in intents:
            intents = tuple(label for label in intents if label != "affirm")
        if details.when and not (details.when.day or details.when.time) and answer:
            # "Yes. But not tomorrow."
            intents, answer = (*intents, "deny"), False
        trailing = self._trails_off(words, labels, details)
        besides_details = [word.text for word in words if not word.within(spans)]
        may_be_yes = answer is not False and not trailing
        is_mere_yes = not spans and all(family(label) in ("affirm", "thanks") for label in labels)
        is_last_vague = labels[-1:] in ([None], ["inform"], ["out_of_scope"]) and not labelled.overall
        figures = {figure.slot: figure for figure in details.figures}
        return Heard(
            intents=intents,
            answer=answer,
            clear_yes=may_be_yes and self._yes_or_no.is_clear(said, besides_details, labels),
            slots=details.values,
            implausible=tuple(slot for slot, figure in figures.items() if not figure.plausible),
            mentioned=tuple(name for name, slot in self._pack.plan.slots.items() if holds(texts, slot.cues)),
            when=details.when,
            maybe_opt_out=labelled.maybe_opt_out,
            trailing=trailing,
            unclear_end=is_last_vague and not any(map(clauses[-1].holds, spans)),
            aside=(bool(labels) and is_mere_yes) or not without(texts, self._known.asides),
            brief=len(words) <= _BRIEF_WORDS,
        )

    def _trails_off(self, words: list[Word], labels: list[str | None], details: Details) -> bool:
        if details.figures and details.figures[-1].half_said:
            last = details.figures[-1]
            if all(word.text in self._known.carriers for word in words if word.start >= last.span[1]):
                return True
        texts = [word.text for word in words]
        if not words or words[-1].within(details.spans):
            return False
        is_preamble = bool(labels) and labels[-1] in ("preamble", "wait.to_speak") and not details.spans
        if is_preamble or ends_with(texts, self._known.unfinished):
            return True
        is_statement = not labels or labels[-1] in (None, "inform")
        is_afterthought = len(texts) > 2 and ends_with(texts, self._words.afterthoughts)
        return is_statement and ends_with(texts, self._words.loose_ends) and not is_afterthought
