import contextlib

import pytest

from app.conversations.chats import stored
from config.settings import Settings
from tests.agent.dialogue import NOW
from tests.memory.conftest import NUMBER, Talk
from tests.support.api import open_api


@pytest.fixture
def serve(tmp_path, agent):
    @contextlib.asynccontextmanager
    async def serve(**given):
        async def talk(*texts, number=NUMBER, lead=None, finish=True):
            call = await stored(agent, settings, api.server.records, number)
            talk = Talk(call, await call.open(lead or {}))
            talk.id = call._actions.record.id
            await talk.say(*texts)
            if finish:
                await call.finish()
            return talk

        settings = Settings(data_dir=tmp_path, http_port=0, **given)
        async with open_api(settings, agent, lambda: NOW) as api:
            api.talk = talk
            yield api

    return serve


@pytest.fixture
async def api(serve):
    async with serve() as api:
        yield api
