"""`trunkcall experiments`."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from app.desk import invalid
from app.experiments import results
from app.experiments.results import Estimate, Experiments, Results, RollOut
from app.experiments.telling import MEASURES, figure
from app.script.edited import edited_pack
from app.terminal import inert, operator, print_table, with_store
from config.pack.loading import Pack
from config.settings import Settings
from storage.store import Store
from storage.trials import Measure

T = TypeVar("T")


def show_all(pack: str | None, as_json: bool) -> None:
    found = _run(results.all_results, pack)
    if as_json:
        print(Experiments(experiments=found).model_dump_json())
    elif found:
        rows = (
            (one.name, _share(one), sum(each.people for each in one.variants), one.headline) for one in found
        )
        print_table(("experiment", "share", "people", "so far"), rows)
    else:
        print("The pack has no experiments: declare them in its experiments.yaml.")


def show(name: str, pack: str | None, as_json: bool) -> None:
    found = _run(partial(results.results_of, name=name), pack)
    if as_json:
        print(found.model_dump_json())
        return
    print(inert(f"{found.name}, at {_share(found)}. {found.about or ''}"), found.headline, "", sep="\n")
    rows = []
    for one in found.variants:
        rows.append([one.variant, one.people, *(_cell(key, one.measures[key]) for key in MEASURES)])
        if one.changes:
            rows.append(["  change", "", *(_cell(key, one.changes[key], is_change=True) for key in MEASURES)])
    print_table(("variant", "people", *(title.lower() for title in MEASURES.values())), rows)
    print("", *(f"{one.variant}: {one.verdict}" for one in found.variants[1:]), sep="\n")
    if found.people_before_edits:
        print(f"{found.people_before_edits:,} people from before its last edit are left out.")


def roll_out(name: str, share: str, only: str | None, pack: str | None) -> None:
    try:
        asked = RollOut.model_validate({"experiment": name, "share": share.removesuffix("%"), "only": only})
    except ValidationError as error:
        raise invalid(error) from None
    found = _run(partial(results.roll_out, actor=operator(), asked=asked), pack)
    print(f"{found.name} is at {_share(found)} from the next call.")


def _run(job: Callable[[Store, Pack], Awaitable[T]], pack: str | None) -> T:
    async def work(store: Store, settings: Settings) -> T:
        return await job(store, await edited_pack(settings, store))

    return with_store(work, pack)


def _share(found: Results) -> str:
    return f"{found.share}%" + (f" for {found.only} alone" if found.only else "")


def _cell(measure: Measure, one: Estimate | None, *, is_change: bool = False) -> str:
    if one is None:
        return "-"
    value, low, high = (figure(measure, each, is_change=is_change) for each in (one.value, one.low, one.high))
    return f"{value} ({low} to {high})"
