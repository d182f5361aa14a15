"""All that the agent needs to hear and speak each language, loaded when that language is first needed."""

import asyncio
import copy
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import structlog

from agent.checks.pack import check_pack
from agent.kit import Kit
from agent.languages.faq_matcher import FaqMatcher
from agent.languages.respelling import Respeller
from agent.llm.composer import Composer
from agent.replying.drafting import Drafter
from agent.replying.revising import Author, Reviser
from agent.translation.loading import load_translator
from agent.translation.retrieval import TranslatingLookup
from agent.translation.through_english import ThroughEnglish
from agent.understanding.classifier import Classifier
from agent.understanding.intents import Labeller
from agent.understanding.listener import Listener
from agent.understanding.lookup import Lookup
from config.pack.document import PackError
from config.pack.experiments import Variants
from config.pack.overlay import in_language
from config.pack.varying import chosen, varied
from config.settings import Settings
from inference.llm import Llm
from inference.pool import Pool
from inference.translator import TranslatorError
from knowledge.library import Library
from privacy.redactor import Redactor

log = structlog.get_logger()


@dataclass(frozen=True)
class Tongue:
    kit: Kit
    listener: Listener
    drafter: Drafter
    lookup: Lookup
    reviser: Reviser
    matcher: FaqMatcher | None

    @property
    def language(self) -> str:
        return self.kit.pack.language


class Tongues:
    def __init__(
        self,
        kit: Kit,
        classifier: Classifier,
        library: Library,
        llm: Llm | None,
        pool: Pool,
        settings: Settings,
    ) -> None:
        pack = kit.pack
        complete = (code for code, edition in pack.languages.items() if not edition.draft)
        self.offered = tuple(dict.fromkeys(settings.languages or complete))
        for code in (code for code in self.offered if code not in pack.languages):
            raise PackError(f"The pack {pack.name} does not speak {code}: use {' or '.join(pack.languages)}.")
        self._classifier, self._library, self._llm = classifier, library, llm
        self._pool, self._settings, self._redactor = pool, settings, Redactor(settings)
        self._translator = load_translator(settings, pool, llm)
        # Made from the pack's files, so every edit of it shares them.
        self._ears: dict[str, tuple[Respeller, Classifier, Listener]] = {}
        self._speak(kit, Listener(pack, kit.table, Labeller(pack, classifier, pool)))
        # Not the pool, where seconds of training would hold up the calls.
        self._loader = ThreadPoolExecutor(1, "language")

    def revised(self, kit: Kit, library: Library) -> Self:
        """For an edit of the pack, with the languages that are on offer and loaded."""
        tongues = copy.copy(self)
        tongues._library = library
        tongues._speak(kit, self.own.listener)
        for code in [code for code in self.offered if code in self._ears]:
            tongues._further[code] = Future()
            tongues._further[code].set_result(tongues._load(code))
        return tongues

    def _speak(self, kit: Kit, listener: Listener) -> None:
        pack, self.own = kit.pack, self._tongue(kit, listener)
        self.kit = cache(lambda code: kit if code == pack.language else check_pack(in_language(pack, code)))
        self._further: dict[str, Future[Tongue]] = {}
        self._tried: dict[tuple[str, ...], Tongue] = {}

    async def ready(self, language: str) -> Tongue:
        """For a language that is not offered, the first that is."""
        code = language if language in self.offered else self.offered[0]
        if code == self.own.language:
            return self.own
        if code not in self._further:
            self._further[code] = self._loader.submit(self._load, code)
        loading = self._further[code]
        # A turn can be dropped while it waits, and the next one still needs the language.
        return loading.result() if loading.done() else await asyncio.shield(asyncio.wrap_future(loading))

    def loaded(self, language: str | None) -> Tongue:
        """The language of a turn that has been made, or else the pack's own."""
        loading = self._further.get(language or "")
        return loading.result() if loading and loading.done() else self.own

    def under(self, variants: Variants, tongue: Tongue) -> Tongue:
        """As a call with these variants has it. It shares every model with the others."""
        kit = tongue.kit
        if not (ours := dict(chosen(kit.pack, variants, tongue.language))):
            return tongue
        if (key := tuple(ours)) not in self._tried:
            for label, variant in ours.items():
                pack = varied(kit.pack, label, variant)
                kit = replace(kit, pack=pack, wording=kit.wording.reworded(pack, variant.lines))
            self._tried[key] = self._tongue(kit, tongue.listener, tongue.matcher)
        return self._tried[key]

    def _load(self, code: str) -> Tongue:
        kit = self.kit(code)
        if code not in self._ears:
            files = self.own.kit.pack.files
            pack = in_language(files, code) if files else kit.pack
            respeller = Respeller(pack, kit.table)
            classifier = self._classifier.for_language(pack := respeller.taught(pack))
            listener = Listener(pack, kit.table, Labeller(pack, classifier, self._pool), respeller)
            self._ears[code] = respeller, classifier, listener
        respeller, classifier, listener = self._ears[code]
        pack = respeller.taught(replace(kit.pack, examples={}))
        matcher = FaqMatcher(pack, kit.table, classifier, self._library) if pack.questions else None
        return self._tongue(kit, listener, matcher)

    def _tongue(self, kit: Kit, listener: Listener, matcher: FaqMatcher | None = None) -> Tongue:
        pool, library, llm, redactor = self._pool, self._library, self._llm, self._redactor
        drafter, lookup = Drafter(kit, self._settings.tool_secret), Lookup(kit.pack, library, pool, matcher)
        author: Author | None = self._through_english(kit, drafter) if kit.pack.base else None
        if llm and not kit.pack.base:
            author = Composer(kit, llm, drafter, listener, lookup, library, pool, redactor)
        reviser = Reviser(kit, drafter, lookup, author, self._settings.llm_wait_ms / 1000)
        return Tongue(kit, listener, drafter, lookup, reviser, matcher)

    def _through_english(self, kit: Kit, drafter: Drafter) -> ThroughEnglish | None:
        """Documents and the LLM work in the pack's own language, and reach another only through this."""
        own, llm, translator = self.own, self._llm, self._translator
        if translator is None:
            return None
        try:
            translator.check(own.language, kit.pack.language)
            translator.check(kit.pack.language, own.language)
        except TranslatorError as error:
            log.warning("no translator", language=kit.pack.language, reason=str(error))
            return None
        lookup = TranslatingLookup(translator, own.kit, kit, own.lookup, self._library)
        composer = (
            Composer(own.kit, llm, drafter, own.listener, lookup, self._library, self._pool, self._redactor)
            if llm
            else None
        )
        return ThroughEnglish(translator, self._redactor, own.listener, lookup, drafter, composer)
