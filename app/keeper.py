"""Keeps a caller's memories, profile and wrong tries up to date, behind their call."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from sqlalchemy.ext.asyncio import AsyncConnection

from agent.effects import Consent, Forget
from agent.memory.caller import Known
from agent.memory.writer import Writer
from agent.state import State
from agent.turn import Turn
from config.remembered import Note, Profile
from storage import audit, consents, holders, memories, profiles
from storage.calls import CALLER, Call
from storage.people import Person, find
from storage.store import Store

Transaction = Callable[[], AbstractAsyncContextManager[tuple[AsyncConnection, Person]]]


async def on_file(store: Store, phone: str) -> Known:
    now = store.clock()
    async with store.database.read() as connection:
        person = await find(connection, store.keyring, phone)
        answers = await consents.answers(connection, person.id, now) if person else {}
        granted = frozenset(domain for domain, one in answers.items() if one.granted)
        if not (person and granted):
            return Known(has_refused=bool(answers))
        return Known(
            granted,
            holder=await holders.find(connection, person),
            profile=await profiles.current(connection, person) if "general" in granted else Profile(),
            memories=tuple(await memories.of_person(connection, person, granted, now)),
        )


class Keeper:
    """It writes only what the call has changed, so that an operator's change meanwhile stands."""

    def __init__(
        self, store: Store, call: Call, transaction: Transaction, known: Known, writer: Writer
    ) -> None:
        self._store, self._call, self._transaction, self._writer = store, call, transaction, writer
        self._turn: Turn | None = None
        self._one_at_a_time = asyncio.Lock()
        self._language = ""  # of the call, when the profile was last written
        self._profile, self._misses = known.profile, 0
        self._matched: object = None
        self._kept = {(memory.note.topic, memory.note.text) for memory in known.memories}

    def note(self, turn: Turn) -> bool:
        """Whether there is something to `write`."""
        self._turn, self._language = turn, self._language or turn.state.language
        return turn.state.caller.proven or turn.state.caller.misses > self._misses

    async def write(self, outcome: str | None = None) -> None:
        """Of the latest turn. With `outcome`, the call has ended."""
        async with self._one_at_a_time:
            await self._write(outcome)

    async def _write(self, outcome: str | None) -> None:
        if not self._turn:
            return
        state, trace = self._turn.state, self._turn.trace
        await self._write_tries(state)
        if not state.caller.proven:
            return
        await self._write_profile(state)
        notes = self._writer.notes(state, trace)
        await self._keep([*notes, *([self._writer.summary(state, outcome, trace)] if outcome else [])])
        if outcome:
            await self._keep(await self._writer.inferred(state, trace))

    async def arrange(self, connection: AsyncConnection, person: Person, effect: Consent | Forget) -> None:
        if isinstance(effect, Consent):
            await self._record(connection, person, effect)
            return
        now = self._store.clock()
        held = await memories.of_person(
            connection, person, await consents.in_force(connection, person.id, now), now
        )
        gone = [one.id for one in held if one.id in effect.ids or one.note.topic in effect.topics]
        await memories.remove(connection, person.id, gone)
        if effect.name:
            await profiles.forget_name(connection, self._store, person, CALLER)
        await audit.record(connection, self._store, CALLER, "memory deleted", person.id, memories=gone)

    async def _record(self, connection: AsyncConnection, person: Person, consent: Consent) -> None:
        is_enrolling = bool(consent.code) or not consent.granted
        is_proven = self._turn is not None and self._turn.state.caller.proven
        # Someone else may have consented on this phone since the call began.
        await consents.hold(connection, person)
        if (
            is_enrolling
            and not is_proven
            and await consents.in_force(connection, person.id, self._store.clock())
        ):
            raise profiles.NoConsent("The phone holds someone else's memories.")
        wording = f"{consent.line}@{self._call.pack_version}"
        await consents.record(
            connection,
            self._store,
            person,
            consent.domains,
            granted=consent.granted,
            actor=CALLER,
            call_id=self._call.id,
            wording=wording,
        )
        if consent.code:
            await holders.set_code(connection, person, consent.code)
        if not consent.granted:
            self._kept, self._profile = set(), Profile()

    async def _write_tries(self, state: State) -> None:
        caller = state.caller
        matched = (caller.quiet_until,) if caller.proven else None
        if caller.misses == self._misses and matched == self._matched:
            return
        async with self._transaction() as (connection, person):
            if caller.proven:
                await holders.note_match(connection, person, caller.quiet_until)
            else:
                await holders.note_misses(
                    connection, person, caller.misses - self._misses, self._store.clock()
                )
        self._misses, self._matched = caller.misses, matched

    async def _write_profile(self, state: State) -> None:
        profile = state.caller.profile
        changes = {name: value for name, value in profile if value != getattr(self._profile, name)}
        if state.language != self._language:
            changes["languages"] = tuple(dict.fromkeys((state.language, *profile.languages)))[:2]
        if changes and "general" in state.caller.consents:
            async with self._transaction() as (connection, person):
                if "general" in await consents.in_force(connection, person.id, self._store.clock()):
                    await profiles.change(connection, self._store, person, changes, CALLER)
            self._profile, self._language = profile, state.language

    async def _keep(self, notes: list[Note]) -> None:
        if fresh := [note for note in notes if (note.topic, note.text) not in self._kept]:
            pairs = list(zip(fresh, await self._writer.vectors(fresh), strict=True))
            async with self._transaction() as (connection, person):
                assert self._turn
                wanted = [pair for pair in pairs if pair[0].topic not in self._turn.state.caller.dropped]
                await memories.keep(
                    connection, person, wanted, self._writer.embedder.name, self._store.clock()
                )
            topics = {note.topic for note in fresh}
            self._kept = {one for one in self._kept if one[0] not in topics}
            self._kept |= {(note.topic, note.text) for note in fresh}
