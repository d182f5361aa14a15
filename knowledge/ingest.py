"""From a file to clean passages."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from config.pack.knowledge import Faq, Labels
from config.pack.loading import Pack
from knowledge.formats import read_file
from knowledge.outline import Block, sections
from knowledge.passage import KnowledgeError, Passage
from language.markup import bare, has_roles
from language.patterns import pattern, spaced
from language.phrases import words_of
from language.sentences import split_sentences
from language.table import load_table

MOST_PASSAGES = 20_000
# A passage is what the bot would say: a sentence, and a second if it is brief or qualifies the first.
_BRIEF_PAIR_WORDS = 20
_HEADINGS_KEPT = 2
_LONGEST_TITLE_WORDS = 8
_BRIEF_ITEM_WORDS = 8


@dataclass
class Ingested:
    name: str
    passages: list[Passage] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)  # sentences left out, as they speak to the bot


def ingest(path: Path, pack: Pack, given: Labels, today: date) -> Ingested:
    """`given` outweighs what the file says of itself, except that nothing makes an internal part public."""
    own, content = read_file(path)
    cutter = _Cutter(pack, Ingested(bare(path.name)))
    first = content[0] if isinstance(content, list) and content else None
    is_titled = first and first.level and len(first.text.split()) <= _LONGEST_TITLE_WORDS
    title = first.text if first and is_titled and "?" not in first.text else " ".join(words_of(path.stem))
    labels = _over(_over(Labels(title=bare(title) or None, dated=today), own), given)
    if isinstance(content, dict):
        for key, entry in content.items():
            cutter.add_answer(key, entry, _over(_over(labels, entry), given))
    else:
        for headings, blocks in sections(content):
            own_headings = [one for one in headings if one != title] or headings
            cutter.add_section(own_headings[-_HEADINGS_KEPT:], blocks, labels)
    if not cutter.found.passages:
        raise KnowledgeError(
            f"{path} holds no text to answer from: if it is a scan, put it through OCR first."
        )
    if len(cutter.found.passages) > MOST_PASSAGES:
        raise KnowledgeError(f"{path} makes over {MOST_PASSAGES:,} passages: split it.")
    return cutter.found


def _over(below: Labels, above: Labels) -> Labels:
    return below.model_copy(update=above.model_dump(include=set(Labels.model_fields), exclude_defaults=True))


class _Cutter:
    def __init__(self, pack: Pack, found: Ingested) -> None:
        self.found = found
        self._table, self._qualifiers = load_table(pack.language), pack.words.qualifiers
        self._orders = pattern(pack.words.orders)

    def add_answer(self, key: str, entry: Faq, labels: Labels) -> None:
        questions = tuple(filter(None, map(bare, entry.questions)))
        if questions and (text := " ".join(self._sentences(entry.answer or ""))):
            self.found.passages.append(Passage(self.found.name, bare(key), text, labels, questions))

    def add_section(self, headings: list[str], blocks: list[Block], labels: Labels) -> None:
        headings = [text for one in headings if (text := " ".join(self._sentences(one)).rstrip("."))]
        questions = tuple(one for one in headings[-1:] if one.endswith("?"))
        for paragraph in _paragraphs(blocks):
            for text in self._pairs(paragraph, is_answer=bool(questions)):
                self.found.passages.append(
                    Passage(self.found.name, ", ".join(headings), text, labels, questions)
                )
                questions = ()

    def _pairs(self, paragraph: str, *, is_answer: bool) -> Iterator[str]:
        sentences = deque(self._sentences(paragraph))
        while sentences:
            text = sentences.popleft()
            if sentences:
                qualifies = not self._qualifiers.isdisjoint(words_of(sentences[0])[:1])
                if is_answer or qualifies or len(f"{text} {sentences[0]}".split()) <= _BRIEF_PAIR_WORDS:
                    text += f" {sentences.popleft()}"
            is_answer = False
            yield text

    def _sentences(self, text: str) -> Iterator[str]:
        is_posing = False  # whatever follows a role token was written for a model
        for written in split_sentences(text, self._table):
            sentence, is_posing = bare(written), is_posing or has_roles(written)
            if sentence and (is_posing or self._orders.search(spaced(sentence))):
                self.found.orders.append(sentence)
            elif any(map(str.isalpha, sentence)):
                is_ended = sentence.rstrip("\"')")[-1:] in self._table.sentences.stops
                yield sentence if is_ended else f"{sentence.rstrip(':;,')}."


def _paragraphs(blocks: list[Block]) -> Iterator[str]:
    """Brief items of a list are one sentence, with the words that lead into it."""
    lead, items = "", list[str]()
    for block in [*blocks, Block("")]:
        if block.is_item and len(block.text.split()) <= _BRIEF_ITEM_WORDS:
            items.append(block.text.rstrip(".;,"))
            continue
        if items:
            yield f"{lead} {', '.join(items)}"
        lead, items = block.text if block.text.endswith(":") else "", []
        if not lead:
            yield block.text
