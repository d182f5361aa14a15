"""Which of a document's sentences a caller may hear."""

from collections.abc import Iterator
from datetime import date

from agent.gate.gate import UNTRACED, Gate
from agent.replying.wording import FROM_FAQ, FROM_PROSE, Wording
from agent.turn import Sentence
from knowledge.passage import Passage

# Documents are wordier than scripts, and to cut a sentence could change what it promises.
_LONGEST_SENTENCE_WORDS = 45


def sentences_of(passage: Passage, wording: Wording) -> list[Sentence]:
    return wording.drafted(passage.text, FROM_FAQ if passage.questions else FROM_PROSE)


def faults(passage: Passage, today: date, wording: Wording, gate: Gate) -> Iterator[tuple[str, str]]:
    """Each sentence that keeps the passage from being used, with the reason."""
    for sentence in () if passage.line else sentences_of(passage, wording):
        ruling = gate.judge(sentence, gate.card_facts(today), passages=[sentence.text])
        rules = [rule for rule, severity in ruling.broken.items() if severity != "warn"]
        if UNTRACED in rules:
            yield sentence.text, "only the rate card may give this price; see card_only in compliance.yaml"
        elif rules:
            yield sentence.text, f"it has a phrase that is forbidden under {' and '.join(rules)}"
        elif len(sentence.text.split()) > _LONGEST_SENTENCE_WORDS:
            yield sentence.text, f"it is over {_LONGEST_SENTENCE_WORDS} words"
