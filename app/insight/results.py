"""What calls came to: the funnel, outcomes by hour, language and source, objections and open questions."""

from collections import Counter, defaultdict

from pydantic import Field

from app.desk import Desk
from app.insight.calls import Limit
from app.insight.period import Period, campaign_names
from campaigns.terms import NO_TRY
from config.pack.shape import Shape
from storage import tallies
from storage.gaps import latest_gaps
from storage.store import Store
from storage.traces import Reached

LATEST_QUESTIONS = 1000  # each is decrypted, which for more would hold up the calls

_STEPS = {
    "answered": Reached.NOBODY,
    "reached a person": Reached.PERSON,
    "gave details": Reached.DETAILS,
    "heard the offer": Reached.OFFER,
    "booked": Reached.BOOKING,
}


class Split(Shape):
    label: str
    calls: int
    outcomes: dict[str, int]


class Results(Shape):
    """Of calls that have ended."""

    calls: int
    funnel: dict[str, int] = Field(
        description="Calls at each step or beyond. A campaign's starts with dials."
    )
    outcomes: dict[str, int]
    dials: dict[str, int] = Field(description="By what the network did.")
    by_hour: list[Split] = Field(description="Of the day, in the pack's zone.")
    by_language: list[Split] = Field(description="Of calls that a person answered.")
    by_source: list[Split] = Field(description="Likewise, as the lead list gave it. Empty where none did.")
    objections: list[Split] = Field(description="The calls in which each was raised.")
    ratings: dict[str, int]


class Asking(Period):
    limit: Limit = 50


class Question(Shape):
    question: str
    times: int


class Questions(Shape):
    questions: list[Question] = Field(description=f"The most asked of the latest {LATEST_QUESTIONS:,}.")


async def results(desk: Desk, asked: Period) -> Results:
    """Get the funnel, outcomes by hour, language and source, objections and ratings."""
    return await results_of(desk.store, asked)


async def results_of(store: Store, asked: Period) -> Results:
    async with store.database.read() as connection:
        campaign_id = asked.campaign_id(await campaign_names(connection, store.tenant))
        totals = await tallies.totals(
            connection, store.keyring, tallies.Scope(asked.since, asked.until, campaign_id)
        )
    found = defaultdict[str, defaultdict[str, Counter[str]]](lambda: defaultdict(Counter))
    for (measure, label, outcome), number in totals.items():
        found[measure][label][outcome] += number

    def counts(measure: str) -> Counter[str]:
        return Counter({label: outcomes.total() for label, outcomes in found[measure].items()})

    def splits(measure: str) -> list[Split]:
        return [
            Split(label=label, calls=number, outcomes=dict(found[measure][label].most_common()))
            for label, number in counts(measure).most_common()
        ]

    dials, outcomes = counts("dial"), sum(found["hour"].values(), Counter[str]())
    rung = {"rung": sum(number for network, number in dials.items() if network not in NO_TRY)}
    steps = {
        name: sum(number for reached, number in counts("reached").items() if int(reached) >= step)
        for name, step in _STEPS.items()
    }
    return Results(
        calls=outcomes.total(),
        funnel=rung | steps if campaign_id else steps,
        outcomes=dict(outcomes.most_common()),
        dials=dict(dials.most_common()),
        by_hour=sorted(splits("hour"), key=lambda one: one.label),
        by_language=splits("language"),
        by_source=splits(tallies.SOURCE),
        objections=splits("objection"),
        ratings=dict(sorted(counts("rating").items())),
    )


async def unanswered(desk: Desk, asked: Asking) -> Questions:
    """List the redacted questions that had no answer. None is linked to a call, so `campaign` is ignored."""
    found = await questions_of(desk.store, asked, LATEST_QUESTIONS)
    return Questions(questions=[Question(question=text, times=times) for text, times in found[: asked.limit]])


async def questions_of(store: Store, asked: Period, most: int | None) -> list[tuple[str, int]]:
    async with store.database.read() as connection:
        found = await latest_gaps(
            connection, store.keyring, store.clock().date(), asked.since, asked.until, most
        )
    return found.most_common()
