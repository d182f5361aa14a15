"""The agent: a state and an event in, a proposed turn out. It changes nothing, so any turn can be dropped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Self

from agent.checks.pack import check_pack
from agent.kit import open_library
from agent.languages.listeners import Listeners
from agent.languages.switching import Switcher
from agent.languages.tongues import Tongue, Tongues
from agent.memory.caller import Caller, Known
from agent.memory.recall import Recaller
from agent.memory.writer import Writer
from agent.outbound import Outset, summary, to_a_machine
from agent.replying.wording import Wording
from agent.resources import Resources
from agent.state import YES_OR_NO, State
from agent.turn import Event, Said, Sentence, SlotValues, Taken, Turn
from agent.understanding.classifier import Classifier
from agent.understanding.completeness import is_aside
from agent.understanding.heard import Heard
from config.language_names import code_of
from config.pack.loading import Pack, load_pack
from config.pack.overlay import check_spoken
from config.settings import Settings
from inference.embedder import Embedder
from inference.llm import Llm
from inference.pool import Pool
from language.reading import Reading


def _none_taken(place: str, at: datetime) -> int:
    return 0


class Agent:
    def __init__(self, tongues: Tongues, languages: Sequence[str]) -> None:
        """It offers these of the pack's languages, and calls open in the first."""
        kit, shared = tongues.own.kit, tongues.resources
        self.pack, self.library, self.languages = kit.pack, tongues.library, tuple(dict.fromkeys(languages))
        check_spoken(self.pack, languages)
        self.embedder = shared.listeners.embeddings.embedder
        remembers = shared.settings.memory and kit.pack.memory
        self.writer = (
            Writer(kit, self.embedder, shared.pool, shared.llm, shared.redactor) if remembers else None
        )
        self._tongues, self._has_menu = tongues, shared.settings.language_menu
        self._switcher = Switcher(tongues, self.languages)
        self._recaller = Recaller(shared.listeners.embeddings, shared.pool)

    @classmethod
    def load(cls, settings: Settings, pool: Pool, llm: Llm | None = None, pack: Pack | None = None) -> Self:
        """It offers `settings.languages`, or else all of the pack's that are not drafts."""
        pack = pack or load_pack(settings.pack)
        kit = check_pack(pack.base or pack)
        classifier = Classifier(kit.pack, Embedder(settings.embedder, settings.cache_dir), settings.cache_dir)
        resources = Resources(settings, pool, llm, Listeners(kit.pack, classifier, pool))
        tongues = Tongues(kit, open_library(kit, settings), resources)
        return cls(tongues, settings.languages or pack.complete_languages)

    def revised(self, pack: Pack) -> "Agent":
        """For an edit of its pack, with the same models and documents. It is slow, so use a thread."""
        kit, resources = check_pack(pack), self._tongues.resources
        library = self.library.revised(pack, kit.text_of, kit.is_sayable)
        in_use = filter(resources.listeners.has, self.languages)
        return Agent(Tongues(kit, library, resources, in_use), self.languages)

    def offering(self, languages: Sequence[str]) -> "Agent":
        """With other languages on offer. What is loaded is shared."""
        return Agent(self._tongues, languages)

    async def prepare(self, language: str) -> Pack:
        """Load a language before a caller needs it. The first time, that trains its classifier."""
        return (await self._ready(language)).kit.pack

    async def open(
        self,
        now: datetime,
        lead: Mapping[str, str] = {},
        can: Collection[str] = (),
        earlier_talk: SlotValues | None = None,
        language: str | None = None,
        offered: Collection[str] | None = None,
        known: Known | None = None,
        variants: Mapping[str, str] = {},
    ) -> Turn:
        """A `name` in `lead`, even an empty one, makes it outbound. `can` holds `transfer` and `message`.

        It speaks the lead's language, the profile's, `language` or the first, whichever is first offered.
        `offered` narrows its languages to those that this call can hear and voice. `known` is what is on file
        for the phone. Of that only the language is used at once, as the caller must understand the greeting.
        """
        languages = tuple(code for code in self.languages if offered is None or code in offered)
        usual = known.profile.languages if known else ()
        wishes = (code_of(lead.get("language", "")), *usual, language, *languages)
        # With none on offer it must still speak, and never in a draft that was left out.
        complete = next((code for code in self.languages if not self.pack.languages[code].draft), "")
        tongue = await self._ready(next((one for one in wishes if one in languages), complete))
        state = State(
            lead=lead,
            earlier_talk=earlier_talk,
            can=frozenset(can),
            identified="name" not in lead,
            language=tongue.language,
            languages=languages,
            caller=Caller(known),
            variants=variants,
        )
        tongue = self._tongues.under(variants, tongue)
        now = now.astimezone(self.pack.zone)
        turn = tongue.drafter.turn(await tongue.drafter.draft(state, None, Heard(), now, _none_taken))
        return await self._switcher.with_menu(turn) if self._has_menu and turn.state.asked else turn

    def outset(self, opening: Turn, now: datetime) -> Outset:
        tongue = self._tongues.loaded(opening.state.language)
        message, introduction = (to_a_machine(tongue.kit, line) for line in ("voicemail", "screener"))
        respond = partial(self.respond, now=now)
        return Outset(opening, message, introduction, respond, tongue.listener.sounds_recorded)

    def summary(self, turn: Turn) -> Sequence[Sentence]:
        return summary(self._tongues.own.kit, turn)

    async def respond(self, state: State, event: Event, now: datetime, taken: Taken = _none_taken) -> Turn:
        """The way of a turn: hear it, recall what bears on it, look its questions up, and run the graph."""
        now = now.astimezone(self.pack.zone)
        tongue = await self._ready(state.language)
        state, heard = await self._switcher.hear(replace(state, language=tongue.language), event, now)
        tongue = self._tongues.under(state.variants, self._tongues.loaded(state.language))
        heard = await self._recaller(tongue.kit, heard, event, state, now)
        if isinstance(event, Said) and state.unheard and not state.question_heard and is_aside(heard, state):
            return self._resumed(state)
        return await tongue.reviser.first_turn(state, event, heard, now, taken)

    async def bears_out(self, turn: Turn, state: State, again: Said, now: datetime) -> bool:
        """Whether a second transcript of the words that led from `state` to `turn` agrees with the first."""
        listener = self._tongues.loaded(turn.state.language).listener
        if state.asked in YES_OR_NO and turn.intent in ("affirm", "book") and listener.assents(again):
            return True
        second = await self.respond(state, again, now)
        return (second.effects, second.state.asked) == (turn.effects, turn.state.asked)

    def played(self, state: State, heard: int) -> State:
        """`state`, given that only the first `heard` sentences of its turn were played to their end."""
        return replace(state, heard=min(max(heard, 0), len(state.last)))

    def is_aside(self, text: str, language: str | None = None) -> bool:
        """Whether the first moment of some speech may be only a listener's noise. It runs no model."""
        return self._tongues.loaded(language).listener.is_aside(text)

    def fixed_sentences(self, language: str | None = None) -> Sequence[Sentence]:
        """Every sentence that holds no caller's details, in likely order of need.

        By default in the language that calls open in. It reads that language unless it has been prepared.
        """
        return self._tongues.kit(language or self.languages[0]).wording.fixed()

    def variant_sentences(self, language: str) -> list[Sentence]:
        """The fixed sentences that variants add."""
        kit = self._tongues.kit(language)
        ours = (one for one in self.pack.experiments.values() if one.language == language)
        packs = (replace(kit.pack, lines=variant.lines) for one in ours for variant in one.variants.values())
        return [sentence for pack in packs for sentence in Wording(pack, kit.table).fixed()]

    async def _ready(self, language: str) -> Tongue:
        """For a language that is not offered, the first that is."""
        return await self._tongues.ready(language if language in self.languages else self.languages[0])

    def _resumed(self, state: State) -> Turn:
        """The rest of the interrupted turn, which is all that an aside calls for."""
        after = replace(
            state,
            earlier=state.history,
            told=state.told_now,
            last=state.unheard,
            heard=len(state.unheard),
            question_end=state.question_end - state.heard,
        )
        expecting = self._tongues.loaded(state.language).drafter.expecting(after)
        return Turn(after, after.last, (), Reading.ASIDE, expecting)
