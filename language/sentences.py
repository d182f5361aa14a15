"""Split text into the sentences that are checked and voiced one at a time."""

import regex

from language.rules import SentenceRules
from language.table import Table

# A stop such as the danda, unlike ".", ends a sentence even with no space after it.
_CHUNK = regex.compile(r"\S+?(?:(?<=[^\P{Sentence_Terminal}.?!])(?=\p{L})|(?!\S))")
_OPENERS = "\"'([\u201c\u2018"
_CLOSERS = "\"')]\u201d\u2019"
_FIGURE_CHARACTERS = "0123456789%:."


def split_sentences(text: str, table: Table) -> list[str]:
    chunks = list(_CHUNK.finditer(text))
    words = [*(chunk[0] for chunk in chunks), ""]
    sentences = []
    first = 0
    for at, chunk in enumerate(chunks):
        word, after = words[at : at + 2]
        if not after or _ends_sentence(word, after, table.sentences):
            sentences.append(text[chunks[first].start() : chunk.end()])
            first = at + 1
    return sentences


def _ends_sentence(word: str, after: str, rules: SentenceRules) -> bool:
    word, after = word.rstrip(_CLOSERS), after.lstrip(_OPENERS)
    if not word or word[-1] not in rules.stops:
        return False
    if word[-1] != ".":
        return True
    if word.endswith(".."):
        return not after[:1].islower()
    stem = word[:-1].lstrip(_OPENERS)
    folded = stem.casefold()
    if folded in rules.never_final:
        return False
    if folded in rules.before_figure and after[:1].isdigit():
        return False
    if folded.lstrip(_FIGURE_CHARACTERS) in rules.maybe_final:
        return after[:1].isupper() and after.rstrip(".,?!").casefold() not in rules.capitalised_anywhere
    return folded in rules.not_initials or not all(
        len(part) == 1 and part.isupper() for part in stem.split(".")
    )
