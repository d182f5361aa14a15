import pytest

from agent.effects import OptOut
from app.records import open_records
from config.settings import Settings
from tests.storage.sample import PHONE, start, trunkcall


@pytest.fixture
async def settings(tmp_path):
    settings = Settings(data_dir=tmp_path)
    async with open_records(settings) as records:
        for number in (PHONE, "+14155552671", "100"):
            await (await start(records, number)).run([OptOut()])
    return settings


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["098765-43210"], "blocked"),
        (["(415) 555-2671", "--region", "us"], "blocked"),
        (["100"], "blocked"),
        (["+91 98765 43211"], "clear"),
    ],
)
def test_the_answer_is_one_word(settings, arguments, answer):
    result = trunkcall(settings, "dnc", "check", *arguments)
    assert (result.returncode, result.stdout, result.stderr) == (0, f"{answer}\n", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["987654321"], "not a valid phone number"),
        (["anonymous"], "not a valid phone number"),
        ([PHONE, "--region", "India"], "not a region"),
    ],
)
def test_what_is_no_number_is_never_clear(settings, arguments, message):
    result = trunkcall(settings, "dnc", "check", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr
