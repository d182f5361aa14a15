"""`python -m benchmarks.backup [LEADS] [postgresql]`: times the commands `backup` and `restore`."""

import os
import subprocess
import sys
import time
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.campaigns import write_leads
from tests.support.command import TRUNKCALL
from tests.support.postgres import run_postgres


def timed(name: str, variables: dict[str, str], *arguments: object) -> None:
    began = time.monotonic()
    command = [TRUNKCALL, *map(str, arguments)]
    process = subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.DEVNULL)
    watched, peak = psutil.Process(process.pid), 0
    # Sampled, since the kernel's own peak starts from this process's.
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        peak = max(peak, watched.memory_info().rss)
        time.sleep(0.1)
    _, process.returncode, used = ended
    assert process.returncode == 0
    wall_s, cpu_s = time.monotonic() - began, used.ru_utime + used.ru_stime
    print(f"{name}: {wall_s:.1f} s, {cpu_s:.1f} CPU s, peak {peak / 1e6:.0f} MB", flush=True)


def main(leads: str = "100000", database: str = "sqlite") -> None:
    with TemporaryDirectory() as name, nullcontext() if database == "sqlite" else run_postgres() as postgres:
        folder = Path(name)
        live, empty = (
            {
                "TRUNKCALL_DATA_DIR": str(folder / part),
                "TRUNKCALL_DATABASE_URL": postgres.new_database() if postgres else "",
                "TRUNKCALL_MASTER_KEY": "ab" * 32,
            }
            for part in ("live", "empty")
        )
        write_leads(folder / "leads.csv", int(leads))
        timed("import", live, "leads", "import", folder / "leads.csv", "--campaign", "big")
        timed("backup", live, "backup", file := folder / "backup")
        print(f"its size: {file.stat().st_size / 1e6:.0f} MB")
        timed("restore into nothing", empty, "restore", file)
        timed("restore over the live store", live, "restore", file)


if __name__ == "__main__":
    main(*sys.argv[1:])
