"""The arguments of `trunkcall campaign`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.options import PackOption, RegionOption

campaign = typer.Typer(help="Outbound campaigns.", no_args_is_help=True)

Policy = Annotated[str | None, typer.Option(metavar="FILE", help="india, us or a file of your own.")]
CallerId = Annotated[str | None, typer.Option(metavar="NUMBER", help="The number that callees see.")]
AtOnce = Annotated[int | None, typer.Option(help="Calls at once, over all dialers. At first 10.")]
PerSecond = Annotated[float | None, typer.Option(help="Dials a second, over all dialers. At first 1.")]
Ring = Annotated[int | None, typer.Option("--ring", metavar="SECONDS", help="How long to ring. At first 30.")]
Show = Annotated[Literal["funnel", "leads", "hot"], typer.Option(help="Which report.")]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="Save it as CSV or XLSX.")]


@campaign.command()
def create(
    name: str,
    policy: Policy = None,
    caller_id: CallerId = None,
    at_once: AtOnce = None,
    per_second: PerSecond = None,
    ring: Ring = None,
    pack: PackOption = None,
) -> None:
    """Make a campaign. It rings nobody until it is started with --live."""
    from app.commands.campaign import create
    from campaigns.campaign import Options

    create(name, Options(policy, caller_id, at_once, per_second, ring), pack)


@campaign.command()
def start(
    name: str,
    live: Annotated[
        bool, typer.Option("--live", help="Ring real people. Otherwise it is a rehearsal.")
    ] = False,
    policy: Policy = None,
    caller_id: CallerId = None,
    at_once: AtOnce = None,
    per_second: PerSecond = None,
    ring: Ring = None,
) -> None:
    """Rehearse, or with --live go live. Run it again to change a live campaign's options."""
    from campaigns.campaign import Options

    options = Options(policy, caller_id, at_once, per_second, ring)
    if live:
        from app.commands.campaign import steer

        steer(name, "start", options)
    else:
        from app.campaign_rehearsal import Scope
        from app.commands.rehearse import run

        run(name, options, Scope(), "funnel", None, None)


@campaign.command()
def rehearse(
    name: str,
    leads: Annotated[int, typer.Option(min=1, max=20_000, help="How many, from the top of the list.")] = 200,
    days: Annotated[int, typer.Option(min=1, max=366, help="Of simulated time.")] = 14,
    seed: int = 1,
    show: Show = "funnel",
    out: Out = None,
    pack: PackOption = None,
) -> None:
    """Run it against simulated callees, on a simulated clock. Nothing is kept."""
    from app.campaign_rehearsal import Scope
    from app.commands.rehearse import run
    from campaigns.campaign import Options

    run(name, Options(), Scope(leads, days, seed), show, out, pack)


def _add_steering(action: str, meaning: str) -> None:
    @campaign.command(action, help=meaning)
    def command(name: str) -> None:
        from app.commands.campaign import steer

        steer(name, action)


_add_steering("pause", "Dial no more for now. Calls in progress finish.")
_add_steering("resume", "Go on with a paused campaign.")
_add_steering("stop", "End it. Calls in progress finish, and only `start --live` brings it back.")


@campaign.command()
def status(
    name: Annotated[str | None, typer.Argument(help="By default every campaign.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a campaign.")] = False,
) -> None:
    """Where its leads stand, and why nothing is dialling."""
    from app.commands.campaign import show_status

    show_status(name, as_json)


@campaign.command()
def call(name: str, number: str) -> None:
    """Ring one lead of a live campaign next, if the gate allows it."""
    from app.commands.campaign import call

    call(name, number)


@campaign.command()
def report(name: str, show: Show = "funnel", out: Out = None) -> None:
    """The funnel, a row for each lead, or the hot leads."""
    from app.commands.campaign_report import report

    report(name, show, out)


@campaign.command()
def history(number: str, region: RegionOption = "IN", out: Out = None) -> None:
    """Every listing, refusal, dial and call of one number, in all campaigns."""
    from app.commands.campaign_report import show_history

    show_history(number, region, out)


@campaign.command()
def audit(out: Out = None) -> None:
    """Who imported, stated, started, blocked and exported what."""
    from app.commands.campaign_report import show_audit

    show_audit(out)


@campaign.command()
def demo(pack: PackOption = None) -> None:
    """Import an invented, messy list and rehearse it."""
    from app.commands.rehearse import demo

    demo(pack)
