import pytest

from agent.agent import Agent
from config.settings import Settings
from inference.pool import Pool
from tests.agent.dialogue import Dialogue


@pytest.fixture(scope="session")
def agent():
    pool = Pool(2)
    yield Agent.load(Settings(), pool)
    pool.close()


@pytest.fixture
def call_at(agent):
    """Starts a call and takes it as far as the named question."""
    return lambda question: Dialogue.up_to(agent, question)
