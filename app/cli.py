"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import os
import sys

import typer

from config.errors import TrunkcallError

cli = typer.Typer(
    help="An on-premise phone sales agent.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@cli.callback()
def _prepare() -> None:
    # The pool owns the cores; a BLAS that spins while idle would take one for itself.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def main() -> None:
    try:
        cli()
    except TrunkcallError as error:
        sys.exit(f"trunkcall: {error}")
