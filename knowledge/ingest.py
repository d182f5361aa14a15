"""From a file to clean passages."""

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
    title = _title(content) if isinstance(content, list) else ""
    # One word, such as "faq2", is no name to say aloud.
    name = " ".join(words) if len(words := words_of(path.stem)) > 1 else ""
    labels = _over(_over(Labels(title=bare(title) or name or None, dated=today), own), given)
    if isinstance(content, dict):
        for key, entry in content.items():
            cutter.add_answer(key, entry, _over(_over(labels, entry), given))
    else:
        for headings, blocks in sections(content):
            own_headings = [one for one in headings if one != title] or headings
            cutter.add_section(own_headings[-_HEADINGS_KEPT:], blocks, labels)
    if not cutter.found.passages:
        advice = "if it is a scan, put it through OCR" if path.suffix.lower() == ".pdf" else "check the file"
        raise KnowledgeError(f"{path} holds no text to answer from: {advice}.")
    if len(cutter.found.passages) > MOST_PASSAGES:
        raise KnowledgeError(f"{path} makes over {MOST_PASSAGES:,} passages: split it.")
    return cutter.found


def _title(blocks: list[Block]) -> str:
    """The first heading, if it stands over the whole document and not just a section."""
    if len(blocks) < 2 or not blocks[0].level or "?" in blocks[0].text:
        return ""
    first, *rest = blocks
    is_over_all = rest[0].level or all(not 0 < block.level <= first.level for block in rest)
    return first.text if is_over_all and len(first.text.split()) <= _LONGEST_TITLE_WORDS else ""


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
        sentences, at = list(self._sentences(paragraph)), 0
        qualifies = [not self._qualifiers.isdisjoint(words_of(one)[:1]) for one in [*sentences, "", ""]]
        while at < len(sentences):
            pair = " ".join(sentences[at : at + 2])
            is_brief = len(pair.split()) <= _BRIEF_PAIR_WORDS and not qualifies[at + 2]
            is_pair = (is_answer and at == 0) or qualifies[at + 1] or is_brief
            yield pair if is_pair else sentences[at]
            # A sentence that is qualified in its turn is said again, so that no qualifier stands alone.
            at += 2 if is_pair and not qualifies[at + 2] else 1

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
