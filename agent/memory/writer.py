"""Proposes what to remember of a call. It runs behind the call, and stores nothing itself."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, cast, get_args

from agent.kit import Kit
from agent.memory.caller import topic_of
from agent.state import State
from agent.turn import as_text
from agent.understanding.heard import family
from config.pack.words import Words
from config.remembered import NOTE_CHARS, Domain, Note, Purpose
from inference.bert import Vectors
from inference.embedder import Embedder
from inference.llm import Llm, LlmError
from inference.pool import Pool
from language.markup import bare
from language.numbers import find_numbers
from language.phrases import holds, words_of
from privacy.redactor import Redactor

_MOST_NEW_WORDS = 2  # in an inferred fact, of those that the caller did not say
_STEM_LETTERS = 4
_FACT_TOKENS = 40
_CAN_WAIT_S = 5.0
_PRIVATE = ("distress", "unsafe")


@dataclass(frozen=True)
class Writer:
    kit: Kit
    embedder: Embedder
    pool: Pool
    llm: Llm | None
    redactor: Redactor

    def notes(self, state: State, trace: str) -> list[Note]:
        """From slots and intents. Figures wait until the caller has confirmed them."""
        return [
            Note(text=text, topic=topic, value=value, trace=trace, **fields)
            for name, value, text, fields in self._kept(state)
            if (topic := topic_of(self.kit.pack.name, name)) not in state.caller.dropped
            and fields["domain"] in state.caller.consents
        ]

    def summary(self, state: State, outcome: str, trace: str) -> Note:
        """It holds no detail, so that deleting one leaves no copy here."""
        pack = self.kit.pack
        # What ends a call, such as a bereavement, is no subject of the sale and may be a matter of health.
        answered = [
            label
            for label, one in pack.intents.items()
            if one.say and one.say[0] in state.history and not one.end and family(label) not in _PRIVATE
        ]
        subjects = ", ".join(dict.fromkeys([state.stage, *(label.rpartition(".")[2] for label in answered)]))
        text = self._text("call_note", {"outcome": outcome, "subjects": subjects}).replace("_", " ")
        return Note(text=text[:NOTE_CHARS], kind="summary", topic=f"call.{trace}", source="call", trace=trace)

    async def inferred(self, state: State, trace: str) -> list[Note]:
        """Facts that an LLM finds in the caller's remarks, if they are in the caller's own words."""
        job = self.kit.pack.prompts and self.kit.pack.prompts.jobs.remember
        # A remark may hold what the caller has since had deleted.
        if not (self.llm and job and state.caller.remarks) or state.caller.dropped:
            return []
        notes = []
        with suppress(LlmError):
            # With no mask, as the bot may say the fact.
            for remark in await self.redactor.for_a_model(
                state.caller.remarks, state.language, state.names, ""
            ):
                asked = [{"role": "user", "content": f"<caller>{bare(remark)}</caller>\n{job}"}]
                pieces = [
                    one async for one in self.llm.stream(asked, _FACT_TOKENS, ()) if isinstance(one, str)
                ]
                label, _, fact = (one.strip() for one in bare("".join(pieces)).partition(":"))
                if label.lower() in get_args(Domain) and self._is_grounded(fact, remark):
                    domain = domain_of(
                        remark, cast(Domain, label.lower()), [self.kit.pack.words], state.caller.consents
                    )
                    notes.append(Note(text=fact, domain=domain, source="llm", trace=trace))
        return notes

    async def vectors(self, notes: Sequence[Note]) -> list[Vectors]:
        # One job each, so that no caller's turn waits behind many.
        due = time.monotonic() + _CAN_WAIT_S
        return [(await self.pool.run(partial(self.embedder.embed, [note.text]), due))[0] for note in notes]

    def _kept(self, state: State) -> Iterator[tuple[str, str | int | float | None, str, dict[str, Any]]]:
        pack, keeping = self.kit.pack, self.kit.pack.memory
        assert keeping
        for name, kept in keeping.slots.items():
            if state.checked and (value := state.slots.get(name)) is not None:
                text = self._text(
                    kept.say, {name: self.kit.wording.written(pack.plan.slots[name].unit, value)}
                )
                yield name, value, text, {"kind": kept.kind, "domain": kept.domain, "source": "slot"}
        for name in state.caller.shown:
            kept = keeping.intents[name]
            yield (
                name,
                None,
                self._text(kept.say, {}),
                {"kind": kept.kind, "domain": kept.domain, "source": "intent"},
            )

    def _text(self, line: str, values: dict[str, str]) -> str:
        return as_text(self.kit.wording.sentences(line, values)).rstrip(",.")

    def _is_grounded(self, fact: str, remark: str) -> bool:
        """Figures are left to the slots, which are read back and can be deleted by name."""
        said = {word[:_STEM_LETTERS] for word in words_of(remark)}
        own = [word for word in words_of(fact) if word not in self.kit.pack.words.function_words]
        new = [word for word in own if word[:_STEM_LETTERS] not in said]
        is_plain = len(fact) <= NOTE_CHARS and not find_numbers(fact, self.kit.table)
        return is_plain and len(new) <= _MOST_NEW_WORDS and len(own) > 2 * len(new)


def domain_of(text: str, label: Domain, tables: Sequence[Words], allowed: Collection[Purpose]) -> Domain:
    """Of those that it is labelled with or speaks of: one that lacks consent, or else the most sensitive."""
    words = words_of(text)
    shown = {domain for table in tables for domain, cues in table.sensitive.items() if holds(words, cues)}
    domains = shown if shown and label == "general" else {*shown, label}
    return max(domains, key=lambda domain: (domain not in allowed, get_args(Domain).index(domain)))
