"""Which part of an approved reply a model may word in its own way, if any."""

from dataclasses import dataclass
from typing import Literal

from agent.replying.reply import Reply
from agent.replying.wording import FROM_PROSE
from agent.state import ABOUT_MEMORY, Ask
from agent.turn import Said, Sentence
from agent.understanding.heard import Question, family
from config.pack.knowledge import UNANSWERED

_APOLOGIES = ("missed", "out_of_scope")
_MOST_MISSES = 2
# Anything else that a caller may say has its own approved answer, word for word.
_ORDINARY = {
    "affirm", "deny", "inform", "need", "objection", "question", "interested", "refuse", "unsure", "thanks",
    "hello", "book", "preamble",
}  # fmt: skip
# A yes to any other question is consent, or confirms a figure or a person.
_HARMLESS = (Ask.INTEREST, Ask.SLOT, Ask.NEED, Ask.GO_ON, Ask.VISIT, Ask.WHEN)


@dataclass(frozen=True)
class Brief:
    job: Literal["answer", "unclear", "phrase"]
    before: tuple[Sentence, ...]
    approved: tuple[Sentence, ...]  # what the model's words take the place of
    after: tuple[Sentence, ...]
    question: Question | None = None


def is_open(reply: Reply) -> bool:
    """Whether any model may hear the caller's words, and have a say in the reply."""
    state, heard = reply.state, reply.as_heard
    is_guarded = reply.before.asked in ABOUT_MEMORY or state.asked in ABOUT_MEMORY or state.asked is Ask.STOP
    is_closed = reply.is_weighty or is_guarded or reply.offer_keys or heard.trailing
    return isinstance(reply.event, Said) and state.identified and not is_closed


def brief_for(reply: Reply) -> Brief | None:
    state, heard, sentences = reply.state, reply.as_heard, tuple(reply.script.sentences)
    if not is_open(reply):
        return None
    loose = (
        FROM_PROSE,
        *reply.pack.intents[UNANSWERED].say,
        *(_APOLOGIES if state.misses <= _MOST_MISSES else ()),
    )
    if places := [at for at, sentence in enumerate(sentences) if sentence.line in loose]:
        start, end = places[0], places[0] + 1
        while end in places and sentences[end].line == sentences[start].line:
            end += 1
        is_prose = sentences[start].line == FROM_PROSE
        question = next((one for one in heard.questions if _is_behind(one, is_prose)), None)
        job: Literal["answer", "unclear"] = "answer" if question else "unclear"
        return Brief(job, sentences[:start], sentences[start:end], sentences[end:], question)
    # A line in a further language would only be the worse for going through English.
    prompts = None if reply.pack.base else reply.pack.prompts
    is_ordinary = _ORDINARY.issuperset(map(family, heard.intents)) and not state.misses
    if not (prompts and state.stage in prompts.generative and is_ordinary and state.asked in _HARMLESS):
        return None
    if not sentences or sentences[-1].text != state.question:
        return None
    # The opening and the answer to a question stay as they were approved.
    loosely = (at for at, one in enumerate(sentences) if at >= reply.answers_end and not one.notice)
    start = next(loosely, len(sentences) - 1)
    rest = sentences[start:]
    notices = tuple(sentence for sentence in rest[:-1] if sentence.notice)
    return Brief(
        "phrase", sentences[:start], tuple(one for one in rest if one not in notices), (*notices, rest[-1])
    )


def _is_behind(question: Question, is_prose: bool) -> bool:
    passage = question.answer
    if is_prose:
        return bool(passage and not passage.questions)
    return not passage and question.is_asked and question.label in (UNANSWERED, "out_of_scope", None)
