"""Changes to what the bot says: its lines, and the answers of its FAQ."""

import secrets
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from app.desk import Desk, Invalid
from app.drafts import approval
from app.script.applying import submit
from app.script.change import Change, Difference
from app.script.changes import OfOne
from app.script.history import Revised
from app.script.viewing import Code, Line, line_of, pack_in
from config.language_names import name_of
from config.pack.editing import digest_of
from config.pack.edits import Phrasing, Reworded, Typed
from config.pack.loading import FAQ_LINE, Pack
from config.pack.shape import Shape
from language.phrases import words_of
from storage import approvals

_NAME_WORDS = 4


class Rewording(OfOne):
    languages: dict[Code, Phrasing] = Field(description="What is empty, or as it now is, is not changed.")
    still_right: tuple[Code, ...] = Field(
        default=(), description="Languages whose wording holds though the pack's own changes. Others lose it."
    )


class NewAnswer(Shape):
    questions: Annotated[tuple[Typed, ...], Field(min_length=1, max_length=100)]
    answer: Typed


class OfDraft(Shape):
    language: Code


class Approving(OfDraft):
    draft_version: Annotated[str, Field(max_length=40)] = Field(description="Of the lines that you read.")


class Approved(Shape):
    approved: bool


async def reword(desk: Desk, asked: Rewording) -> Revised:
    """Reword a line or an answer, or change the questions that an answer is found by."""
    based_on, pack, name = asked.seen(desk), await pack_in(desk, None), asked.name
    files, own = pack.files or pack, pack.language
    codes = dict.fromkeys([own, *asked.languages, *asked.still_right])
    now = {code: line_of(await pack_in(desk, code), name) for code in codes}
    new = {code: _new_in(now[code], asked.languages.get(code, Phrasing()), code == own) for code in codes}
    for phrasing in new.values():
        _check_fit(name, now[own], phrasing)
    if not (differences := tuple(one for code in codes for one in _differences(code, now[code], new[code]))):
        raise Invalid("Nothing would change: edit the wording or the questions first.")
    earlier = pack.edits.get(name)
    languages = dict(earlier.languages) if isinstance(earlier, Reworded) else {}
    if new[own].text:  # which outdates every translation
        languages = {code: Phrasing(questions=one.questions) for code, one in languages.items()}
        for code in asked.still_right:
            languages[code] = _over(languages.get(code), now[code].model_copy(update={"questions": ()}))
    languages |= {code: _over(languages.get(code), phrasing) for code, phrasing in new.items()}
    if name in files.lines and line_of(files, name).is_worded_as(languages[own]):
        languages[own] = Phrasing(questions=languages[own].questions)
    languages = {code: one for code, one in languages.items() if one.text or one.questions}
    edit = Reworded(over=digest_of(files, name), languages=languages) if languages else None
    return await submit(desk, Change(f"Reword {name}", based_on, differences, {name: edit}, asked.languages))


def _new_in(now: Line, asked: Phrasing, is_own: bool) -> Phrasing:
    """A translation that comes back unchanged is not thereby said to be right."""
    is_same = now.is_worded_as(asked) or (not is_own and (asked.text, asked.variants) == (now.text, {}))
    questions = () if asked.questions == now.questions else asked.questions
    if is_same or not asked.text:
        return Phrasing(questions=questions)
    return asked.model_copy(update={"questions": questions})


def _over(under: Phrasing | None, new: Phrasing | Line) -> Phrasing:
    under = under or Phrasing()
    worded = new if new.text else under
    return Phrasing(text=worded.text, variants=worded.variants, questions=new.questions or under.questions)


def _check_fit(name: str, now: Line, new: Phrasing) -> None:
    if not name.startswith(FAQ_LINE):
        if new.questions:
            raise Invalid("Only an answer has questions: leave them out.")
    elif new.text and now.answered_by:
        raise Invalid(f"This is answered by the line {now.answered_by}: reword that.")
    elif new.text[1:] or new.variants:
        raise Invalid("An answer has one wording: put it on one line.")


def _differences(code: str, now: Line, new: Phrasing) -> Iterator[Difference]:
    def written(one: Line | Phrasing) -> str:
        variants = (f"({name}) {text}" for name, texts in one.variants.items() for text in texts)
        return "\n".join([*one.text, *variants])

    if new.text:
        yield Difference(what=name_of(code), before=written(now), after=written(new))
    if new.questions:
        gone = "\n".join(one for one in now.questions if one not in new.questions)
        added = "\n".join(one for one in new.questions if one not in now.questions)
        yield Difference(what=f"Questions in {name_of(code)}", before=gone, after=added)


async def add_answer(desk: Desk, asked: NewAnswer) -> Revised:
    """Add an answer to the FAQ, with some ways of asking for it."""
    based_on, pack = desk.serving().script.serial, await pack_in(desk, None)
    name, phrasing = (
        _name_for(asked.questions[0], pack),
        Phrasing(text=(asked.answer,), questions=asked.questions),
    )
    differences = (
        Difference(what="Questions", before="", after="\n".join(asked.questions)),
        Difference(what="Answer", before="", after=asked.answer),
    )
    edit = Reworded(over="", languages={pack.language: phrasing})
    return await submit(desk, Change(f"Add {name}", based_on, differences, {name: edit}, edit.languages))


def _name_for(question: str, pack: Pack) -> str:
    words = [word for word in words_of(question) if word.isalnum() and word not in pack.words.function_words]
    name = "_".join(words[:_NAME_WORDS])[:40]
    is_taken = not name or name in pack.faq or name in (pack.files or pack).faq
    return FAQ_LINE + (f"{name}_{secrets.token_hex(2)}" if is_taken else name)


async def remove_answer(desk: Desk, asked: OfOne) -> Revised:
    """Remove an entry of the FAQ."""
    pack, name = await pack_in(desk, None), asked.name
    now, over = line_of(pack, name), digest_of(pack.files or pack, name)
    if now.answered_by or not name.startswith(FAQ_LINE):
        raise Invalid("The conversation needs this line: reword it instead.")
    gone = Difference(what="Answer", before=now.text[0], after="")
    edit = Reworded(over=over, languages={}) if over else None
    return await submit(desk, Change(f"Remove {name}", asked.seen(desk), (gone,), {name: edit}))


async def approve(desk: Desk, asked: Approving) -> Approved:
    """Allow a drafted language on real calls, exactly as it is now worded."""
    pack = await pack_in(desk, asked.language)
    if not pack.edition.draft:
        raise Invalid("That language is no draft, so it needs no approval.")
    if approval.draft_version(pack) != asked.draft_version:
        raise Invalid("The draft has changed since you read it: read it again.")
    await approval.approve(desk.store, pack, desk.actor)
    return Approved(approved=True)


async def withdraw(desk: Desk, asked: OfDraft) -> Approved:
    """Take a draft's approval back. Calls in progress finish."""
    await approvals.withdraw(desk.store, desk.serving().script.files.name, asked.language, desk.actor)
    return Approved(approved=False)
