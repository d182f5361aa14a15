import pytest

from language.table import load_table


@pytest.fixture(scope="session")
def en():
    return load_table("en")
