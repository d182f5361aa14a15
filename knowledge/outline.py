"""A document's structure, whatever its format: runs of text, each under its headings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

_HEADINGS = {**{f"h{level}": level for level in range(1, 7)}, "dt": 7, "summary": 7}
_BLOCKS = {
    "p",
    "div",
    "li",
    "dd",
    "section",
    "article",
    "main",
    "blockquote",
    "ul",
    "ol",
    "details",
    "caption",
}
_NOT_CONTENT = "script, style, template, noscript, nav, footer, form, button, svg, pre, del, s, [hidden]"
_INVISIBLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|(font-size|opacity)\s*:\s*0(?![.\d])", re.I
)
_MINOR = 8  # the level of a heading that only looks like one
_LONGEST_HEADING_WORDS = 10
_LONGEST_QUESTION_WORDS = 25
_WRAPPED_CHARS = 55  # a line this long was broken by the margin
_BULLET = re.compile(r"(?:[-*\u2022\u25aa\u25cf\uf0b7]|\d{1,2}(?:\.\d{1,2})*[.)]|[QA]\d*[:.])\s+")
_RULE = re.compile(r"[-=_*]{3,}|(?:page )?\d{1,4}(?: of \d+)?", re.I)


@dataclass(frozen=True)
class Block:
    text: str
    level: int = 0  # above 0 for a heading
    is_item: bool = False


def html_blocks(html: str | bytes) -> list[Block]:
    soup = BeautifulSoup(html, "html.parser")
    for unseen in [*soup.select(_NOT_CONTENT), *soup.find_all(style=_INVISIBLE), *soup.select("title")]:
        unseen.extract()
    return list(_blocks(soup))


def _blocks(tag: Tag) -> Iterator[Block]:
    run: list[str] = []
    bold = {_squeezed(one.get_text()) for one in tag(["b", "strong"], recursive=False)}

    def flush() -> Iterator[Block]:
        if text := _squeezed("".join(run)):
            is_heading = _is_question(text) or (
                text in bold and tag.name != "li" and _looks_like_heading(text)
            )
            yield Block(text, _MINOR * is_heading, is_item=tag.name == "li")
        run.clear()

    for child in tag.children:
        if not isinstance(child, Tag):
            run += [child] if type(child) is NavigableString else []  # not a comment
        elif child.name in _HEADINGS:
            yield from flush()
            yield Block(_squeezed(child.get_text()), _HEADINGS[child.name])
        elif child.name == "table" and not child.find(["table", *_HEADINGS]):
            yield from flush()
            yield from _rows(child)
        elif child.name in _BLOCKS or child.find([*_BLOCKS, *_HEADINGS, "table"]):
            yield from flush()
            yield from _blocks(child)
        else:
            run.append(" " if child.name == "br" else child.get_text())
    yield from flush()


def _rows(table: Tag) -> Iterator[Block]:
    """Each row is read with the names of its columns, as it could not be understood alone."""
    rows = [[_squeezed(cell.get_text(" ")) for cell in row(["th", "td"])] for row in table("tr")]
    has_names = len(rows) > 1 and not any(map(str.isdigit, "".join(rows[0])))
    names = rows.pop(0) if has_names and (table.find("th") or len(rows[0]) > 2) else []
    for cells in filter(any, rows):
        if len(cells) == len(names):
            cells = [f"{name} {cell}".strip() for name, cell in zip(names, cells, strict=True) if cell]
        yield Block(", ".join(filter(None, cells)))


def text_blocks(text: str) -> Iterator[Block]:
    """Plain text, or that of a PDF, where only the length of a line shows what it is."""
    lines = [line for line in map(_squeezed, text.splitlines()) if not _RULE.fullmatch(line)]
    run: list[str] = []
    for line, following in pairwise([*lines, ""]):
        run += [line] if line else []
        goes_on = len(line) >= _WRAPPED_CHARS or following[:1].islower() or line.endswith(",")
        is_asked = len(run) == 1 and _is_question(line)
        ends_at_margin = line.endswith((".", "?")) and _looks_like_heading(following) and following.istitle()
        if run and (not following or not goes_on or is_asked or ends_at_margin or _BULLET.match(following)):
            whole, run = " ".join(run), []
            bullet = _BULLET.match(whole)
            words = whole[bullet.end() :] if bullet else whole
            is_item = bullet is not None and not whole[0].isalnum()
            is_heading = _is_question(words) or (not is_item and _looks_like_heading(words))
            yield Block(words, _MINOR * is_heading, is_item)


def sections(blocks: Iterable[Block]) -> Iterator[tuple[list[str], list[Block]]]:
    """The blocks under each heading, with that heading and those above it, outermost first."""
    above: dict[int, str] = {}
    for is_heading, run in groupby(blocks, lambda block: block.level > 0):
        if not is_heading:
            yield list(above.values()), list(run)
            continue
        for block in run:
            above = {level: text for level, text in above.items() if level < block.level}
            above[block.level] = _BULLET.sub("", block.text, count=1).rstrip(":")


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _is_question(text: str) -> bool:
    return text.endswith("?") and len(text.split()) <= _LONGEST_QUESTION_WORDS and ". " not in text[4:]


def _looks_like_heading(text: str) -> bool:
    has_figure = any(map(str.isdigit, text[4:])) and not text.istitle()
    is_short = 0 < len(text.split()) <= _LONGEST_HEADING_WORDS
    return is_short and not text.endswith((".", "!", ",", ";", ":")) and ": " not in text and not has_figure
