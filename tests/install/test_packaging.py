"""What a wheel holds, and the list of licences. `make install-check` installs a wheel and runs it."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

from config.engines import load_orders
from config.pack.document import Document
from config.pack.loading import BUNDLED
from config.settings import Settings
from tests.support.server import trunkcall

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LISTED = set(re.findall(r"`([^`]+)`", (ROOT / "docs" / "licences.md").read_text()))


def test_the_wheel_holds_every_file_of_every_package_and_no_other(tmp_path):
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"benchmarks", "deploy", "tests"}
    for name in packages:
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    ours = {str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    (stale := tmp_path / "app" / "__pycache__").mkdir()
    (stale / "bot.pyc").touch()
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
    with ZipFile(*tmp_path.glob("dist/*.whl")) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == ours


def test_the_command_gives_its_version(tmp_path):
    assert trunkcall(tmp_path, "--version").stdout == f"trunkcall {PROJECT['version']}\n"


def test_every_dependency_has_its_licence_listed():
    extras = [one for extra in PROJECT["optional-dependencies"].values() for one in extra]
    names = {re.match(r"[\w-]+", one)[0] for one in PROJECT["dependencies"] + extras}
    assert names - LISTED - {"trunkcall"} == set()


def test_every_default_model_has_its_licence_listed():
    settings = Settings()
    names = [name for order in load_orders(settings).values() for name in order.stt + order.tts]
    for path in BUNDLED.rglob("customer.yaml"):
        voice = Document(path).data["voice"]
        names += [voice] if isinstance(voice, str) else voice
    models = {
        "/".join(name.split(":")[-1].split("/")[:2]) for name in names if not name.startswith("espeak:")
    }
    models |= {settings.embedder, settings.search_embedder, settings.reranker, settings.ner_model}
    assert (models | {settings.kokoro_model}) - LISTED == set()
