"""Installs the peer in an environment of its own, while there is still a network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.fetch import CACHE_DIR

PEER_PYTHON = CACHE_DIR / "peer" / "bin" / "python"


def main() -> None:
    folder, pins = PEER_PYTHON.parents[1], Path(__file__).with_name("peer-requirements.txt")
    stamp = folder / pins.name
    if stamp.exists() and stamp.read_text() == pins.read_text():
        return
    python = os.environ.get("PEER_PYTHON", "python3.12")
    if not shutil.which(python) or subprocess.run([python, "-m", "venv", "--clear", folder]).returncode:
        print("The peer needs Python 3.12, so it will not run: set PEER_PYTHON.", file=sys.stderr)
        return
    subprocess.run([PEER_PYTHON, "-m", "pip", "install", "--quiet", "-r", pins], check=True)
    shutil.copyfile(pins, stamp)


if __name__ == "__main__":
    main()
