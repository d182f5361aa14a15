"""`python -m tests.support.fetch` gets models, Asterisk, SIPp and PostgreSQL, while there is a network."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from config.settings import Settings
from inference.tagger import Tagger
from speech.piper import install_voice
from tests.support.small_llm import make_model

LAUNCHERS = Path(__file__).parents[2] / "asterisk"
# Read once, on import: tests may later point the cache at a temporary folder.
CACHE_DIR = Settings().cache_dir
PACKAGES = {
    "Asterisk 22": ("sid", "asterisk"),
    "Asterisk 16": ("bullseye", "asterisk"),
    "SIPp": ("trixie", "sip-tester"),
    "PostgreSQL": ("trixie", "postgresql-17"),
}
CALLER_VOICES = tuple(f"en_US-{name}-medium" for name in ("kristin", "bryce", "john"))


def runner(program):
    """The script that runs a fetched program on its own libraries. It exists once the fetch is complete."""
    return CACHE_DIR / "debian" / "-".join(PACKAGES[program]) / "run"


def _fetch_models():
    from tests.support.rig import Rig

    Rig()  # which also renders the fixed sentences, once for all the test processes
    for voice in CALLER_VOICES:
        install_voice(voice, CACHE_DIR)


def _fetch_programs():
    environment = os.environ | {"TRUNKCALL_CACHE_DIR": str(CACHE_DIR)}
    for program, package in PACKAGES.items():
        command = [LAUNCHERS / "unpack-deb", *package]
        if subprocess.run(command, env=environment, stdout=subprocess.DEVNULL).returncode:
            if os.environ.get("CI"):
                sys.exit(f"{program} could not be fetched, and CI must not skip its tests.")
            print(f"The tests that need {program} will be skipped.", file=sys.stderr)


def main():
    with ThreadPoolExecutor() as threads:
        programs = threads.submit(_fetch_programs)
        tagger = threads.submit(Tagger, Settings().ner_model, CACHE_DIR)
        _fetch_models()
        make_model(CACHE_DIR)
        programs.result()
        tagger.result()


if __name__ == "__main__":
    main()
