"""Each language's engines: the order, the fall-through, and the adapters."""

import contextlib
import json
from pathlib import Path

import numpy as np
import pytest
import yaml

from app.commands.languages import rows
from app.speech import SpeechLoader
from config.engines import load_orders
from config.errors import TrunkcallError
from config.settings import Settings, load_settings
from inference.pool import Pool
from language.registry import languages
from speech.audio import FRAME_BYTES, seconds, to_samples
from speech.sherpa import SherpaRecognizer
from speech.tts import Voice
from speech.voices import Voices
from telephony.customer import utter
from tests.support import small_speech
from tests.support.server import trunkcall
from tests.support.switchboard import tone

SOUND = to_samples(tone(700, 0.5))


@pytest.fixture
def load(tmp_path):
    """Loads Hindi with these engines, into an empty cache."""

    async def load(order, *, retry=False, **settings):
        (path := tmp_path / "engines.yaml").write_text(yaml.dump({"hi": order}))
        with contextlib.closing(Pool(1)) as pool:
            loader = SpeechLoader(Settings(engines=path, cache_dir=tmp_path, **settings), pool, retry=retry)
            return await loader.load("hi"), loader.voices

    return load


def test_all_languages_have_an_order_and_the_docs_show_it():
    assert load_orders(Settings()).keys() == languages().keys()
    docs = (Path(__file__).parents[2] / "docs" / "languages.md").read_text().replace("\\*", "*")
    table = "\n".join(f"| {' | '.join(row.cells())} |" for row in rows(Settings()))
    assert table in docs


def test_the_command_lists_the_languages(tmp_path):
    listed = [json.loads(line) for line in trunkcall(tmp_path, "languages", "--json").stdout.splitlines()]
    packs = {row["code"]: row["pack"] for row in listed}
    assert (len(packs), packs["hi"], packs["sat"]) == (23, "complete", "none")
    assert [row["code"] for row in listed if row["real_call"]] == ["en", "hi"]


def test_the_old_settings_still_choose_the_english_engines():
    order = load_orders(Settings(stt_model="/models/tuned", voice="en_GB-cori-high"))["en"]
    assert (order.stt[0], order.tts[0]) == ("whisper:/models/tuned", "piper:en_GB-cori-high")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("hi: {tts: [festival:hi]}", "ENGINE:MODEL"),
        ("hindi: {tts: [espeak:hi]}", "code"),
        ("hi: {script: Hindi}", "script"),
    ],
)
def test_a_faulty_order_is_reported_with_its_line(tmp_path, text, advice):
    (path := tmp_path / "engines.yaml").write_text(text)
    with pytest.raises(TrunkcallError, match=f"engines.yaml.*1.*{advice}"):
        load_orders(Settings(engines=path))


def test_numbers_need_a_language_each(monkeypatch):
    monkeypatch.setenv("TRUNKCALL_NUMBER_LANGUAGES", "+911140001234=hi, 200=en")
    assert load_settings().number_languages == {"+911140001234": "hi", "200": "en"}
    monkeypatch.setenv("TRUNKCALL_NUMBER_LANGUAGES", "200")
    with pytest.raises(TrunkcallError, match="NUMBER_LANGUAGES"):
        load_settings()


async def test_what_the_hub_lacks_is_passed_over_and_not_asked_for_again(load, tmp_path, hub):
    ours = f"sherpa:{small_speech.nemo_ctc(tmp_path)}"
    order = {"stt": ["whisper:nobody/nothing", ours], "tts": ["piper:hi_IN-nobody-medium", "espeak:hi"]}
    for retry, downloads in ((False, 2), (False, 2), (True, 4)):
        speech, _ = await load(order, retry=retry)
        assert (speech.got.stt, speech.voice.name, len(hub.asked)) == ((ours,), "espeak:hi", downloads)
        assert "Passed over piper:hi_IN-nobody-medium" in speech.report()


async def test_a_language_with_no_engine_left_says_why(load):
    with pytest.raises(TrunkcallError, match="TRUNKCALL_STT_URL"):
        await load({"stt": ["server:large"], "tts": ["espeak:hi"]})


@pytest.mark.parametrize("make", [small_speech.nemo_ctc, small_speech.streaming_transducer])
def test_sherpa_runs_a_model_of_each_kind(make, tmp_path):
    recognizer = SherpaRecognizer(str(make(tmp_path)), "hi", tmp_path)
    heard = recognizer.transcribe(SOUND)
    assert (heard.text, heard.language) == (small_speech.WORD, "hi") and 0.5 < heard.confidence <= 1
    assert recognizer.transcribe(np.zeros_like(SOUND)).text == ""


async def test_a_server_hears_and_speaks_until_it_fails(load):
    with small_speech.speech_server() as server:
        order = {"stt": ["server:large"], "tts": ["server:ai4bharat/IndicF5:meera", "espeak:hi"]}
        speech, voices = await load(order, stt_url=server.url, tts_url=server.url, tts_key="secret")
        heard = speech.recognizers[0].transcribe(SOUND, "बताइए")
        assert (heard.text, round(heard.confidence, 2)) == (small_speech.WORD, 0.9)
        path, key, form = server.asked[-1]
        assert (path, key) == ("/v1/audio/transcriptions", None)
        assert all(part.encode() in form for part in ("\nlarge\r", "\nhi\r", "बताइए", "RIFF"))

        assert seconds(utter(voices, "नमस्ते", speech.voice)) == pytest.approx(0.5, abs=0.05)
        path, key, body = server.asked[-1]
        assert (path, key) == ("/v1/audio/speech", "Bearer secret")
        assert (
            json.loads(body).items()
            > {"model": "ai4bharat/IndicF5", "voice": "meera", "input": "नमस्ते"}.items()
        )

        server.status, server.asked = 503, []
        for _ in range(2):
            assert {piece.voice.name for piece in voices.speak("नमस्ते", speech.voice)} == {"espeak:hi"}
        assert len(server.asked) == 1


def test_espeak_has_each_voice_that_the_table_names():
    voices = Voices(Settings())
    for name in {one for order in load_orders(Settings()).values() for one in order.tts if "espeak:" in one}:
        [piece] = voices.speak("1 2 3", Voice(name))
        assert seconds(piece.pcm) > 0.5 and len(piece.pcm) % FRAME_BYTES == 0, name
    with pytest.raises(TrunkcallError, match="no voice"):
        voices.install(Voice("espeak:xx"))


def test_espeak_and_piper_share_the_library_in_peace(rig):
    speak, text = rig.engines.synthesizer, "Your gold is safe with us."
    before = utter(speak, text, rig.engines.voice)
    [piece] = speak.speak(text, Voice("espeak:en-us+f3"))
    utter(speak, "नमस्ते", Voice("espeak:hi", 1.5))
    assert utter(speak, text, rig.engines.voice) == before
    assert len(piece.word_ends) >= 3 and 1 < seconds(piece.pcm) < 3
