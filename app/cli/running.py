"""The arguments of `trunkcall serve`, `console`, `doctor` and `mcp`."""

from typing import Annotated

import typer

from app.cli.options import LlmOption, PackOption


def serve(pack: PackOption = None, llm: LlmOption = None) -> None:
    """Answer calls over SIP and from Asterisk, and dial live campaigns if there is a trunk."""
    from app.commands.serve import run

    run(pack, llm)


def console() -> None:
    """Print a link that signs you in to the running server's console, as an admin."""
    from app.commands.console import run

    run()


def doctor(pack: PackOption = None) -> None:
    """Check the pack, models, database, ports and Asterisk."""
    from app.commands.doctor import run

    run(pack)


def mcp(
    pack: PackOption = None,
    actions: Annotated[bool, typer.Option("--actions", help="Also book visits and record requests.")] = False,
) -> None:
    """Serve the pack's tools and its documents to an MCP client, on standard input and output."""
    from app.commands.mcp import run

    run(pack, actions=actions)
