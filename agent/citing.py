"""Says what a document says, and where that is written."""

from collections.abc import Iterator
from datetime import date

from agent.gate.gate import UNTRACED
from agent.kit import Kit
from agent.reply import Reply
from agent.script import MOST_SENTENCES
from agent.turn import Sentence
from agent.wording import FROM_FAQ, FROM_PROSE
from knowledge.passage import Passage

_DOUBT = "objection.trust"
# Documents are wordier than scripts, and to cut a sentence could change what it promises.
_LONGEST_SENTENCE_WORDS = 45


def tell_passage(reply: Reply, passage: Passage) -> None:
    named = reply.state.cited and reply.state.cited.document == passage.document
    reply.set(cited=passage)
    reply.sources.append(passage.source)
    if passage.line:
        reply.tell(passage.line)
        return
    sentences = _sentences(reply.kit, passage)[: MOST_SENTENCES - 1]
    if any(map(_is_too_long, sentences)):
        reply.tell(reply.pack.rules.replacement)
        return
    reply.say_draft(sentences, [sentence.text for sentence in sentences])
    # A name helps where the caller may want to check a figure, or has doubted us.
    doubts = reply.pack.intents.get(_DOUBT)
    has_doubted = doubts is not None and not set(doubts.say).isdisjoint(reply.state.earlier)
    helps = has_doubted or (any(map(str.isdigit, passage.text)) and not named)
    if helps and passage.labels.title and reply.script.room > 1 and reply.script.has(sentences[0].line):
        reply.tell("source_is")


def tell_source(reply: Reply) -> None:
    labels = reply.state.cited.labels if reply.state.cited else None
    if reply.state.cited and labels and labels.title:
        reply.sources.append(reply.state.cited.source)
        reply.tell("source_is_dated" if labels.dated else "source_is")
    else:
        reply.tell("source_is_script")


def unspeakable(kit: Kit, passage: Passage, today: date) -> Iterator[tuple[str, str]]:
    """Each sentence that a caller would not hear, with the reason."""
    sentences = _sentences(kit, passage)
    for at, sentence in enumerate(sentences):
        ruling = kit.gate.judge(sentence, kit.gate.card_facts(today), passages=[sentence.text])
        if not ruling.passes:
            rule = next(rule for rule, severity in ruling.broken.items() if severity != "warn")
            yield (
                sentence.text,
                "this price must be the rate card's" if rule == UNTRACED else f"it breaks {rule}",
            )
        elif _is_too_long(sentence):
            yield sentence.text, f"it is over {_LONGEST_SENTENCE_WORDS} words"
        elif at >= MOST_SENTENCES - 1:
            yield sentence.text, f"an answer is {MOST_SENTENCES - 1} sentences"


def _sentences(kit: Kit, passage: Passage) -> list[Sentence]:
    return kit.wording.drafted(passage.text, FROM_FAQ if passage.questions else FROM_PROSE)


def _is_too_long(sentence: Sentence) -> bool:
    return len(sentence.text.split()) > _LONGEST_SENTENCE_WORDS
