"""Lays edits over a pack's files. They never change its examples, so no classifier is trained again."""

import hashlib
import json
from dataclasses import replace

from config.pack.edits import CARD, Edit, Edits, Extended, Phrasing, Repriced, Reworded
from config.pack.knowledge import Faq
from config.pack.pack import FAQ_LINE, Pack
from config.pack.schema import Line
from config.pack.shape import Shape

FIGURE = f"{CARD}."


def digest_of(files: Pack, name: str) -> str:
    """Of what the files have under that name. Empty if they have nothing."""
    if name == CARD:
        return str(files.rates.until)
    found: Shape | None = files.lines.get(name)
    if name.startswith(FIGURE):
        found = files.rates.figures.get(name.removeprefix(FIGURE))
    elif name.startswith(FAQ_LINE):
        found = files.faq.get(name.removeprefix(FAQ_LINE))
    if found is None:
        return ""
    return hashlib.sha256(found.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]


def has_lapsed(files: Pack, name: str, edit: Edit) -> bool:
    """Whether the files have changed so that the edit has lost its meaning."""
    now = digest_of(files, name)
    if now == edit.over or not now:
        return now != edit.over
    if isinstance(edit, Repriced):
        theirs = files.rates.figures[name.removeprefix(FIGURE)]
        return (theirs.unit, theirs.per) != (edit.entry.unit, edit.entry.per)
    if isinstance(edit, Reworded) and edit.languages:
        # A translation of words that are no longer said.
        is_translation = not edit.languages.get(files.language, Phrasing()).text
        return name not in files.lines or (is_translation and edit.languages.keys() != {files.language})
    return False


def edited(files: Pack, given: Edits) -> Pack:
    """An edit outweighs the files, even if they have changed since, unless it has lapsed."""
    edits = {name: one for name, one in sorted(given.items()) if not has_lapsed(files, name, one)}
    if not edits:
        return files
    card, lines, faq = files.rates, dict(files.lines), dict(files.faq)
    # A draft's approval is of the parts that have its code in their name.
    content = json.loads(files.content)
    for name, edit in edits.items():
        if isinstance(edit, Reworded):
            _reword(lines, faq, name, edit, files.language)
            parts = {code: one.model_dump(exclude_defaults=True) for code, one in edit.languages.items()}
            content |= {f"{code}/edit of {name}": part for code, part in (parts or {"": {}}).items()}
            continue
        content[f"edit of {name}"] = edit.model_dump(mode="json", exclude={"over"})
        if isinstance(edit, Extended):
            card = card.model_copy(update={"until": edit.until})
        else:
            figure = name.removeprefix(FIGURE)
            entry = card.figures[figure].model_copy(update=edit.entry.model_dump(include={"value", "dated"}))
            card = card.model_copy(update={"figures": card.figures | {figure: entry}})
    return replace(
        files,
        rates=card,
        lines=lines,
        faq=faq,
        inherited=files.inherited - reworded(edits, files.language),
        content=json.dumps(content),
        files=files,
        edits=edits,
    )


def edited_in_language(further: Pack, base: Pack) -> Pack:
    """`further` is as the files have it. What an edit of the pack's own language outdates is borrowed."""
    code, stale = further.language, outdated(base, further.language)
    own = {
        name: edit.languages[code]
        for name, edit in base.edits.items()
        if isinstance(edit, Reworded) and code in edit.languages
    }
    said = {name: _line(one, base.lines[name].notice) for name, one in own.items() if one.text}
    asked = {name.removeprefix(FAQ_LINE): one.questions for name, one in own.items() if one.questions}
    return replace(
        further,
        base=base,
        rates=base.rates,
        faq=base.faq,
        lines={
            name: said.get(name) or (line if name in stale else further.lines[name])
            for name, line in base.lines.items()
        },
        inherited=further.inherited - said.keys(),
        borrowed=frozenset((further.borrowed | stale) & base.lines.keys() - said.keys()),
        questions={name: texts for name, texts in {**further.questions, **asked}.items() if name in base.faq},
        content=json.dumps(json.loads(base.content) | json.loads(further.content)),
    )


def reworded(edits: Edits, language: str) -> set[str]:
    return {
        name
        for name, edit in edits.items()
        if isinstance(edit, Reworded) and edit.languages.get(language, Phrasing()).text
    }


def outdated(base: Pack, language: str) -> set[str]:
    """The lines that were reworded in the pack's own language, and not in this one."""
    return reworded(base.edits, base.language) - reworded(base.edits, language)


def _reword(lines: dict[str, Line], faq: dict[str, Faq], name: str, edit: Reworded, language: str) -> None:
    own, entry = edit.languages.get(language, Phrasing()), name.removeprefix(FAQ_LINE)
    if not edit.languages:
        del faq[entry]
        lines.pop(name, None)
        return
    if own.text:
        lines[name] = _line(own, name in lines and lines[name].notice)
    if entry != name:
        given = {"questions": own.questions, "answer": own.text and own.text[0]}
        given = {key: value for key, value in given.items() if value}
        faq[entry] = faq[entry].model_copy(update=given) if entry in faq else Faq.model_validate(given)


def _line(phrasing: Phrasing, notice: bool) -> Line:
    return Line.model_validate({"text": phrasing.text, "notice": notice, "for": phrasing.variants})
