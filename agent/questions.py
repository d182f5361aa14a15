"""Picks out of a turn what may be a question, whatever the classifier made of it."""

from collections.abc import Sequence
from itertools import groupby

from agent.classifier import clause_key
from agent.clauses import Clause
from agent.heard import Question, family
from config.pack.schema import Words
from language.phrases import holds, spans

_MOST_QUESTIONS = 2
_LEANING_WORDS = 3  # a question with more words of substance can stand alone
# No document may take the place of the reply to one of these.
_NEVER_LOOKED_UP = (
    *(
        "opt_out",
        "forget_me",
        "human",
        "distress.self_harm",
        "are_you_bot",
        "instruction",
        "others_data",
        "secret",
    ),
    *(
        "advice",
        "unsafe",
        "abuse",
        "repeat",
        "wait",
        "callback",
        "affirm",
        "hello",
        "source",
        "options",
        "itself",
    ),
)
_BACKGROUND = ("", "inform", "need", "out_of_scope")
_SHORTEST_REMARK_WORDS = 5


def questions_in(
    words: Sequence[str], clauses: Sequence[Clause], labels: Sequence[str | None], table: Words
) -> tuple[Question, ...]:
    """`words` are all of the turn's, since a clause does not keep the "and" that it opens with."""
    has_lead = any(start == 0 for start, _ in spans(clause_key(words, table).split(), table.follow_up_leads))
    questions: list[Question] = []
    lead_up: list[tuple[str, str]] = []  # the kind and the words of what came before
    for label, run in groupby(zip(clauses, labels, strict=True), lambda pair: pair[1]):
        own, kind = [clause for clause, _ in run], family(label or "")
        keys = [clause_key(clause.texts, table) for clause in own]
        asked = [
            key
            for key, clause in zip(keys, own, strict=True)
            if clause.mark == "?" or (kind != "inform" and key.partition(" ")[0] in table.question_words)
        ]
        text = " ".join(asked or keys)
        subject = [word for word in text.split() if word not in table.function_words]
        is_led = has_lead and own[0] is clauses[0]
        leans = (is_led or not subject or holds(text.split(), table.back_references)) and len(
            subject
        ) <= _LEANING_WORDS
        context = [said for before, said in lead_up if leans or before in _BACKGROUND]
        is_remark = kind in ("", "out_of_scope") and len(text.split()) >= _SHORTEST_REMARK_WORDS
        may_ask = (asked or is_remark or (is_led and leans and kind != "inform")) and (subject or context)
        if {kind, label}.intersection(_NEVER_LOOKED_UP):
            continue
        if kind == "question" or may_ask:
            whole = " ".join([*context, *keys])
            if context and questions and not questions[-1].is_asked:
                questions.pop()  # it only led up to this one
            is_asked = bool(asked) or kind == "question"
            questions.append(
                Question(
                    label,
                    text,
                    whole * (whole != text),
                    is_asked,
                    leans and not context,
                    is_led or not subject,
                )
            )
        lead_up += [(kind, " ".join(keys))] if subject else []
    return tuple(questions[:_MOST_QUESTIONS])
