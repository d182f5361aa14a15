"""The bot asks whether to stop calling, and only an answer keeps the number off the block list."""

import pytest

from app.records import open_records
from config.settings import Settings

DOUBTFUL = "What documents do I need to make them stop calling about the old papers?"


@pytest.mark.parametrize(
    ("then", "is_blocked"),
    [("hangs up at once", True), ("hangs up", True), ("is silent", True), ("says no", False)],
)
async def test_only_an_answer_settles_it(rig, tmp_path, then, is_blocked):
    async with open_records(Settings(data_dir=tmp_path)) as records:
        async with rig.call("amount", records=records) as call:
            await call.say(DOUBTFUL)
            if then != "hangs up at once":
                await call.caller.listen()
                assert call.lines == ["ask_stop"]
            if then == "says no":
                await call.say("No, please go on.")
            while then == "is silent" and not call.caller.hung_up:
                await call.caller.listen()
        assert await records.is_blocked("+919876543210") == is_blocked
