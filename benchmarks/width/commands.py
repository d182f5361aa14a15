"""Times each command as a user runs it."""

import asyncio
import os
import shlex
import subprocess
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import Path
from typing import Any

from typer.main import get_command

from app.cli import cli
from benchmarks.width.meter import Cost, metered
from config.settings import Settings
from tests.support.command import TRUNKCALL
from tests.support.scripted_llm import scripted_llm

# In this order, as some need what others leave. Any other command follows, with no arguments.
_LINES = (
    "leads check leads.csv",
    "leads import leads.csv --campaign listed",
    "dnc import blocks.csv",
    "dnc add 9500000001",
    "dnc check 9500000001",
    "dnc export blocked.csv",
    "campaign create autumn",
    "campaign rehearse few",
    "campaign start few --live",
    "campaign call few 9710000001",
    "campaign start listed --live",
    *(f"campaign {action} listed" for action in ("pause", "resume", "stop")),
    "campaign report spring",
    "campaign report spring --show leads --out report.csv",
    "campaign history 9600000001",
    "knowledge add handbook.pdf",
    "knowledge add lockers.md",
    "knowledge search 'Can I pledge coins?'",
    "knowledge remove lockers.md",
    "chat --json < turns.txt",
    "transcribe speech.wav",
    "transcript {call_id}",
    "recording {call_id} call.wav",
    "people consent {user_id} general finance",
    "people remember {user_id} 'Keeps two cats'",
    "people profile {user_id} name=Priya",
    "people code {user_id} < code.txt",
    "people recall {user_id} pets",
    "people show {user_id}",
    "people export {user_id}",
    "people delete {user_id} {memory_id}",
    "tokens create --role manager",
    "tokens revoke {token_id}",
    "people forget {user_id} --yes",
    "experiments roll-out invitation 5",
    "experiments results invitation",
    "pack approve --language ta",
    "pack new copy",
    "pack translate copy --language as --only lines",
    "backup saved.backup",
    "restore saved.backup",
)
# Their job is to read all of a file, a table or the documents.
GROWING = ("leads", "dnc import", "dnc export", "campaign rehearse", "campaign report", "campaign audit")
GROWING += (
    "knowledge add",
    "knowledge search",
    "chat",
    "mcp",
    "serve",
    "transcribe",
    "keys",
    "audit",
    "sweep",
)
GROWING += ("backup", "restore")
# They read only a pack or the models, so they are run once.
UNSIZED = (
    "demo",
    "campaign demo",
    "doctor",
    "languages",
    "pack new",
    "pack check",
    "pack test",
    "pack tools",
)
UNSIZED += ("pack translate", "models pull")
# They go on until they are stopped, or for the length of a call.
_TIMED_UNTIL = {"serve": '"ready"', "demo": "Ready in"}


def every_command(group: Any, path: str = "") -> dict[str, Any]:
    found = {}
    for name, command in group.commands.items():
        is_group = hasattr(command, "commands")
        found |= every_command(command, f"{path}{name} ") if is_group else {path + name: command}
    return found


def command_lines() -> list[str]:
    commands = every_command(get_command(cli))
    others = [name for name in commands if not any(line.startswith(f"{name} ") for line in _LINES)]
    for name in others:
        if any(one.required for one in commands[name].params):
            raise LookupError(f"`{name}` needs arguments: give it a line in {__file__}.")
    return [*_LINES, *others]


async def time_commands(
    settings: Settings, ids: Mapping[str, str], is_wanted: Callable[[str], bool]
) -> AsyncIterator[tuple[str, Cost]]:
    ours = settings.model_dump(include={"data_dir", "policy", "caller_id", "voice_variation"})
    ours |= {"sip_port": 0, "http_port": 0, "languages": ",".join(settings.languages)}
    async with scripted_llm() as llm:
        translating = {"translator": "llm", "llm_url": llm.url, "llm_model": "scripted"}
        for line in filter(is_wanted, command_lines()):
            given = ours | (translating if line.startswith("pack translate") else {})
            variables = {f"TRUNKCALL_{name.upper()}": str(value) for name, value in given.items()}
            yield (
                line,
                await asyncio.to_thread(_time, line.format(**ids), settings.data_dir.parent, variables),
            )


def _time(line: str, folder: Path, variables: Mapping[str, str]) -> Cost:
    options = {"cwd": folder, "env": os.environ | variables, "shell": True, "text": True}
    options |= {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    last, until = "", _TIMED_UNTIL.get(line)
    with metered() as cost, subprocess.Popen(f"exec {shlex.quote(TRUNKCALL)} {line}", **options) as process:
        for last in process.stdout:
            if until and until in last:
                process.kill()
                return cost
    cost.refusal = last.strip() if process.returncode else ""
    return cost
