"""One call's part in the running experiments: which variants it gets, and what it adds to their counts."""

import secrets
from dataclasses import replace
from datetime import datetime

import structlog
from sqlalchemy.ext.asyncio import AsyncConnection

from agent.experiments.assignment import drawn, in_force
from agent.experiments.exposure import is_exposed
from agent.turn import Turn
from app.desk import Invalid
from config.errors import TrunkcallError
from config.pack.experiments import CONTROL, Variants
from config.pack.loading import Pack
from config.pack.varying import version_of
from storage import people, trials
from storage.calls import Call
from storage.people import Person
from storage.races import take_turns
from storage.store import Store
from storage.tallies import ANALYTICS
from storage.traces import Gist
from storage.trials import Cohort, Place, Rollout, Tally

log = structlog.get_logger()


class Enrolment:
    def __init__(self, store: Store, pack: Pack, call: Call) -> None:
        self._store, self._pack, self._call = store, pack, call
        self.variants: Variants = {}
        self._rollouts: dict[str, Rollout] = {}
        self._earlier: dict[str, Place] = {}  # read at the start, as an erasure in the call removes them
        self._held: Variants = {}  # those of `variants` that the call was really given
        self._exposed: set[str] = set()

    async def draw(self, phone: str | None) -> None:
        """If the database is away, the call has the pack as it stands and is not counted."""
        store, pack = self._store, self._pack
        if not pack.experiments:
            return
        try:
            async with store.database.read() as connection:
                self._rollouts = await rollouts_of(connection, store.tenant, pack)
                who, digest = phone or self._call.id, store.keyring.lookup.digest
                variants = drawn(pack.experiments, self._rollouts, who, digest)
                if variants and phone and (person := await people.find(connection, store.keyring, phone)):
                    self._earlier = await trials.places_of(connection, pack.name, person.id)
            self.variants = variants
        except TrunkcallError:
            log.warning("experiments not read", call=self._call.id)

    def note(self, turn: Turn) -> None:
        self._held, by_phone = turn.state.variants, self._call.channel != "chat"
        for name in self._held.keys() - self._exposed:
            if is_exposed(self._pack.experiments[name], turn, by_phone=by_phone):
                self._exposed.add(name)

    async def write(
        self, connection: AsyncConnection, person: Person, gist: Gist, now: datetime, *, opted_out: bool
    ) -> None:
        """A person is counted once. Later calls add a booking or an opt-out, while nothing has changed."""
        if not self._held:
            return
        pack, tenant = self._pack, self._store.tenant
        await take_turns(connection, f"experiments {person.id}")
        places = self._earlier | await trials.places_of(connection, pack.name, person.id)
        is_kept = await people.is_kept(connection, person.id)
        # In one order, or two nodes could each wait for a row that the other holds.
        for name, variant in sorted(self._held.items()):
            cohort = Cohort(name, version_of(pack, name), *self._rollouts[name], variant)
            before = places.get(name, Place(cohort))
            if before.cohort != cohort or not (name in places or name in self._exposed):
                continue
            place = Place(
                cohort,
                before.converted or gist.outcome == "converted",
                before.opted_out or opted_out or gist.outcome == "opted_out",
            )
            more = replace(
                Tally() if name in places else _newcomer(gist),
                converted=place.converted - before.converted,
                opted_out=place.opted_out - before.opted_out,
            )
            await trials.count(connection, tenant, pack.name, cohort, more)
            if is_kept:
                await trials.keep_place(connection, tenant, pack.name, person.id, place, now + ANALYTICS)


async def rollouts_of(connection: AsyncConnection, tenant: str, pack: Pack) -> dict[str, Rollout]:
    changes = await trials.changes(connection, tenant, pack.name)
    return in_force(pack.experiments, {name: one.rollout for name, one in changes.items()})


async def for_a_rehearsal(store: Store | None, pack: Pack, *wanted: str) -> Variants:
    """As for a withheld number, but with those `wanted`, each given as `experiment.variant`."""
    rollouts = in_force(pack.experiments, {})
    if store and pack.experiments:
        async with store.database.read() as connection:
            rollouts = await rollouts_of(connection, store.tenant, pack)
    variants = drawn(pack.experiments, rollouts, "", lambda _: secrets.token_bytes(16))
    known = [f"{name}.{key}" for name, one in pack.experiments.items() for key in (CONTROL, *one.variants)]
    for label in wanted:
        if label not in known:
            choices = f"use one of {', '.join(known)}" if known else "the pack has no experiments.yaml"
            raise Invalid(f"There is no such variant: {choices}.")
        name, _, variants[name] = label.partition(".")
    return variants


def _newcomer(gist: Gist) -> Tally:
    mood, delay = gist.sentiment or 0, gist.reply_ms or 0
    felt, timed = int(gist.sentiment is not None), int(gist.reply_ms is not None)
    return Tally(1, 0, 0, felt, mood, mood**2, timed, delay, delay**2)
