import gc
import os

import pytest
from typer.testing import CliRunner

from app.cli import cli
from config.settings import Settings
from tests.campaigns.office import open_office


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(data_dir=tmp_path / "data", database_url=database_url)


@pytest.fixture
async def office(settings):
    async with open_office(settings) as office:
        yield office


@pytest.fixture
def run(tmp_path, monkeypatch):
    """In this process, as starting one for each command would take most of the time."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRUNKCALL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(os, "nice", lambda _: 0)
    monkeypatch.setattr(gc, "set_threshold", lambda _: None)
    monkeypatch.setattr("app.terminal.configure_logging", lambda _: None)

    def run(*arguments, status=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
