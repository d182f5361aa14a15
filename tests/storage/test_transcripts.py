from datetime import timedelta

from app.sweeping import sweep
from config.settings import Settings
from storage import calls, transcripts
from storage.erasure import erase
from storage.store import open_store
from storage.transcripts import Utterance
from tests.agent.dialogue import NOW
from tests.storage.sample import PHONE

SAID = [Utterance("bot", "Hello."), Utterance("caller", "मैं [NAME] हूँ")]


async def test_both_come_back_whole_and_go_on_their_day_or_with_their_person(tmp_path, database_url):
    async with open_store(Settings(data_dir=tmp_path, database_url=database_url), lambda: NOW) as store:
        async with store.database.write() as connection:
            for call, began in (("old", NOW - timedelta(days=31)), ("new", NOW - timedelta(days=29))):
                row = calls.Call(call, "phone", "gold_loan", "1", began)
                person = await calls.find_or_add_call(connection, store.keyring, row, PHONE, began)
                await transcripts.add_transcript(connection, person, call, SAID, began)
                for part, audio in ((1, b"cd"), (0, b"ab")):
                    await transcripts.add_recording(connection, person, call, part, audio, began)

        async def held():
            long_ago = NOW - timedelta(days=10)
            async with store.database.read() as connection:
                recorded = await transcripts.recorded_calls(connection, person, long_ago)
                audio = {
                    one: await transcripts.recording_of(connection, person, one, long_ago) for one in recorded
                }
                return await transcripts.transcripts_of(connection, person, long_ago), audio

        await sweep(store, "asha")
        assert await held() == ({"new": SAID}, {"new": b"abcd"})
        await erase(store, PHONE, "asha")
        assert await held() == ({}, {})
