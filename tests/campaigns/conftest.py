import pytest

from config.settings import Settings
from tests.campaigns.office import open_office


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(data_dir=tmp_path / "data", database_url=database_url)


@pytest.fixture
async def office(settings):
    async with open_office(settings) as office:
        yield office
