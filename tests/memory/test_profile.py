from datetime import datetime
from zoneinfo import ZoneInfo

from storage import audit, profiles
from storage.people import find
from tests.memory.conftest import ENROL, NUMBER


async def change(phone, **fields):
    async with phone.records() as records, records.store.database.write() as connection:
        person = await find(connection, records.store.keyring, NUMBER)
        await profiles.change(connection, records.store, person, fields, "test")
        return await profiles.versions(connection, person)


async def test_a_change_is_confirmed_versioned_audited_and_lasts(enrolled):
    async with enrolled.ring("4712") as talk:
        assert (await talk.say("Could you speak more slowly?"))[0] == "style_slower"
        assert all(sentence.slow for sentence in talk.turns[0].sentences)
        assert (await talk.say("You can call me Meera.")) == ["named", "ask_check"]
    assert [one.number for one in await change(enrolled)][-1] == 1
    assert len(await change(enrolled)) > 1
    async with enrolled.records() as records:
        assert "profile changed" in [entry.action for entry in await audit.entries(records.store)]
    async with enrolled.ring() as talk:
        assert not talk.turns[0].sentences[0].slow
        await talk.say("4712")
        assert talk.reply.startswith("Welcome back, Meera.") and talk.turns[0].sentences[0].slow
        await talk.say("Forget my name.")
    assert not any(one.profile.name for one in await change(enrolled))


async def test_a_style_changes_the_call_at_once_and_is_kept_only_with_consent(phone):
    talk = await phone.call("Please keep it short.", "Yes.", "3 lakh.", "18%.", "Yes.")
    assert talk.lines[0] == "saving" and "Who is your gold loan with" not in talk.heard
    assert (await phone.call("Please be more formal.", "Yes.")).reply.startswith("May I ask which lender")
    assert not (await phone.on_file()).profile.style
    await phone.call("Please be more formal.", *ENROL)
    assert (await phone.on_file()).profile.style == {"formal"}
    await phone.call("4712", "No need to be so formal.")
    assert not (await phone.on_file()).profile.style


async def test_call_backs_are_in_the_callers_zone(enrolled):
    await change(enrolled, zone="Asia/Dubai")
    talk = await enrolled.call("4712", "Call me tomorrow at 5 pm.")
    assert talk.turns[0].effects[0].at == datetime(2027, 1, 6, 17, tzinfo=ZoneInfo("Asia/Dubai"))
    assert "5 pm" in talk.reply


async def test_a_call_back_request_is_not_taken_for_a_name(enrolled):
    for words in ("You can call me tomorrow.", "You can call me later.", "You can call me back."):
        assert (await enrolled.call("4712", words)).state.caller.profile.name is None
