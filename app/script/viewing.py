"""The script as calls on this server now use it."""

from datetime import date
from typing import Annotated

from pydantic import Field

from app.desk import Desk, NotFound
from app.drafts.approval import draft_version, is_approved
from app.script.documents import Listed, listed
from app.script.edited import clashes
from config.language_names import name_of
from config.pack.editing import FIGURE
from config.pack.edits import Phrasing
from config.pack.loading import FAQ_LINE, Pack
from config.pack.rates import Entry
from config.pack.rules import Rules
from config.pack.shape import Shape
from language.phrases import words_of
from storage.approvals import approved
from storage.gaps import count_gaps

_MOST_QUESTIONS = 50

Name = Annotated[str, Field(min_length=1, max_length=200)]
Code = Annotated[str, Field(pattern=r"^[a-z]{2,3}$")]


class Figure(Entry):
    fresh: bool
    edited: bool


class Language(Shape):
    name: str
    draft: bool
    approved: bool  # or it needs no approval
    on_calls: bool  # approved, and loaded on this server


class Script(Shape):
    name: str
    version: str
    serial: int  # of the last change; give it as `based_on`
    fault: str | None
    clashes: dict[str, str]  # edits under which the files have changed
    figures: dict[str, Figure]
    until: date | None
    languages: dict[str, Language]
    rules: Rules


class InLanguage(Shape):
    language: Code | None = None


class Line(Shape):
    text: tuple[str, ...]  # none, if the language lacks it or another line answers
    variants: dict[str, tuple[str, ...]]
    questions: tuple[str, ...]
    answered_by: str | None
    notice: bool
    edited: bool

    def is_worded_as(self, other: Phrasing) -> bool:
        return (self.text, self.variants) == (other.text, other.variants)


class Lines(Shape):
    language: str
    draft_version: str | None
    lines: dict[str, Line]


class Documents(Shape):
    documents: list[Listed]


class Questions(Shape):
    unanswered: dict[str, int]


def today(desk: Desk) -> date:
    return desk.store.clock().astimezone(desk.zone).date()


async def show_script(desk: Desk, _: Shape) -> Script:
    """Show the script's version, rate card, languages and rules."""
    script, engines = desk.serving().script, desk.serving().engines
    serial, agent, card = script.serial, engines.agent, engines.agent.pack.rates
    ever, languages = {one.language for one in await approved(desk.store, agent.pack.name)}, {}
    for code, edition in agent.pack.languages.items():
        may = not edition.draft or (code in ever and await is_approved(desk.store, await pack_in(desk, code)))
        on_calls = may and code in agent.languages and code in engines.languages
        languages[code] = Language(name=name_of(code), draft=edition.draft, on_calls=on_calls, approved=may)
    figures = {
        name: Figure.model_validate(
            dict(one, dated=one.dated or card.dated)
            | {"fresh": card.is_fresh(name, today(desk)), "edited": FIGURE + name in agent.pack.edits}
        )
        for name, one in card.figures.items()
    }
    return Script(
        name=agent.pack.name,
        version=agent.pack.version,
        serial=serial,
        fault=script.fault,
        clashes=dict(clashes(script.files, script.edits)),
        figures=figures,
        until=card.until,
        languages=languages,
        rules=agent.pack.rules,
    )


async def list_lines(desk: Desk, asked: InLanguage) -> Lines:
    """List every line, and as `faq.NAME` each entry of the FAQ, by default in the pack's own language."""
    pack = await pack_in(desk, asked.language)
    names = dict.fromkeys([*pack.lines, *(FAQ_LINE + entry for entry in pack.faq)])
    version = draft_version(pack) if pack.edition.draft else None
    return Lines(
        language=pack.language, draft_version=version, lines={one: line_of(pack, one) for one in names}
    )


async def pack_in(desk: Desk, language: str | None) -> Pack:
    script = desk.serving().script
    if language and language not in (spoken := script.files.languages):
        raise NotFound(f"The script is not in that language: choose one of {', '.join(spoken)}.")
    return await script.in_language(language or script.files.language)


def line_of(pack: Pack, name: str) -> Line:
    key = name.removeprefix(FAQ_LINE)
    entry, line = pack.faq.get(key) if key != name else None, pack.lines.get(name)
    if not (entry or line):
        raise NotFound("The script has no such line or answer: look it up in the list.")
    own = None if name in pack.borrowed else line
    return Line(
        text=own.text if own else (),
        variants=own.for_segment if own else {},
        questions=(pack.questions.get(key, ()) if pack.base else entry.questions) if entry else (),
        answered_by=pack.intents[entry.intent].say[0] if entry and entry.intent else None,
        notice=bool(line and line.notice),
        edited=name in (pack.base or pack).edits,
    )


async def list_documents(desk: Desk, _: Shape) -> Documents:
    """List the documents that the bot answers from."""
    volumes, day = desk.serving().script.stockist.volumes.values(), today(desk)
    rows = (listed(one[0][0].document, [passage.labels for passage, _ in one], day) for one in volumes)
    return Documents(documents=sorted(rows, key=lambda row: row.name))


async def list_unanswered(desk: Desk, _: Shape) -> Questions:
    """List the commonest questions that had no answer and still have none, with how often each was asked."""
    pack, store = desk.serving().engines.agent.pack, desk.store
    async with store.database.read() as connection:
        counted = await count_gaps(connection, store.keyring, pack.name, store.clock().date())
    entries = (pack.faq.get(name.removeprefix(FAQ_LINE)) for name in pack.edits)
    known = {tuple(words_of(text)) for entry in entries if entry for text in entry.questions}
    commonest = counted.most_common(_MOST_QUESTIONS + len(known))
    left = [(text, count) for text, count in commonest if tuple(words_of(text)) not in known]
    return Questions(unanswered=dict(left[:_MOST_QUESTIONS]))
