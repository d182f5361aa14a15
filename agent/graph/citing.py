"""Says what a document says, and where that is written."""

from collections.abc import Sequence

from agent.gate.passages import sentences_of
from agent.replying.reply import Reply
from agent.replying.script import MOST_SENTENCES
from agent.turn import Sentence
from config.pack.loading import Pack
from knowledge.passage import Passage

_DOUBT = "objection.trust"


def is_foreign(passage: Passage, pack: Pack) -> bool:
    """Whether it would have to be translated, for a call in the language of `pack`."""
    return bool(pack.base) and not passage.intent and (not passage.line or passage.line in pack.borrowed)


def tell_passage(reply: Reply, passage: Passage, translated: Sequence[Sentence], *, is_named: bool) -> None:
    """`is_named` if the last answer was from the same document."""
    reply.set(cited=passage)
    reply.sources.append(passage.source)
    if passage.line and not translated:
        reply.tell(passage.line)
        return
    sentences = translated or sentences_of(passage, reply.kit.wording)[: MOST_SENTENCES - 1]
    reply.say_draft(sentences, [sentence.text for sentence in sentences])
    # A name helps where the caller may want to check a figure, or has doubted us.
    doubts = reply.pack.intents.get(_DOUBT)
    has_doubted = doubts is not None and not set(doubts.say).isdisjoint(reply.state.earlier)
    helps = has_doubted or (any(map(str.isdigit, passage.text)) and not is_named)
    if helps and not passage.line and passage.labels.title and reply.script.room > 1:
        reply.tell("source_is")


def tell_source(reply: Reply) -> None:
    labels = reply.state.cited.labels if reply.state.cited else None
    if reply.state.cited and labels and labels.title:
        reply.sources.append(reply.state.cited.source)
        reply.tell("source_is_dated" if labels.dated else "source_is")
    else:
        reply.tell("source_is_script")
