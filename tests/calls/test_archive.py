"""Spoken calls with transcripts and recordings on, against a real database."""

import asyncio
import contextlib
import json
import re
import time
import wave
from datetime import timedelta

import numpy as np

from app.commands.archive import save_recording, show_transcript
from app.logs import configure_logging
from app.records import open_records
from config.settings import Settings
from speech.audio import RATE_HZ, to_samples
from storage import audit
from storage.gaps import count_gaps
from storage.transcripts import person_on, recording_of, transcripts_of
from telephony.rtp.g711 import PCMU
from tests.calls.test_memory import hear_out
from tests.calls.test_pickup import INVITATION
from tests.support.answering import answered, beep

PLANTED = {
    "My name is Jennifer Robinson.": ["jennifer", "robinson"],
    "My account number is five zero one seven, two six three nine, four eight two two.": ["5017", "2639"],
    "The O T P is seven three nine, four one six.": ["739416", "739"],
    "My email is walter dot parker at gmail dot com.": ["walter", "parker"],
    "Can Rebecca Thomas sponsor a football team on nine eight four five one, two six seven three nine?": [
        "rebecca",
        "98451",
    ],
}


@contextlib.asynccontextmanager
async def kept(folder, **settings):
    """Then `records.kept` is the transcript and the two channels of its one call."""
    settings = Settings(data_dir=folder, **{"transcripts": True, "recordings": True} | settings)
    async with open_records(settings) as records:
        yield records
        await records.catch_up()
        records.kept = await read(records, records.store.clock())


async def read(records, now):
    [call], store = await records.recent(1), records.store
    async with store.database.read() as connection:
        if not (person := await person_on(connection, store.keyring, call.id)):
            return None
        said = (await transcripts_of(connection, person, now)).get(call.id, [])
        audio = PCMU.decode(await recording_of(connection, person, call.id, now))
    return said, *(side.tobytes() for side in np.frombuffer(audio, np.int16).reshape(-1, 2).T)


def loudest(pcm):
    return np.abs(to_samples(pcm)).max(initial=0)


async def test_a_call_full_of_identifiers_leaves_none_on_disk(rig, tmp_path, monkeypatch, capsys):
    data, began = tmp_path / "data", time.time()
    configure_logging("debug", data / "log")
    async with kept(data) as records:
        async with rig.call("lender", records=records) as call:
            for words in PLANTED:
                await call.answer(words)
        await records.catch_up()
        store, [summary] = records.store, await records.recent(1)
        async with store.database.read() as connection:
            gaps = await count_gaps(connection, store.keyring, "gold_loan", store.clock().date())
        assert await read(records, store.clock() + timedelta(days=30)) == ([], b"", b"")
        # Before the database is closed, while its log of writes is there too.
        files = [*data.rglob("*"), *rig.settings.cache_dir.rglob("*")]
        written = [one.read_bytes() for one in files if one.is_file() and one.stat().st_mtime >= began - 1]
    configure_logging("warning")

    heard = " ".join(state.said for turn in call.turns if (state := turn.state)).lower()
    secrets = [secret for secrets in PLANTED.values() for secret in secrets]
    assert [secret for secret in secrets if secret not in re.sub(r"[ ,.-]", "", heard)] == []
    # Short ones would turn up in a ciphertext by chance, so the whole of each turn is looked for too.
    sought = [one for one in secrets if len(one) > 5] + ["501726394822", "9845126739", "9876543210"]
    sought += [turn.state.said.lower() for turn in call.turns if turn.state.said]
    assert [one for one in sought for content in written if one.encode() in content.lower()] == []

    said, callers, bots = records.kept
    assert not any(callers[at : at + 64] in content for content in written for at in loud_places(callers))
    text = " ".join([*(one.text for one in said), *gaps]).lower()
    assert [secret for secret in secrets if secret in re.sub(r"[ ,.-]", "", text)] == []
    assert {"[name]", "[account]", "[otp]", "[email]", "[phone]"} <= set(re.findall(r"\[\w+\]", text))
    assert any("[NAME] sponsor" in gap for gap in gaps)
    assert "my name is" in await rig.transcribe(callers[: 16 * RATE_HZ])
    assert "gold loan" in await rig.transcribe(bots[: 8 * RATE_HZ])

    monkeypatch.setenv("TRUNKCALL_DATA_DIR", str(data))
    await asyncio.to_thread(show_transcript, summary.id, as_json=True)
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [vars(one) for one in said]
    await asyncio.to_thread(save_recording, summary.id, tmp_path / "call.wav")
    with wave.open(str(tmp_path / "call.wav")) as saved:
        assert (saved.getnchannels(), saved.getnframes()) == (2, len(callers) // 2)
    async with open_records(Settings()) as records:
        actions = [entry.action for entry in await audit.entries(records.store)]
    assert actions[-2:] == ["transcript read", "recording read"]


def loud_places(pcm):
    return 2 * np.flatnonzero(np.abs(to_samples(pcm)) > 0.2)[::2000]


async def test_nothing_is_kept_or_announced_by_default(rig, tmp_path):
    async with (
        kept(tmp_path, transcripts=False, recordings=False) as records,
        rig.call(records=records) as call,
    ):
        assert call.lines == ["opening", "ask_interest"]
    assert records.kept == ([], b"", b"")


async def test_nothing_is_kept_if_the_notice_was_not_heard(rig, tmp_path):
    async with kept(tmp_path) as records, rig.call(records=records, listen=False) as call:
        await call.wait_into_reply(1)
    assert records.kept == ([], b"", b"") and "recorded" in call.lines


async def test_a_recall_code_is_in_neither(rig, tmp_path):
    async with kept(tmp_path) as records, rig.call("book", records=records, listen=False) as call:
        began = time.monotonic()
        await call.caller.listen()
        await hear_out(call, "Yes, please book it.")
        await hear_out(call, "Yes, please do.")
        asked_at = 2 * round((time.monotonic() - began) * RATE_HZ)
        assert (await hear_out(call, "Four, seven, one, nine."))[0] == "remembered"
    said, callers, _ = records.kept
    assert [one.text for one in said if one.speaker == "caller"][-1] == "Yes, please do."
    assert loudest(callers[:asked_at]) > 0.1 > 10 * loudest(callers[asked_at:])


async def test_forget_me_leaves_neither(rig, tmp_path):
    async with kept(tmp_path) as records, rig.call(records=records) as call:
        await call.say("Please delete all my data.")
    assert records.kept is None


async def test_a_machine_is_not_recorded_nor_a_screener_before_the_person(rig, tmp_path):
    async with kept(tmp_path / "machine") as records, answered(rig, records=records) as call:
        await call.play("Hello?", 6, INVITATION, beep(), 1)
    assert call.talk.answered_by == "voicemail" and records.kept == ([], b"", b"")

    async with kept(tmp_path / "screener") as records, answered(rig, records=records) as call:
        await call.play("Please say your name and why you are calling.")
        await call.caller.listen()
        await call.play(2, "Hello?")
        await call.caller.listen()
        await call.answer("Yes, this is Priya.")
    said, callers, _ = records.kept
    assert [one.text for one in said if one.speaker == "caller"] == ["Yes, this is [NAME]."]
    assert "recorded" in said[0].text and "[NAME]" in said[0].text
    assert "calling" not in await rig.transcribe(callers)
