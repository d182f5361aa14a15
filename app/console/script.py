"""Script: the rate card, the answers and lines, the documents, and the history of changes."""

from collections.abc import Mapping
from typing import Any

from aiohttp import web

from app.api.route import MANAGERS
from app.console.page import Form, Handler, Page, Visit
from app.desk import Operation
from app.script import changes, history, rewording, viewing
from app.script.history import Revised
from config.pack.edits import Phrasing
from config.pack.loading import FAQ_LINE
from knowledge.formats import MOST_MEGABYTES, SUFFIXES

_HERE = "/console/script"


async def _show(visit: Visit, page: str, **values: object) -> web.Response:
    return await visit.show(f"script/{page}.html", script=await visit.ask(viewing.show_script), **values)


def _changing(operation: Operation[Revised]) -> Handler:
    async def handler(visit: Visit) -> web.Response:
        return _follow(visit, await visit.ask(operation))

    return handler


def _follow(visit: Visit, change: Revised) -> web.Response:
    return visit.go(f"{_HERE}/changes/{change.id}")


def _fields(visit: Visit, prefix: str) -> dict[str, str]:
    """Those that are filled in, by the rest of their name."""
    given = ((name, str(value).strip()) for name, value in visit.given.items() if name.startswith(prefix))
    return {name.removeprefix(prefix): value for name, value in given if value}


def _rows(text: object) -> list[str]:
    return [" ".join(row.split()) for row in str(text).splitlines() if row.strip()]


async def rates(visit: Visit) -> web.Response:
    return await _show(visit, "rates")


async def change_rates(visit: Visit) -> web.Response:
    figures, until = _fields(visit, "figure."), visit.given.get("until") or None
    # An untouched field must not undo somebody else's change.
    if visit.given.get("until") == visit.given.get("until_was"):
        visit.given.popall("until", None)
        return _follow(visit, await visit.ask(changes.change_rates, figures=figures))
    return _follow(visit, await visit.ask(changes.change_rates, figures=figures, until=until))


async def _listing(visit: Visit, *, of_answers: bool, **values: object) -> web.Response:
    listed, wanted = await visit.ask(viewing.list_lines), str(visit.given.get("find", "")).strip().casefold()
    own = await visit.ask(viewing.list_lines, language=None)
    lines = {
        name: line
        for name, line in listed.lines.items()
        if name.startswith(FAQ_LINE) == of_answers
        and wanted in " ".join([name.replace("_", " "), name, *line.text, *line.questions]).casefold()
    }
    return await _show(visit, "lines", listed=listed, lines=lines, own=own, of_answers=of_answers, **values)


async def answers(visit: Visit) -> web.Response:
    return await _listing(visit, of_answers=True, asked=(await visit.ask(viewing.list_unanswered)).unanswered)


async def lines(visit: Visit) -> web.Response:
    return await _listing(visit, of_answers=False)


async def _retyped(visit: Visit) -> Mapping[str, Phrasing]:
    """What was typed for a change that was refused."""
    return (await visit.ask(history.show_change)).typed if "change_id" in visit.given else {}


async def line(visit: Visit) -> web.Response:
    desk, name, typed = visit.desk, str(visit.given.get("name", "")), await _retyped(visit)
    script, more = desk.serving().script, visit.given.get("language")
    serial, spoken = script.serial, desk.serving().engines.agent.languages
    codes = dict.fromkeys([script.files.language, *spoken, *typed, *([str(more)] if more else [])])
    now = {code: viewing.line_of(await viewing.pack_in(desk, code), name) for code in codes}
    former = {
        code: viewing.line_of(await script.in_language(code, unedited=True), name).text
        for code in codes
        if name in script.files.lines and not now[code].text
    }
    return await _show(visit, "line", name=name, serial=serial, now=now, former=former, typed=typed)


async def reword(visit: Visit) -> web.Response:
    languages: dict[str, dict[str, Any]] = {}
    for part in ("text", "questions"):
        for code, typed in _fields(visit, f"{part}.").items():
            languages.setdefault(code, {})[part] = _rows(typed)
    for key, typed in _fields(visit, "for.").items():
        code, _, segment = key.partition(".")
        languages.setdefault(code, {}).setdefault("variants", {})[segment] = _rows(typed)
    return _follow(visit, await visit.ask(rewording.reword, languages=languages))


async def new_answer(visit: Visit) -> web.Response:
    return await _show(visit, "new_answer", typed=next(iter((await _retyped(visit)).values()), None))


async def add_answer(visit: Visit) -> web.Response:
    if "begin" in visit.given:  # posted, so that a caller's words are in no address
        return await new_answer(visit)
    questions, answer = (_rows(visit.given.get(name, "")) for name in ("questions", "answer"))
    return _follow(visit, await visit.ask(rewording.add_answer, questions=questions, answer=" ".join(answer)))


async def documents(visit: Visit) -> web.Response:
    listed = (await visit.ask(viewing.list_documents)).documents
    return await _show(visit, "documents", documents=listed, kinds=SUFFIXES, most=MOST_MEGABYTES)


async def rules(visit: Visit) -> web.Response:
    return await _show(visit, "rules")


async def languages(visit: Visit) -> web.Response:
    return await _show(visit, "languages")


async def approve(visit: Visit) -> web.Response:
    await visit.ask(rewording.approve)
    return visit.go(f"{_HERE}/languages", "The draft is approved. Loading it can take some minutes.")


async def withdraw(visit: Visit) -> web.Response:
    await visit.ask(rewording.withdraw)
    return visit.go(f"{_HERE}/languages", "No new call is held in that language.")


async def past(visit: Visit) -> web.Response:
    return await _show(visit, "history", history=await visit.ask(history.list_changes))


async def change(visit: Visit) -> web.Response:
    return await _show(visit, "change", change=await visit.ask(history.show_change))


PAGES = (
    Page(_HERE, rates),
    Form(_HERE, change_rates, shown_on=rates),
    Page(f"{_HERE}/answers", answers),
    Page(f"{_HERE}/answers/new", new_answer, MANAGERS),
    Form(f"{_HERE}/answers/new", add_answer, shown_on=new_answer),
    Form(f"{_HERE}/answers/remove", _changing(rewording.remove_answer), shown_on=line),
    Page(f"{_HERE}/lines", lines),
    Page(f"{_HERE}/line", line),
    Form(f"{_HERE}/line", reword, shown_on=line),
    Form(f"{_HERE}/drop", _changing(changes.drop_edit), shown_on=rates),
    Page(f"{_HERE}/documents", documents),
    Form(
        f"{_HERE}/documents",
        _changing(changes.add_document),
        shown_on=documents,
        most_bytes=MOST_MEGABYTES << 20,
    ),
    Form(f"{_HERE}/documents/remove", _changing(changes.remove_document), shown_on=documents),
    Page(f"{_HERE}/rules", rules),
    Page(f"{_HERE}/languages", languages),
    Form(f"{_HERE}/languages/approve", approve, shown_on=languages),
    Form(f"{_HERE}/languages/withdraw", withdraw, shown_on=languages),
    Page(f"{_HERE}/changes", past),
    Form(f"{_HERE}/changes", _changing(changes.roll_back), shown_on=past),
    Page(_HERE + "/changes/{change_id}", change),
)
