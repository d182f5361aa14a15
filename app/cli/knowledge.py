"""The arguments of `trunkcall knowledge`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import PackOption

knowledge = typer.Typer(help="The documents that the bot answers from.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


@knowledge.command("add")
def add(
    files: Annotated[
        list[Path], typer.Argument(help="YAML FAQs, Markdown, text, HTML, DOCX or PDF, or folders.")
    ],
    pack: PackOption = None,
    title: Annotated[str | None, typer.Option(help="What the bot calls it aloud.")] = None,
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="By default today.")] = None,
    expires: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The last day it is used.")
    ] = None,
    stage: Annotated[list[str] | None, typer.Option(help="Use it only in this stage of a call.")] = None,
    sensitivity: Annotated[
        str | None, typer.Option(help="public, or internal: never told to a caller.")
    ] = None,
) -> None:
    """Add documents, each in place of any of the same file name. If one cannot be read, none is added."""
    from app.commands.knowledge_add import run

    labels = {"title": title, "date": date, "expires": expires, "stage": stage, "sensitivity": sensitivity}
    run(files, pack, {name: value for name, value in labels.items() if value})


@knowledge.command("list")
def list_documents(pack: PackOption = None, as_json: AsJson = False) -> None:
    """List the documents."""
    from app.commands.knowledge import show

    show(pack, as_json=as_json)


@knowledge.command("remove")
def remove(name: str, pack: PackOption = None) -> None:
    """Remove a document, by the name that `list` gives."""
    from app.commands.knowledge import remove

    remove(name, pack)


@knowledge.command("search")
def search(
    question: Annotated[str, typer.Argument(help="With -, one a line from standard input.")],
    pack: PackOption = None,
    limit: Annotated[int, typer.Option("--limit", "-k", min=1, max=10)] = 3,
    stage: Annotated[str | None, typer.Option(help="Search as in this stage of a call.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also internal and expired documents.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show what the bot would answer from."""
    from app.commands.knowledge_search import run

    run(question, pack, limit=limit, stage=stage, everything=everything, as_json=as_json)


@knowledge.command("gaps")
def gaps(pack: PackOption = None, as_json: AsJson = False) -> None:
    """Count the questions of the last 30 days that had no answer."""
    from app.commands.knowledge import gaps

    gaps(pack, as_json=as_json)
