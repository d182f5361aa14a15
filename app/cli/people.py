"""The arguments of `trunkcall people`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import JsonOption, RegionOption

people = typer.Typer(help="See, export, change and erase what is held on a person.", no_args_is_help=True)

Who = Annotated[str, typer.Argument(metavar="NUMBER", help="A phone number, or a person's id.")]
FullNumbers = Annotated[bool, typer.Option("--full-numbers", help="Do not mask numbers. This is audited.")]
Domains = Annotated[
    list[str], typer.Argument(metavar="DOMAIN...", help="general, finance, health, children or suggestions.")
]


@people.command()
def show(
    who: Who, full_numbers: FullNumbers = False, as_json: JsonOption = False, region: RegionOption = "IN"
) -> None:
    """Show a person's profile, consents and memories."""
    from app.commands.people import known, run

    run(known.show, region, as_json, user_id=who, full_numbers=full_numbers)


@people.command()
def export(
    who: Who,
    out: Annotated[Path | None, typer.Option(help="Save it to this file, which only you can read.")] = None,
    full_numbers: FullNumbers = False,
    _: Annotated[bool, typer.Option("--json", hidden=True)] = False,
    region: RegionOption = "IN",
) -> None:
    """Print everything that is held on a person, as JSON."""
    from app.commands.people import export_to

    export_to(out, region, user_id=who, full_numbers=full_numbers)


@people.command()
def delete(who: Who, memory_id: str, as_json: JsonOption = False, region: RegionOption = "IN") -> None:
    """Delete one memory."""
    from app.commands.people import changes, run

    run(changes.delete_memory, region, as_json, user_id=who, memory_id=memory_id)


@people.command()
def forget(
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: JsonOption = False,
    region: RegionOption = "IN",
) -> None:
    """Erase a person and block their number, for good."""
    from app.commands.people import changes, run

    if not yes:
        typer.confirm("Erase them and block the number for good? (--yes skips this)", abort=True, err=True)
    run(changes.forget, region, as_json, user_id=who)


@people.command()
def consent(
    who: Who,
    domains: Domains,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="And delete what rested on it.")] = False,
    evidence: Annotated[str | None, typer.Option(help="Which form asked. It must name nobody.")] = None,
    as_json: JsonOption = False,
    region: RegionOption = "IN",
) -> None:
    """Record that a person gave consent, or withdrew it."""
    from app.commands.people import changes, run

    answer = {"domains": domains, "granted": not withdraw, "evidence": evidence}
    run(changes.record_consent, region, as_json, user_id=who, **answer)


@people.command()
def profile(
    who: Who,
    fields: Annotated[
        list[str],
        typer.Argument(
            metavar="FIELD=VALUE...",
            help="name, zone, proactivity; and with commas: languages, style, interests, avoid, muted. "
            "An empty value clears the field.",
        ),
    ],
    as_json: JsonOption = False,
    region: RegionOption = "IN",
) -> None:
    """Change a person's profile."""
    from app.commands.people import changes, profile_fields, run

    run(changes.change_profile, region, as_json, user_id=who, **profile_fields(fields))


@people.command()
def code(who: Who, as_json: JsonOption = False, region: RegionOption = "IN") -> None:
    """Set a person's recall code, which is read from the terminal or standard input."""
    from app.commands.people import changes, read_code, run

    run(changes.set_code, region, as_json, user_id=who, code=read_code())


@people.command()
def remember(
    who: Who,
    text: str,
    kind: Annotated[str, typer.Option(help="episodic, semantic, procedural or summary.")] = "semantic",
    domain: Annotated[str, typer.Option(help="general, finance, health or children.")] = "general",
    topic: Annotated[str | None, typer.Option(help="It replaces any memory on this topic.")] = None,
    language: Annotated[str, typer.Option(help="The text's language, such as hi.")] = "en",
    as_json: JsonOption = False,
    region: RegionOption = "IN",
) -> None:
    """Write a memory, if the person has consented to its domain."""
    from app.commands.people import write

    entry = {"text": text, "kind": kind, "domain": domain, "topic": topic}
    write(region, as_json, user_id=who, entries=[entry], language=language)


@people.command()
def recall(
    who: Who,
    query: str,
    k: Annotated[int, typer.Option("-k", "--limit", help="How many memories, and how many summaries.")] = 3,
    as_json: JsonOption = False,
    region: RegionOption = "IN",
) -> None:
    """List the memories and call summaries that bear most on a query."""
    from app.commands.people import retrieval, run

    namespaces = ["personal_memory", "conversation_summaries"]
    run(retrieval.retrieve, region, as_json, user_id=who, query=query, namespaces=namespaces, k=k)
