"""Opens each kind of file. Whatever is wrong with one is reported with its name."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from pathlib import Path

import mammoth
import pypdfium2
from bs4 import UnicodeDammit
from markdown_it import MarkdownIt

from config.pack.document import Document, PackError
from config.pack.knowledge import Faq, Labels
from knowledge.outline import Block, html_blocks, text_blocks
from knowledge.passage import KnowledgeError

MOST_MEGABYTES = 20
_MOST_UNPACKED_MEGABYTES = 100
_MOST_PAGES = 2000
_FRONT_MATTER = re.compile(r"\A---[ \t]*\r?\n.*?\n(?=---\s)", re.S)
_LABEL_KEYS = {"title", "date", "dated", "expires", "expiry", "stage", "stages", "sensitivity"}
_GUARDING_KEYS = ("sensitivity", "expires", "expiry")
_MISSPELT = 0.75
_RUN = re.compile(rb"<w:r[ >].*?(?:</w:r>|\Z)", re.S)
_HIDDEN = re.compile(rb"<w:vanish(?: w:val=\"(?:1|true|on)\")? ?/>")

Content = tuple[Labels, list[Block] | dict[str, Faq]]


def _text(content: bytes) -> str:
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if not text or "\0" in text:
        raise ValueError("it is not text")
    return "\n".join(text.splitlines()) + "\n"


def _labels(source: Document) -> Labels:
    """Other keys are for whatever else reads the file."""
    if isinstance(source.data, dict):
        for key in source.data:
            near = get_close_matches(key.lower(), _LABEL_KEYS, 1, _MISSPELT)
            if near and near[0] != key.lower() and near[0] in _GUARDING_KEYS:
                raise source.error([key], f"there is no such key; write {near[0]}")
        source.data = {key.lower(): value for key, value in source.data.items() if key.lower() in _LABEL_KEYS}
    return source.parse(Labels)


def _faq(path: Path, content: bytes) -> Content:
    source = Document(path, _text(content).encode())
    top = source.data if isinstance(source.data, dict) else {}
    key = next((key for key in ("faqs", "faq") if key in top), None)
    within, data = ((key,), top[key]) if key else ((), source.data)
    if isinstance(data, list):
        entries = {entry.id or entry.questions[0]: entry for entry in source.parse(list[Faq], within)}
        if len(entries) < len(data):
            raise source.error(within, "two entries have the same id or first question; keep one")
    elif isinstance(data, dict) and all(isinstance(answer, str) for answer in data.values()):
        entries = {asked: Faq(questions=(asked,), answer=answer) for asked, answer in data.items() if answer}
    else:
        entries = source.parse(dict[str, Faq], within)
    if named := [name for name, entry in entries.items() if entry.intent]:
        raise source.error(
            [*within, named[0]], "only a pack's own faq.yaml can name an intent; give an answer"
        )
    return _labels(source) if key else Labels(), entries


def _markdown(path: Path, content: bytes) -> Content:
    text, labels = _text(content).lstrip(), Labels()
    if front := _FRONT_MATTER.match(text):
        text, labels = text[front.end() :], _labels(Document(path, front[0].encode()))
    return labels, html_blocks(MarkdownIt().enable(["table", "strikethrough"]).render(text))


def _unless_hidden(run: re.Match[bytes]) -> bytes:
    return b"" if _HIDDEN.search(run[0]) else run[0]


def _docx(_: Path, content: bytes) -> Content:
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(shown := io.BytesIO(), "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_MEGABYTES << 20:
            raise ValueError(f"it unpacks to over {_MOST_UNPACKED_MEGABYTES} MB")
        for name in archive.namelist():  # the converter would show hidden text
            part = archive.read(name)
            copy.writestr(name, _RUN.sub(_unless_hidden, part) if b"<w:vanish" in part else part)
    converted = mammoth.convert_to_html(shown, style_map="p.Title => h1:fresh", convert_image=lambda _: [])
    return Labels(), html_blocks(converted.value)


def _pdf(_: Path, content: bytes) -> Content:
    with pypdfium2.PdfDocument(content) as pdf:
        if len(pdf) > _MOST_PAGES:
            raise ValueError(f"it has over {_MOST_PAGES} pages")
        pages = [page.get_textpage().get_text_range() for page in pdf]
    # PDFium marks a word that was broken at the margin.
    return Labels(), list(text_blocks("\n".join(_without_margins(pages)).replace("\ufffe", "")))


def _without_margins(pages: list[str]) -> Iterable[str]:
    """A line at the top or foot of every page is no part of the text."""
    lines = [page.strip().splitlines() for page in pages]
    edges = [{re.sub(r"\d+", "", line) for line in page[:1] + page[-1:]} for page in lines]
    running = set.intersection(*edges) if len(pages) > 1 else set()
    for page in lines:
        for at, line in enumerate(page):
            if 0 < at < len(page) - 1 or re.sub(r"\d+", "", line) not in running:
                yield line


_READERS: dict[str, Callable[[Path, bytes], Content]] = {
    **dict.fromkeys((".yaml", ".yml"), _faq),
    **dict.fromkeys((".md", ".markdown"), _markdown),
    **dict.fromkeys((".html", ".htm"), lambda _, content: (Labels(), html_blocks(_text(content)))),
    ".txt": lambda _, content: (Labels(), list(text_blocks(_text(content)))),
    ".docx": _docx,
    ".pdf": _pdf,
}
SUFFIXES = tuple(_READERS)


def read_file(path: Path) -> Content:
    if (reader := _READERS.get(path.suffix.lower())) is None:
        raise KnowledgeError(f"{path} is of no kind that can be read: give one of {', '.join(SUFFIXES)}.")
    try:
        with path.open("rb") as file:
            content = file.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise KnowledgeError(f"{path} cannot be read ({error.strerror}): check its name.") from None
    if len(content) > MOST_MEGABYTES << 20:
        raise KnowledgeError(f"{path} is over {MOST_MEGABYTES} MB: split it, or take its pictures out.")
    try:
        return reader(path, content) if content else (Labels(), [])
    except RecursionError:
        raise KnowledgeError(f"{path} is nested too deeply: save it again in a simpler form.") from None
    except (KnowledgeError, PackError):
        raise
    except Exception as error:  # each library has its own ways to fail on a damaged file
        reason = " ".join(str(error).split())[:100].rstrip(".") or type(error).__name__
        advice = "save it with no password" if "password" in reason else "save it again"
        raise KnowledgeError(f"{path} cannot be read as {path.suffix} ({reason}): {advice}.") from error
