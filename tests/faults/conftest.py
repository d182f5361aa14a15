import json
import subprocess
import sys

import pytest

from tests.campaigns.conftest import settings  # noqa: F401
from tests.storage.sample import ROOT


@pytest.fixture(scope="session")
def child():
    """Runs a function of `tests.faults.work` in a new process. Returns its exit status."""
    command, pipe = [sys.executable, "-m", "tests.faults.work"], subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True, bufsize=1) as parent:

        def run(work, settings, **more):
            url = settings.database_url and settings.database_url.get_secret_value()
            key = settings.master_key and settings.master_key.get_secret_value()
            place = {"data_dir": str(settings.data_dir), "database_url": url, "master_key": key}
            print(json.dumps({"work": work, "place": place, **more}), file=parent.stdin)
            return int(parent.stdout.readline())

        yield run
