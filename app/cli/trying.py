"""The arguments of `trunkcall demo`, `chat`, `transcribe` and `languages`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import LlmOption, PackOption


def demo(
    out: Annotated[Path, typer.Option(help="Where to save the recording.")] = Path("demo.wav"),
    pack: PackOption = None,
    language: Annotated[str | None, typer.Option(help="The call's language, such as hi.")] = None,
) -> None:
    """Watch a simulated customer ring the bot."""
    from app.commands.demo import run

    run(out, pack, language)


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
