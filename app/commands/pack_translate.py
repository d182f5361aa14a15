"""`trunkcall pack translate`: drafts a further language of a pack, for review."""

import asyncio
import shlex
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing

from rich.progress import track

from agent.checks.pack import check_pack
from agent.translation.loading import load_translator
from agent.translation.protection import Protected, names_in
from app.drafts.pairs import Pairs
from app.drafts.writing import Filling, begin
from app.llm import open_llm
from app.logs import configure_logging
from app.terminal import inert
from config.language_names import code_of
from config.pack.document import Document, PackError
from config.pack.editions import GENERAL
from config.pack.loading import Pack, load_pack
from config.pack.overlay import in_language
from config.settings import SettingError, Settings, load_settings
from config.translation import load_translation
from inference.pool import Pool
from language.registry import languages
from language.table import load_table

_BEAM = 5  # as in IndicTrans2's own engine
_FIRST_TOKEN_MS = 60_000  # no caller is waiting
_WORDS_NEEDED = ("assents", "negations", "periods", "theirs", "ours", "markers")
_PARTS = {"lines": "lines", "examples": "intents' examples", "faq": "entries of the FAQ"}


def run(name: str | None, language: str, only: str | None) -> None:
    settings = load_settings(name).model_copy(update={"llm_first_token_ms": _FIRST_TOKEN_MS})
    configure_logging("error")
    base, code = load_pack(settings.pack), code_of(language) or language
    if code not in (choices := sorted(load_translation().languages.keys() - {base.language})):
        raise PackError(f"{inert(language)} cannot be drafted: choose one of {', '.join(choices)}.")
    if code in base.languages and not base.languages[code].draft:
        raise PackError(
            f"{base.languages[code].folder} is no draft, so what a model added would go out on calls "
            "unapproved: set `draft: true` in its pack.yaml first."
        )
    check_pack(base)
    asyncio.run(_draft(settings, base, code, [only] if only else _PARTS))
    print(*_needs(load_pack(settings.pack, code)), sep="\n")
    which = f"{shlex.quote(settings.pack)} --language {code}"
    print(f"`trunkcall pack check {which}` says which lines are missing.")
    print(f"Have a speaker review it. `trunkcall pack approve {which}` then allows it on real calls.")


async def _draft(settings: Settings, base: Pack, code: str, parts: Collection[str]) -> None:
    folder, written = base.folder / "languages" / code, Counter[str]()
    async with open_llm(settings, for_callers=False) as llm:
        with closing(Pool(settings.workers)) as pool:
            if (translator := load_translator(settings, pool, llm, _BEAM)) is None:
                raise SettingError(
                    "No translator is set: give TRUNKCALL_TRANSLATOR an IndicTrans2 or NLLB model, or llm."
                )
            translator.check(base.language, code)
            names = names_in(in_language(base, code) if code in base.languages else base)
            tables = load_table(base.language), load_table(code)
            pairs = Pairs(Protected(translator, *tables, names), settings.workers)
            await begin(base, folder, pairs)
            filling = Filling(base, check_pack(load_pack(settings.pack, code)), folder, pairs)
            for part, job in track([one for one in filling.jobs() if one[0] in parts], "Translating"):
                written[part] += await job()
    counts = ", ".join(f"{written[part]} {_PARTS[part]}" for part in parts)
    print(f"Added to the draft in {folder}: {counts}.")
    if pairs.refused:
        print(f"{len(pairs.refused)} texts could not be translated safely, and were left out:")
    for where, english, why in pairs.refused:
        print(inert(f'  {where}: "{english}" {why}'))


def _needs(pack: Pack) -> Iterator[str]:
    """What no translator can give."""
    assert pack.base
    folder, code = pack.edition.folder, pack.language
    if "dates" not in languages()[code].has:
        yield f"Days and times are in English until its table, language/tables/{code}.yaml, has them."
    files = (Document.if_any(one / "words.yaml").parse(dict[str, object]) for one in (folder, GENERAL / code))
    given = {name for words in files for name in words}
    if lacking := [name for name in _WORDS_NEEDED if name not in given]:
        yield (
            f"It needs general words in {folder / 'words.yaml'}: {', '.join(lacking)}. Until then only an "
            "English yes or a key can book, and the gate refuses lines that quote the caller's figures."
        )
    if pack.rules.forbidden == pack.base.rules.forbidden:
        yield f"The gate knows no forbidden phrase in it: add them to {folder / 'compliance.yaml'}."
