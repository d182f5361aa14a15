"""`python -m tests.support.fetch` gets Asterisk and SIPp, before the tests lose the network."""

import os
import subprocess
import sys
from pathlib import Path

from config.settings import Settings

LAUNCHERS = Path(__file__).parents[2] / "asterisk"
# Read once, on import: tests may later point the cache at a temporary folder.
CACHE_DIR = Settings().cache_dir
PACKAGES = {
    "Asterisk 22": ("sid", "asterisk"),
    "Asterisk 16": ("bullseye", "asterisk"),
    "SIPp": ("trixie", "sip-tester"),
}


def runner(program):
    """The script that runs a fetched program on its own libraries. It exists once the fetch is complete."""
    return CACHE_DIR / "debian" / "-".join(PACKAGES[program]) / "run"


def main():
    environment = os.environ | {"TRUNKCALL_CACHE_DIR": str(CACHE_DIR)}
    for program, package in PACKAGES.items():
        command = [LAUNCHERS / "unpack-deb", *package]
        if subprocess.run(command, env=environment, stdout=subprocess.DEVNULL).returncode:
            if os.environ.get("CI"):
                sys.exit(f"{program} could not be fetched, and CI must not skip its tests.")
            print(f"The tests that need {program} will be skipped.", file=sys.stderr)


if __name__ == "__main__":
    main()
