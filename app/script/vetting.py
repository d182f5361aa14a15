"""The part of a change's check that plays no dialogue."""

from collections.abc import Collection, Iterable, Iterator

from agent.checks.pack import check_pack
from agent.gate.tracing import Tracer
from agent.kit import Kit
from agent.tools.tool import Fact, Means
from app.script.edited import placeless
from config.language_names import name_of
from config.pack.document import PackError
from config.pack.editing import outdated
from config.pack.loading import FAQ_LINE, Pack
from config.pack.overlay import in_language

_UNTRACED = "a figure cannot be traced"


def vetted(pack: Pack, code: str) -> Kit:
    """Raises a `PackError` in a manager's words."""
    try:
        kit = check_pack(pack if code == pack.language else in_language(pack, code))
    except PackError as error:
        place, untraced, _ = (problem := placeless(error)).partition(_UNTRACED)
        if untraced:
            problem = (
                f"{place}a price is written out, or the sentence does not say what it is. Quote the rate "
                "card by a name in braces, so that it stays up to date. Other prices can go in a document."
            )
        raise PackError(f"The {name_of(code)} wording cannot be used: {problem}") from None
    _refuse_old_figures(kit, pack.files or pack)
    return kit


def _refuse_old_figures(kit: Kit, files: Pack) -> None:
    """A figure that is written out, and not quoted from the rate card, would go on being said."""
    pack, tracer = kit.pack, Tracer(kit.pack, kit.table)
    old = [
        Fact(name, one.value, Means(one.unit, one.per))
        for name, one in files.rates.figures.items()
        if one.value != pack.rates.figures[name].value
    ]
    texts = [*pack.rules.passages, *(text for name in pack.lines for text in kit.wording.literal(name))]
    for text in texts if old else ():
        for mention in tracer.mentions(text):
            if mention.unit and (fact := tracer.fact_for(mention, old)):
                raise PackError(f'"{text}" has the old {fact.name} written out: have that taken out first.')


def untranslated(pack: Pack, languages: Iterable[str], changed: Collection[str]) -> Iterator[str]:
    for code in languages:
        for name in sorted(outdated(pack, code).intersection(changed)):
            is_answer, language = name.startswith(FAQ_LINE), name_of(code)
            fate = "given only through a translator" if is_answer else f"said in {name_of(pack.language)}"
            yield f"On calls in {language}, {name} is {fate} until you word it in {language} too."
