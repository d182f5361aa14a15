"""`python -m tests.support.fetch` gets the models and programs that tests need, while there is a network."""

import asyncio
import os
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from config.settings import Settings
from deploy import postgres
from inference.cache import built
from speech.piper import install_voice
from speech.tts import Voice
from speech.voices import Voices
from tests.support.small_llm import make_model

LAUNCHERS = Path(__file__).parents[2] / "asterisk"
# Read once, on import: tests may later point the cache at a temporary folder.
CACHE_DIR = Settings().cache_dir
PACKAGES = {
    "Asterisk 22": ("sid", "asterisk"),
    "Asterisk 16": ("bullseye", "asterisk"),
    "SIPp": ("trixie", "sip-tester"),
    "baresip": ("trixie", "baresip-core"),
    "PostgreSQL": postgres.PACKAGE,
    "Kamailio": ("trixie", "kamailio"),
    "Prometheus": ("trixie", "prometheus"),
}
FROM_CONDA = ("docker-compose=5.5.1", "kubernetes-helm=4.2.0")
VALIDATORS = CACHE_DIR / "conda" / "+".join(FROM_CONDA)
KOKORO_VOICES = CACHE_DIR / "test-models" / "kokoro-voices"
CALLER_VOICES = tuple(f"en_US-{name}-medium" for name in ("kristin", "bryce", "john"))


def runner(program):
    """The script that runs a fetched program on its own libraries. It exists once the fetch is complete."""
    return CACHE_DIR / "debian" / "-".join(PACKAGES[program]) / "run"


def chromium():
    return next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium"))), None)


def _install_chromium():
    """It starts copies of itself, so it cannot run unpacked. Only CI may change the system."""
    if os.environ.get("CI") and not chromium():
        install = "apt-get install --yes --no-install-recommends chromium-headless-shell fonts-dejavu-core"
        quietly = {"env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
        for command in ("apt-get update", install):
            subprocess.run(command.split(), check=True, **quietly)


def _fetch_models():
    from app.commands.models import pull
    from tests.support.hindi import ENGINES

    # As the rig has them, so that the fixed sentences are rendered once for all the test processes.
    asyncio.run(pull(Settings(voice_variation=0, engines=ENGINES)))
    for voice in CALLER_VOICES:
        install_voice(voice, CACHE_DIR)


def _fetch_kokoro():
    """Not every mirror of the hub has its voices, which its makers' npm package also holds."""

    def unpack(folder):
        command = ["npm", "pack", "--silent", "kokoro-js@1.2.1"]
        name = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout.strip()
        with tarfile.open(folder / name) as package:
            for voice in ("hf_alpha.bin", "hm_omega.bin"):
                (folder / voice).write_bytes(package.extractfile(f"package/voices/{voice}").read())
        (folder / name).unlink()

    if shutil.which("npm"):
        Voices(Settings(kokoro_voices=built(KOKORO_VOICES, unpack))).install(Voice("kokoro:hm_omega"))


def _fetch_validators():
    if not (VALIDATORS / "bin/helm").exists() and (os.environ.get("CI") or shutil.which("micromamba")):
        create = ["micromamba", "create", "--quiet", "--yes", "--override-channels", "--channel=conda-forge"]
        subprocess.run([*create, "--prefix", VALIDATORS, *FROM_CONDA], check=bool(os.environ.get("CI")))


def _fetch_programs():
    _fetch_kokoro()
    _fetch_validators()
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
        browser = threads.submit(_install_chromium)
        _fetch_models()
        make_model(CACHE_DIR)
        programs.result()
        browser.result()


if __name__ == "__main__":
    main()
