import pytest

from tests.agent.dialogue import Dialogue


@pytest.fixture
def call_at(agent):
    """Starts a call and takes it as far as the named question."""
    return lambda question: Dialogue.up_to(agent, question)
