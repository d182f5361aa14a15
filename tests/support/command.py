"""Runs `trunkcall` to its end, in a process of its own."""

import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

TRUNKCALL = str(Path(sys.executable).with_name("trunkcall"))
LONGEST_S = 280
# Importing these is half of a command's time. Our own modules are left out, so each command imports its own.
_LIBRARIES = [
    *("aiohttp", "alembic.command", "bs4", "chromadb", "langgraph.graph", "onnxruntime", "pydantic_settings"),
    *("pytest", "rich.table", "sqlalchemy.ext.asyncio", "structlog", "typer"),
]
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(_LIBRARIES)


def run_command(arguments, folder, variables, typed=""):
    """It is forked from one that has the libraries, unless a variable is given that they may have read."""
    command, environment = [TRUNKCALL, *map(str, arguments)], os.environ | variables
    if not all(name.startswith("TRUNKCALL_") or name == "TZ" for name in variables):
        return subprocess.run(
            command,
            env=environment,
            cwd=folder,
            input=typed,
            capture_output=True,
            text=True,
            timeout=LONGEST_S,
        )
    with TemporaryDirectory() as scratch:
        streams = [Path(scratch, name) for name in ("in", "out", "error")]
        streams[0].write_text(typed)
        (process := _FORKS.Process(target=_run, args=(command, folder, environment, streams))).start()
        try:
            process.join(LONGEST_S)
        finally:
            process.kill()
        return subprocess.CompletedProcess(command, process.exitcode, *map(Path.read_text, streams[1:]))


def _run(command, folder, environment, streams):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
    sys.argv, sys.stdin = command, open(0)  # noqa: SIM115 - until the process ends

    from app.cli import main

    main()
