"""Picks out of a turn what may be a question, whatever the classifier made of it."""

from collections.abc import Sequence
from typing import NamedTuple

from agent.understanding.classifier import clause_key
from agent.understanding.clauses import Clause
from agent.understanding.heard import Question, family
from config.pack.words import Words
from language.phrases import holds, spans

_MOST_QUESTIONS = 2
_LEANING_WORDS = 3  # a question with more words of substance can stand alone
# No document may take the place of the reply to one of these.
_NEVER_LOOKED_UP = {
    "opt_out", "forget_me", "human", "distress.self_harm", "are_you_bot", "instruction", "secret",
    "others_data", "advice", "unsafe", "abuse", "repeat", "wait", "callback", "affirm", "hello", "source",
    "options", "itself", "memory", "style", "suggest",
}  # fmt: skip
_BACKGROUND = ("", "inform", "need", "out_of_scope")
_SHORTEST_REMARK_WORDS = 5


class _Group(NamedTuple):
    label: str | None
    keys: list[str]
    asked: list[str]  # those of the keys that have the form of a question


def questions_in(
    words: Sequence[str], clauses: Sequence[Clause], labels: Sequence[str | None], table: Words
) -> tuple[Question, ...]:
    """`words` are all of the turn's, since a clause does not keep the "and" that it opens with."""
    has_lead = any(start == 0 for start, _ in spans(clause_key(words, table).split(), table.follow_up_leads))
    questions: list[Question] = []
    lead_up: list[tuple[str, str]] = []  # the kind and the words of what came before
    for at, (label, keys, asked) in enumerate(_groups(clauses, labels, table)):
        kind, text = family(label), " ".join(asked or keys)
        if {kind, label} & _NEVER_LOOKED_UP:
            continue
        subject, is_led = _subject(text, table), has_lead and at == 0 and kind != "inform"
        refers = is_led or not subject or holds(text.split(), table.back_references)
        leans = refers and len(subject) <= _LEANING_WORDS
        context = [said for before, said in lead_up if leans or before in _BACKGROUND]
        whole = " ".join([*context, *keys])
        is_remark = kind in ("", "out_of_scope") and len(text.split()) >= _SHORTEST_REMARK_WORDS
        if kind == "question" or ((asked or is_remark or (is_led and leans)) and _subject(whole, table)):
            if context and questions and not questions[-1].is_asked:
                questions.pop()  # it only led up to this one
            is_asked, stands_alone = bool(asked) or kind == "question", whole == text
            questions.append(
                Question(label, text, "" if stands_alone else whole, is_asked, leans and stands_alone)
            )
        lead_up += [(kind, " ".join(keys))] if subject else []
    return tuple(questions[:_MOST_QUESTIONS])


def has_question_word(words: Sequence[str], table: Words) -> bool:
    return not (table.question_words.isdisjoint(words[:1]) and table.inner_question_words.isdisjoint(words))


def _groups(clauses: Sequence[Clause], labels: Sequence[str | None], table: Words) -> list[_Group]:
    """Neighbours with one intent are one question, unless each asks something of its own."""
    groups: list[_Group] = []
    for clause, label in zip(clauses, labels, strict=True):
        key = clause_key(clause.texts, table)
        is_asked = clause.mark == "?" or (label != "inform" and has_question_word(key.split(), table))
        is_own = is_asked and _subject(key, table) and not holds(key.split(), table.back_references)
        if (
            not groups
            or groups[-1].label != label
            or (is_own and _subject(" ".join(groups[-1].asked), table))
        ):
            groups.append(_Group(label, [], []))
        groups[-1].keys.append(key)
        groups[-1].asked.extend([key] * is_asked)
    return groups


def _subject(text: str, table: Words) -> list[str]:
    return [word for word in text.split() if word not in table.function_words]
