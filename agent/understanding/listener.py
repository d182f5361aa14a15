"""From a transcript to what it meant: intents, a yes or no, details, and whether it is finished."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from agent.gate.ban import Ban
from agent.graph.mood import sentiment
from agent.languages.respelling import Respeller
from agent.state import Ask, State
from agent.turn import Said
from agent.understanding.clauses import Clause, Word, find_words
from agent.understanding.completeness import is_request
from agent.understanding.details import DetailFinder, Details
from agent.understanding.heard import NEGATIVE, Heard, family
from agent.understanding.intents import RECORDING, Labelled, Labeller
from agent.understanding.questions import questions_in
from agent.understanding.signs import Signs
from agent.understanding.vocabulary import Speller
from config.pack.loading import Pack
from language.patterns import spaced
from language.phrases import ends_with, holds, plain, without, words_of
from language.table import Table

_LONGEST_TURN_CHARS = 1500
_LEAST_CONFIDENCE_TO_BOOK = 0.3
_SHORTEST_ECHO_WORDS = 3
_BRIEF_WORDS = 2
_EVERYDAY_USES = 3
_PLAIN_YES_WORDS = 5
_NAMING = (
    "inform",
    "wrong_number",
    "absent",
    "itself",
    "others_data",
    RECORDING,
)  # their words are not everyday ones
_BINDS_NOBODY = (Ask.INTEREST, Ask.GO_ON, Ask.VISIT)
_GOES_WITH_YES = ("affirm", "book", "inform", "thanks", "goodbye")

_Labels = list[str | None]


class Listener:
    def __init__(
        self, pack: Pack, table: Table, labeller: Labeller, respeller: Respeller | None = None
    ) -> None:
        self._pack, self._slots = pack, pack.plan.slots
        self._unsafe = {label: Ban(rule) for label, rule in pack.moderation.items()}
        self._words = words = pack.words
        self._labeller, self._respeller, self._signs = labeller, respeller, Signs(words.signs)
        noises = words.fillers | words.courtesies
        self._asides = words.asides | noises
        self._unfinished = words.fillers | words.dangling | words.joiners
        cues = (cue for slot in self._slots.values() for cue in (*slot.cues, *slot.endings))
        kinds = [form for slot in self._slots.values() for forms in slot.kinds.values() for form in forms]
        self._carriers = words.carriers.union(noises, cues, *words.periods.values())
        examples = (
            text for label, texts in pack.all_examples.items() if label not in _NAMING for text in texts
        )
        uses = Counter(words_of(" ".join(examples)))
        everyday = (word for word, count in uses.items() if count >= _EVERYDAY_USES)
        familiar = self._carriers.union(
            everyday, words_of(" ".join(kinds)), words.asides, self._unfinished, table.sound.ordinary
        )
        agreeable = (
            text
            for label in ("affirm", "thanks", "goodbye")
            for text in pack.all_examples[label]
            if text.count(" ") < _PLAIN_YES_WORDS
        )
        self._yes_words = words.carriers.union(noises, words_of(" ".join([*agreeable, *words.assents])))
        self._details = DetailFinder(pack, table, familiar)
        names = (text for slot in self._slots.values() for forms in slot.names.values() for text in forms)
        self._speller = Speller(
            pack, table, familiar.union(uses, words_of(" ".join([*names, *pack.plan.vocabulary])))
        )

    def is_aside(self, text: str) -> bool:
        return not without(words_of(self._respelt(text)), self._asides)

    async def sounds_recorded(self, text: str) -> bool:
        return await self._labeller.sounds_recorded(words_of(self._respelt(text)))

    def is_respelling(self, heard: str, mended: str) -> bool:
        return self._speller.is_respelling(heard, mended)

    def assents(self, said: Said) -> bool:
        """Whether the words hold a yes and nothing against it, whatever else was garbled."""
        table, texts = self._words, words_of(self._respelt(said.text))
        meant = without(texts, table.false_negations)
        is_sure = said.confidence >= _LEAST_CONFIDENCE_TO_BOOK
        return is_sure and holds(texts, table.assents) and not holds(meant, table.negations | table.hedges)

    async def hear(self, said: Said, state: State, now: datetime) -> Heard:
        text = self._respelt(said.text)
        text = self._speller.mend(text) if text.isascii() or not self._respeller else text
        said = replace(said, text=text)
        words = find_words(text)
        texts = [word.text for word in words]
        if self._is_echo(texts, state.question):
            return Heard(aside=True)
        clauses, details = self._details.find(text, words, state, now)
        details = self._details.doubted(details, text) if said.confidence < 1 else details
        given = [self._plain_label(clause, details) for clause in clauses]
        labelled = await self._labeller.label(
            clauses, given, state.asked, names_time=details.when is not None
        )
        labels = labelled.labels
        own = self._details.own(details, list(zip(clauses, labels, strict=True)), state)
        heard = self._summary(said, words, clauses, labels, labelled, own)
        heard = self._in_context(heard, text, state)
        return replace(
            heard,
            questions=() if heard.has(*self._unsafe) else questions_in(texts, clauses, labels, self._words),
            quoted={slot: value for slot, value in details.values.items() if slot not in heard.slots},
            sentiment=sentiment(texts, heard.intents, self._pack),
            respelt=text if self._respeller else "",
        )

    def _respelt(self, text: str) -> str:
        text = plain(text[-_LONGEST_TURN_CHARS:])
        return self._respeller.mend(text) if self._respeller else text

    def _in_context(self, heard: Heard, text: str, state: State) -> Heard:
        words = spaced(text)
        if shown := self._signs.shown_by(words):
            heard = replace(heard, intents=(*heard.intents, *shown), clear_yes=False, aside=False)
        if unsafe := tuple(label for label, ban in self._unsafe.items() if ban.is_broken_by(words)):
            # Nothing else that was said is acted on, unless it ends the call.
            intents = self._pack.intents
            endings = tuple(label for label in heard.intents if label in intents and intents[label].end)
            return Heard((*unsafe, *endings), maybe_opt_out=heard.maybe_opt_out)
        heard = replace(heard, intents=tuple(label for label in heard.intents if label != RECORDING))
        if state.asked in _BINDS_NOBODY and words.strip() in self._words.murmured_assents:
            return replace(heard, intents=("affirm",), answer=True, trailing=False)
        if words.strip() in self._words.bare_assents:
            return Heard(("repeat",), aside=True) if "?" in text else Heard(("affirm",), True, aside=True)
        if state.asked is not Ask.PERSON:
            idle = {"itself": "hello", "absent": "inform"}
            return replace(heard, intents=tuple(idle.get(label, label) for label in heard.intents))
        first_name = words_of(state.lead["name"])[:1]
        gives_name = first_name == words.split()[-1:] and "?" not in text and not is_request(heard)
        if heard.answer is None and (heard.has("itself") or gives_name):
            return replace(heard, answer=True, unclear_end=False)
        return heard

    def _is_echo(self, texts: list[str], question: str) -> bool:
        """The recogniser is primed with the question, and on noise it can give that back."""
        is_part = f" {' '.join(texts)} " in f" {' '.join(words_of(question))} "
        return is_part and len(texts) >= _SHORTEST_ECHO_WORDS and not self._labeller.example(texts)

    def _plain_label(self, clause: Clause, details: Details) -> str | None:
        """The intent of a clause that holds only details, or those and a yes or no. It needs no model."""
        spans = details.spans
        others = [word.text for word in clause.words if not word.within(spans + details.numbers)]
        if example := self._labeller.example(clause.texts):
            return example if len(others) < len(clause.words) else None
        if len(others) == len(clause.words):
            is_start = self._carriers.issuperset(others) and others[-1] in self._words.loose_ends
            return "preamble" if is_start else None
        rest = [text for text in without(others, self._words.afterthoughts) if text not in self._carriers]
        if rest and " ".join(rest) not in self._words.withdrawals:
            return label if (label := self._labeller.example(rest)) in ("affirm", "deny") else None
        return "inform" if rest or not others or any(word.within(spans) for word in clause.words) else None

    def _summary(
        self,
        said: Said,
        words: list[Word],
        clauses: list[Clause],
        labels: _Labels,
        labelled: Labelled,
        details: Details,
    ) -> Heard:
        texts = [word.text for word in words]
        intents = tuple(label for label in (*labels, labelled.overall) if label)
        answer = self._answer(clauses, labels, labelled.overall)
        if answer is None and "out_of_scope" in intents:
            intents = tuple(label for label in intents if label != "affirm")
        if details.when and not (details.when.day or details.when.time) and answer:
            # "Yes. But not tomorrow."
            intents, answer = (*intents, "deny"), False
        figures = {figure.slot: figure for figure in details.figures}
        trailing = self._trails_off(words, labels, details)
        spans = details.spans
        ends_with_detail = bool(clauses) and any(clauses[-1].holds(span) for span in spans)
        is_mere_yes = (
            bool(labels)
            and not spans
            and all(family(label or "") in ("affirm", "thanks") for label in labels)
        )
        return Heard(
            intents=intents,
            answer=answer,
            clear_yes=answer is not False
            and not trailing
            and self._is_clear_yes(said, words, labels, details),
            slots=details.values,
            implausible=tuple(slot for slot, figure in figures.items() if not figure.plausible),
            mentioned=tuple(name for name, slot in self._slots.items() if holds(texts, slot.cues)),
            when=details.when,
            maybe_opt_out=labelled.maybe_opt_out,
            trailing=trailing,
            unclear_end=labels[-1:] in ([None], ["inform"], ["out_of_scope"])
            and not labelled.overall
            and not ends_with_detail,
            aside=is_mere_yes or not without(texts, self._asides),
            brief=len(words) <= _BRIEF_WORDS,
        )

    def _answer(self, clauses: list[Clause], labels: _Labels, overall: str | None) -> bool | None:
        firm = self._words.assents - self._words.weak_assents
        if not any(label in NEGATIVE for label in (*labels, overall)):
            # In "go ahead and set a timer" it is not our question that is agreed to.
            is_stray = "out_of_scope" in (*labels, overall) and clauses[0].texts[0] not in firm
            return True if "affirm" in (*labels, overall) and not is_stray else None
        # "No, that's fine" is a no; "no, yes" is anyone's guess.
        ends_with_yes = labels[-1] == "affirm" and holds(clauses[-1].texts, firm)
        return None if ends_with_yes else False

    def _trails_off(self, words: list[Word], labels: _Labels, details: Details) -> bool:
        if details.figures and details.figures[-1].half_said:
            last = details.figures[-1]
            if all(word.text in self._carriers for word in words if word.start >= last.span[1]):
                return True
        texts = [word.text for word in words]
        if not words or words[-1].within(details.spans):
            return False
        is_preamble = bool(labels) and labels[-1] in ("preamble", "wait.to_speak") and not details.spans
        if is_preamble or ends_with(texts, self._unfinished):
            return True
        is_statement = not labels or labels[-1] in (None, "inform")
        is_afterthought = len(texts) > 2 and ends_with(texts, self._words.afterthoughts)
        return is_statement and ends_with(texts, self._words.loose_ends) and not is_afterthought

    def _is_clear_yes(self, said: Said, words: list[Word], labels: _Labels, details: Details) -> bool:
        """The classifier's vote is not enough: every word must be one that a plain yes can hold."""
        table, spans = self._words, details.spans
        texts = [word.text for word in words if not word.within(spans)]
        meant = without(texts, table.false_negations)
        is_parting = "thanks" in labels or "goodbye" in labels
        return (
            self.assents(said)
            and ("affirm" in labels or "book" in labels)
            and all(label in _GOES_WITH_YES for label in labels)
            and self._yes_words.issuperset(texts)
            and (not is_parting or holds(texts, table.assents - table.weak_assents))
            and ("?" not in said.text or meant != texts)
        )
