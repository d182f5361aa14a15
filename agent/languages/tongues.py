"""All that the agent needs to hear and speak each language, loaded when that language is first needed."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace

import structlog

from agent.checks.pack import check_pack
from agent.drafting import Drafter
from agent.kit import Kit
from agent.languages.faq_matcher import FaqMatcher
from agent.llm.composer import Composer, Finder
from agent.resources import Resources
from agent.revising import Reviser
from agent.translation.retrieval import TranslatingLookup
from agent.translation.through_english import ThroughEnglish
from agent.understanding.listener import Listener
from agent.understanding.lookup import Lookup
from config.pack.experiments import Variants
from config.pack.overlay import in_language
from config.pack.varying import chosen, varied
from inference.translator import TranslatorError
from knowledge.library import Library

log = structlog.get_logger()


@dataclass(frozen=True)
class Tongue:
    """One language of a pack, ready for calls."""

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
    """Of one version of a pack."""

    def __init__(self, kit: Kit, library: Library, resources: Resources, at_once: Iterable[str] = ()) -> None:
        """The further languages of `at_once` are loaded now."""
        self.library, self.resources = library, resources
        self.own = self._tongue(kit, resources.listeners.own)
        self._kits = {kit.pack.language: kit}
        self._further: dict[str, Future[Tongue]] = {}
        self._varied: dict[tuple[str, ...], Tongue] = {}
        for code in at_once:
            self._further[code] = Future()
            self._further[code].set_result(self._load(code))

    def kit(self, code: str) -> Kit:
        """It reads the language's files the first time, and loads no model."""
        if code not in self._kits:
            self._kits[code] = check_pack(in_language(self.own.kit.pack, code))
        return self._kits[code]

    async def ready(self, code: str) -> Tongue:
        if code == self.own.language:
            return self.own
        if code not in self._further:
            self._further[code] = self.resources.language_loader.submit(self._load, code)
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
        if (key := tuple(ours)) not in self._varied:
            for label, variant in ours.items():
                pack = varied(kit.pack, label, variant)
                kit = replace(kit, pack=pack, wording=kit.wording.reworded(pack, variant.lines))
            self._varied[key] = self._tongue(kit, tongue.listener, tongue.matcher)
        return self._varied[key]

    def _load(self, code: str) -> Tongue:
        kit, further = self.kit(code), self.resources.listeners.further(code)
        # Unlike the examples, the FAQ's questions can be edited.
        pack = further.respeller.taught(replace(kit.pack, examples={}))
        matcher = FaqMatcher(pack, kit.table, further.classifier, self.library) if pack.questions else None
        return self._tongue(kit, further.listener, matcher)

    def _tongue(self, kit: Kit, listener: Listener, matcher: FaqMatcher | None = None) -> Tongue:
        settings = self.resources.settings
        drafter = Drafter(kit, settings.tool_secret)
        lookup = Lookup(kit.pack, self.library, self.resources.pool, matcher)
        author = (
            self._through_english(kit, drafter) if kit.pack.base else self._composer(kit, drafter, lookup)
        )
        reviser = Reviser(kit, drafter, lookup, author, settings.llm_wait_ms / 1000)
        return Tongue(kit, listener, drafter, lookup, reviser, matcher)

    def _composer(self, own: Kit, drafter: Drafter, lookup: Finder) -> Composer | None:
        shared = self.resources
        if shared.llm is None:
            return None
        return Composer(
            own, shared.llm, drafter, shared.listeners.own, lookup, self.library, shared.pool, shared.redactor
        )

    def _through_english(self, kit: Kit, drafter: Drafter) -> ThroughEnglish | None:
        """Documents and the LLM work in the pack's own language, and reach another only through this."""
        own, translator = self.own, self.resources.translator
        if translator is None:
            return None
        try:
            translator.check(own.language, kit.pack.language)
            translator.check(kit.pack.language, own.language)
        except TranslatorError as error:
            log.warning("no translator", language=kit.pack.language, reason=str(error))
            return None
        lookup = TranslatingLookup(translator, own.kit, kit, own.lookup, self.library)
        composer = self._composer(own.kit, drafter, lookup)
        return ThroughEnglish(translator, self.resources.redactor, own.listener, lookup, drafter, composer)
