"""Puts a model's sentences into an approved reply, one at a time, each through the compliance gate."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.llm.briefs import Brief
from agent.replying.reply import Reply
from agent.replying.script import Script
from agent.replying.wording import DRAFT
from agent.turn import Breach, Sentence, Turn
from language.tokens import FIGURE

_FIGURE = re.compile(FIGURE)


class Splice:
    def __init__(self, reply: Reply, brief: Brief, approved: Turn, passages: Sequence[str]) -> None:
        self._reply, self._brief, self._approved = reply, brief, approved
        self._passages = passages
        self.texts: list[str] = []
        self.turn = replace(approved, firm=0)
        self.is_full = False

    def add(self, text: str) -> bool:
        """Whether it is now in `turn`. If not, neither may anything be that the model wrote after it."""
        brief, is_question = self._brief, text.endswith("?")
        if is_question and brief.job != "phrase":
            return False  # the caller's answer would be taken for one to the graph's question
        script = Script(self._reply.kit, self._reply.state.told)
        script.sentences = list(brief.before)
        for one in (*self.texts, text):
            if one.endswith("?"):
                _close(script, brief.after[:-1])
            sentences = self._reply.kit.wording.drafted(one)
            # The figures of a translation were traced before it was made.
            passages = [one] if self._reply.pack.base else self._passages
            if not all(script.add(it, self._reply.facts(), passages=passages) for it in sentences):
                # The approved reply stands, so no rule calls for more than a line in the log.
                breaches = tuple(Breach(breach.rule, "block", DRAFT) for breach in script.breaches)
                self.turn = replace(self.turn, breaches=breaches)
                return False
        firm = len(script.sentences)
        _close(script, () if is_question else brief.after)
        kept = tuple(script.sentences[: self.turn.firm])
        if script.room < 0 or self._named(kept) != self.turn.sentences[: len(kept)]:
            return False
        self.texts.append(text)
        self.is_full = is_question or (script.room == 0 and brief.job != "phrase")
        self.turn = self._turn(self._named(self._reply.paced(script.sentences)), firm, tuple(script.breaches))
        return True

    def _named(self, sentences: Sequence[Sentence]) -> tuple[Sentence, ...]:
        """A phrased sentence counts as the line whose figures it quotes, which is then not said again."""

        def named(sentence: Sentence) -> Sentence:
            *stated, asked = self._brief.approved
            figures = set(_FIGURE.findall(sentence.text))
            stands_for = (
                one for one in stated if figures & (own := set(_FIGURE.findall(one.text))) or not own
            )
            return replace(
                sentence, line=(asked if sentence.text.endswith("?") else next(stands_for, sentence)).line
            )

        return tuple(
            named(one) if one.line == DRAFT and self._brief.job == "phrase" else one for one in sentences
        )

    def _turn(self, sentences: tuple[Sentence, ...], firm: int, breaches: tuple[Breach, ...]) -> Turn:
        turn, brief = self._approved, self._brief
        state, grown = turn.state, len(sentences) - len(turn.sentences)
        stated = tuple(one for one in sentences if not one.text.endswith("?"))
        state = replace(
            state,
            last=sentences,
            heard=len(sentences),
            question_end=state.question_end + grown,
            question=sentences[-1].text if brief.job == "phrase" else state.question,
            gist=stated,
            gaps=self._reply.before.gaps if brief.job == "answer" else state.gaps,
        )
        prompt = turn.expecting.prompt.replace(turn.state.question, state.question, 1)
        expecting = replace(turn.expecting, prompt=prompt)
        return replace(
            turn, state=state, sentences=sentences, firm=firm, breaches=breaches, expecting=expecting
        )


def _close(script: Script, rest: Sequence[Sentence]) -> None:
    script.pay()
    script.sentences += [one for one in rest if not (one.notice and script.has(one.line))]
