"""What is kept of the words of one call: its transcript, its recording and its unanswered questions."""

from collections.abc import Collection
from functools import partial

from agent.graph.stages.greeting import KEPT_AS
from agent.state import Gap, State
from agent.turn import as_text
from app.keeper import Transaction
from config.settings import Settings
from privacy.redactor import Redactor
from storage.calls import Call
from storage.gaps import add_gaps
from storage.store import Store
from storage.transcripts import Utterance, add_recording, add_transcript
from storage.writes import Writes

_LONGEST_GAP_CHARS = 200
_WITHOUT_AUDIO = "chat"


class Archive:
    """It all happens behind the call. Nothing of a call is kept unless the notice was heard to its end."""

    def __init__(
        self, settings: Settings, store: Store, writes: Writes, call: Call, transaction: Transaction
    ) -> None:
        self._store, self._call, self._transaction = store, call, transaction
        self._redactor, self._behind = Redactor(settings), partial(writes.behind, call=call.id)
        self._began = store.clock()  # real time, even when calls run on a simulated date
        is_on = {
            "transcript": settings.transcripts,
            "recording": settings.recordings and call.channel != _WITHOUT_AUDIO,
        }
        self.kept_as = tuple(way for way, on in is_on.items() if on)
        self._is_announced = self._is_erased = False
        self._turns: list[tuple[str, State]] = []
        self._unstored: list[bytes] = []
        self._parts = 0
        self._names: set[str] = set()
        self._language = State.language

    def note(self, state: State) -> None:
        """Of a turn that has become final."""
        self._names.update(state.names)
        # English is understood along with any other language.
        self._language = self._language if state.language == State.language else state.language
        if "transcript" in self.kept_as:
            said = state.said if self._is_announced else ""
            self._turns.append((" ".join(said.split()), state))
        self._is_announced |= not state.told_now.isdisjoint(KEPT_AS.values())

    def add_audio(self, part: bytes) -> None:
        self._unstored.append(part)
        while self._unstored and self._is_announced and not self._is_erased:
            self._behind(partial(self._write_audio, self._parts, self._unstored.pop(0)), "recording")
            self._parts += 1

    def add_gaps(self, gaps: Collection[Gap]) -> None:
        if gaps:
            self._behind(partial(self._write_gaps, tuple(gaps)), "gaps")

    def erase(self) -> None:
        """Nothing more is to be stored."""
        self._is_erased = True

    def close(self) -> None:
        if self._turns and self._is_announced and not self._is_erased:
            self._behind(self._write_transcript, "transcript")

    async def _write_audio(self, number: int, part: bytes) -> None:
        async with self._transaction() as (connection, person):
            await add_recording(connection, person, self._call.id, number, part, self._began)

    async def _write_gaps(self, gaps: tuple[Gap, ...]) -> None:
        redacted = await self._redactor.excerpts(gaps, self._language, sorted(self._names))
        questions = dict.fromkeys(question[:_LONGEST_GAP_CHARS] for question in redacted if question)
        store = self._store
        async with store.database.write() as connection:
            await add_gaps(connection, store.keyring, self._call.pack, questions, store.clock().date())

    async def _write_transcript(self) -> None:
        said = [words for words, _ in self._turns if words]
        heard = [state.last[: state.heard] for _, state in self._turns]
        personal = [as_text(sentences) for sentences in heard if any(one.personal for one in sentences)]
        # The caller's turns go as one text, since a number may be given over several.
        callers, *bots = await self._redactor.for_storage(
            ["\n".join(said), *personal], self._language, sorted(self._names)
        )
        caller, bot, lines = iter(callers.split("\n")), iter(bots), []
        for (words, _), sentences in zip(self._turns, heard, strict=True):
            if words:
                lines.append(Utterance("caller", next(caller)))
            if sentences:
                is_personal = any(one.personal for one in sentences)
                lines.append(Utterance("bot", next(bot) if is_personal else as_text(sentences)))
        async with self._transaction() as (connection, person):
            await add_transcript(connection, person, self._call.id, lines, self._began)
