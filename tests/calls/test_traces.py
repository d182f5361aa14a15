from app.desk import Desk
from app.insight.calls import Listing, OneCall, list_calls, show_call
from app.records import open_records
from config.settings import Settings


async def test_a_spoken_call_leaves_its_steps_what_was_cut_off_and_its_rating(rig, tmp_path):
    settings = Settings(data_dir=tmp_path, rating=True)
    async with open_records(settings) as records:
        async with rig.call("book", listen=False, records=records) as call:
            await call.wait_into_reply(1.5)
            for words in ("What are your fees?", "Yes, please book it.", "No, thank you.", "Four."):
                await call.say(words)
                await call.caller.listen(quiet_s=3)
        desk = Desk(records.store, "asha", "IN", None, settings=settings)
        (listed,) = (await list_calls(desk, Listing())).calls
        first, second, *rest = (await show_call(desk, OneCall(call_id=listed.id))).turns
    assert first.played[-1].cut and not any(one.cut for one in second.played)
    assert list(second.steps_ms) == ["pause", "stt", "agent", "wait", "voice"] and second.at_ms > 1500
    assert [one.cause for one in rest] == ["speech", "commit", "speech", "commit", "speech"]
    assert (listed.outcome, listed.rating) == ("converted", 4) and listed.reply_ms > 0
