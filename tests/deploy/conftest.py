import tempfile
from pathlib import Path

import pytest

from tests.support.asterisk import port_block, require


@pytest.fixture
def folder():
    """Not pytest's tmp_path: the path of a Unix socket must fit in 108 bytes."""
    with tempfile.TemporaryDirectory(prefix="stack-") as name:
        yield Path(name).resolve()


@pytest.fixture
def ports():
    """Free ports for a whole stack. The test is skipped where Asterisk cannot run."""
    for program in ("Asterisk 22", "PostgreSQL"):
        require(program)
    with port_block() as first:
        named = {name: first + step for step, name in enumerate(("sip", "ari", "http", "prometheus"), 1)}
        yield named | {"rtp": f"{first + 10}-{first + 999}"}
