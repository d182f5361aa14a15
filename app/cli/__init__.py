"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import gc
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli.archive import recording, transcript
from app.cli.campaign import campaign
from app.cli.custody import audit, keys, sweep
from app.cli.dnc import dnc
from app.cli.experiments import experiments
from app.cli.knowledge import knowledge
from app.cli.leads import leads
from app.cli.leads_import import leads_import
from app.cli.options import LlmOption, PackOption
from app.cli.pack import packs
from app.cli.people import people
from app.cli.tokens import tokens
from config.errors import TrunkcallError

_OBJECTS_BETWEEN_COLLECTIONS = 10_000

cli = typer.Typer(
    help="An on-premise phone sales agent.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

cli.add_typer(packs, name="pack")
cli.add_typer(knowledge, name="knowledge")

leads.command("import")(leads_import)
cli.add_typer(leads, name="leads")

cli.add_typer(campaign, name="campaign")

cli.add_typer(dnc, name="dnc")
cli.add_typer(experiments, name="experiments")

cli.add_typer(keys, name="keys")
cli.add_typer(audit, name="audit")
cli.command()(sweep)
cli.add_typer(people, name="people")
cli.add_typer(tokens, name="tokens")


@cli.callback()
def _prepare() -> None:
    # The pool owns the cores; a BLAS that spins while idle would take one for itself.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # At the usual 700, collections take a fifth of the time of a start or an import.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@cli.command()
def serve(pack: PackOption = None, llm: LlmOption = None) -> None:
    """Answer calls over SIP and from Asterisk, and dial live campaigns if there is a trunk."""
    from app.commands.serve import run

    run(pack, llm)


@cli.command()
def console() -> None:
    """Print a link that signs you in to the running server's console, as an admin."""
    from app.commands.console import run

    run()


@cli.command()
def demo(
    out: Annotated[Path, typer.Option(help="Where to save the recording.")] = Path("demo.wav"),
    pack: PackOption = None,
    language: Annotated[str | None, typer.Option(help="The call's language, such as hi.")] = None,
) -> None:
    """Watch a simulated customer ring the bot."""
    from app.commands.demo import run

    run(out, pack, language)


@cli.command()
def doctor(pack: PackOption = None) -> None:
    """Check the pack, models, database, ports and Asterisk."""
    from app.commands.doctor import run

    run(pack)


@cli.command()
def languages(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a language.")] = False,
    prepare: Annotated[
        str | None, typer.Option(metavar="LANGUAGE", help="Fetch its engines, and say which it got.")
    ] = None,
    pack: PackOption = None,
) -> None:
    """List what exists for each language, and what was tested."""
    from app.commands import languages

    if prepare:
        languages.prepare(pack, prepare)
    else:
        languages.show(pack, as_json=as_json)


@cli.command()
def transcribe(
    files: list[Path],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a file.")] = False,
    words: Annotated[bool, typer.Option("--words", help="Add word timings to the JSON.")] = False,
    partials: Annotated[
        bool, typer.Option("--partials", help="Add the text at each pause to the JSON.")
    ] = False,
    prompt: Annotated[str, typer.Option(help="The question that the speech answers.")] = "",
    language: Annotated[str | None, typer.Option(help="The speech's language, such as hi.")] = None,
) -> None:
    """Transcribe audio files as a live call would."""
    from app.commands.transcribe import run

    as_json = as_json or words or partials
    run(files, language, as_json=as_json, words=words, partials=partials, prompt=prompt)


@cli.command()
def chat(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a turn.")] = False,
    language: Annotated[str | None, typer.Option(help="The caller's language, such as en.")] = None,
    number: Annotated[str | None, typer.Option(help="Store the call as one from this number.")] = None,
    pack: PackOption = None,
    lead: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=VALUE", help="Lead data. A name makes the call outbound."),
    ] = None,
    variant: Annotated[
        list[str] | None, typer.Option(metavar="EXPERIMENT.VARIANT", help="Talk to this variant.")
    ] = None,
    llm: LlmOption = None,
) -> None:
    """Talk to the agent by typing, one turn a line."""
    from app.commands.chat import run

    run(
        as_json=as_json,
        language=language,
        number=number,
        pack=pack,
        lead=lead or [],
        llm=llm,
        variants=variant or [],
    )


@cli.command()
def calls(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many calls to list.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a call.")] = False,
    full_numbers: Annotated[bool, typer.Option("--full-numbers", help="Do not mask numbers.")] = False,
) -> None:
    """List recent calls, with their visits and call-backs."""
    from app.commands.calls import show

    show(limit=limit, as_json=as_json, full_numbers=full_numbers)


cli.command()(transcript)
cli.command()(recording)


@cli.command()
def mcp(
    pack: PackOption = None,
    actions: Annotated[bool, typer.Option("--actions", help="Also book visits and record requests.")] = False,
) -> None:
    """Serve the pack's tools and its documents to an MCP client, on standard input and output."""
    from app.commands.mcp import run

    run(pack, actions=actions)


def main() -> None:
    try:
        cli()
    except TrunkcallError as error:
        sys.exit(f"trunkcall: {error}")
