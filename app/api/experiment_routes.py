"""The routes of experiments."""

from app.api.route import MANAGERS, STAFF, Route
from app.desk import Desk
from app.experiments import results
from app.experiments.results import Experiments, Named, Results, RollOut
from app.experiments.sound import is_voiced
from config.pack.loading import Pack
from config.pack.shape import Shape


async def list_experiments(desk: Desk, _: Shape) -> Experiments:
    """List the pack's experiments, each with its share and its results."""
    found = await results.all_results(desk.store, _pack(desk))
    return Experiments(experiments=[_with_warnings(desk, one) for one in found])


async def show_experiment(desk: Desk, asked: Named) -> Results:
    """Get an experiment's results. They may be looked at as often as you like."""
    return _with_warnings(desk, await results.results_of(desk.store, _pack(desk), asked.experiment))


async def roll_out(desk: Desk, asked: RollOut) -> Results:
    """Set the share of people who get a variant, from the next call on. This is audited."""
    return _with_warnings(desk, await results.roll_out(desk.store, _pack(desk), desk.actor, asked))


def _pack(desk: Desk) -> Pack:
    return desk.serving().engines.agent.pack


def _with_warnings(desk: Desk, found: Results) -> Results:
    """Of what only a running server knows."""
    engines, settings = desk.serving().engines, desk.settings
    experiment, warnings = engines.agent.pack.experiments[found.name], []
    if not is_voiced(engines, experiment):
        warnings.append("No phone call joins until its voice is ready. If that lasts, the log says why.")
    places = [place for one in experiment.variants.values() for place in one.reasoning]
    if not (settings.llm or settings.llm_url) and any({"prompts", "grounding"} & {*one} for one in places):
        warnings.append("This server has no language model, so prompts and grounding change nothing.")
    return found.model_copy(update={"warnings": tuple(warnings)})


ROUTES = (
    Route("GET", "/experiments", list_experiments, STAFF),
    Route("GET", "/experiments/{experiment}", show_experiment, STAFF),
    Route("PUT", "/experiments/{experiment}/share", roll_out, MANAGERS),
)
