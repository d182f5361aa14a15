"""Each kind of file in a real cache, damaged. All but the harmed file are links to the shared cache."""

import contextlib
import os
import shutil
from dataclasses import replace

import numpy as np
import pytest
from structlog.testing import capture_logs

from agent.understanding.classifier import Classifier
from app.commands import doctor
from app.speech import SpeechLoader
from config.pack.loading import load_pack
from config.settings import Settings
from inference.cache import built, cache_folder
from inference.embedder import Embedder
from inference.hub import ModelError
from inference.pool import Pool
from inference.reranker import Reranker
from inference.tagger import Tagger
from inference.vector_cache import cached_vectors
from speech.espeak import EspeakSynthesizer
from speech.piper import install_voice
from speech.sherpa import SherpaRecognizer
from speech.tts import Voice
from speech.voice_cache import VoiceCache
from speech.whisper_model import install_whisper
from tests.support import small_speech
from tests.support.damage import HARMS, empty, flip, truncate
from tests.support.server import trunkcall

USUAL = Settings()
MODELS = {
    "whisper": (install_whisper, USUAL.stt_second_model, "step.onnx"),
    "voice": (install_voice, USUAL.voice, "vocoder.onnx"),
    "embedder": (Embedder, USUAL.embedder, "sentencepiece.bpe.model"),
    "search embedder": (Embedder, USUAL.search_embedder, "words.npy"),
    "reranker": (Reranker, USUAL.reranker, "layers.onnx"),
    "tagger": (Tagger, USUAL.ner_model, "small.npz"),
}


def link(folder, cache):
    copy = cache / folder.relative_to(USUAL.cache_dir)
    being_made = shutil.ignore_patterns(".*", "*.part")
    return shutil.copytree(folder, copy, ignore=being_made, copy_function=os.symlink)


def own(path):
    content = path.read_bytes()
    path.unlink()
    path.write_bytes(content)
    return path


def damage_logged(logs):
    return [log["file"] for log in logs if log["event"] == "cached file damaged"]


@pytest.mark.parametrize("kind", MODELS)
def test_a_damaged_model_that_cannot_be_fetched_is_named_and_never_loaded(kind, hub, tmp_path):
    load, source, name = MODELS[kind]
    is_bert = isinstance(load, type)
    folder = cache_folder(USUAL.cache_dir, "bert", source) if is_bert else load(source, USUAL.cache_dir)
    whole = (file := own(link(folder, tmp_path) / name)).read_bytes()
    for harm in HARMS:
        file.write_bytes(whole)
        harm(file)
        with capture_logs() as logs, pytest.raises(ModelError, match=f"^{file} is damaged.*models pull"):
            load(source, tmp_path)
        assert damage_logged(logs) == [str(file)]


def test_a_damaged_model_is_converted_again_and_answers_as_before(tmp_path):
    flip(own(link(cache_folder(USUAL.cache_dir, "bert", USUAL.reranker), tmp_path) / "layers.onnx"))
    mended, usual = (Reranker(USUAL.reranker, cache) for cache in (tmp_path, USUAL.cache_dir))
    assert mended.score("when do you close", "We close at six.") == pytest.approx(
        usual.score("when do you close", "We close at six."), abs=0.01
    )


@pytest.mark.parametrize("kind", ["whisper", "voice", "reranker"])
def test_a_damaged_model_of_the_operators_is_named(kind, tmp_path):
    (source := tmp_path / "own").mkdir()
    for name in ("config.json", "generation_config.json", "tokenizer.json", "model.onnx.json"):
        (source / name).write_text("{}")
    for name in ("model.safetensors", "model.onnx"):
        (source / name).write_text("cut short")
    with pytest.raises(ModelError, match=f"^{source}.* is damaged"):
        MODELS[kind][0](str(source / "model.onnx" if kind == "voice" else source), tmp_path)


@pytest.mark.parametrize("harm", [truncate, empty])
def test_a_damaged_table_of_sherpas_is_named_and_does_not_end_the_process(harm, tmp_path):
    model = small_speech.nemo_ctc(tmp_path)
    harm(tmp_path / "tokens.txt")
    with pytest.raises(ModelError, match=r"tokens\.txt is damaged"):
        SherpaRecognizer(str(model), "hi", tmp_path)


def test_a_damaged_classifier_is_trained_again(agent, tmp_path):
    pack = load_pack("gold_loan")
    pack = replace(pack, examples={label: texts[:3] for label, texts in pack.examples.items()})
    clause = "stop calling me"

    def votes():
        return Classifier(pack, agent.embedder, tmp_path).classify(clause, agent.embedder.embed([clause])[0])

    before = votes()
    flip(file := next(tmp_path.rglob("by_meaning.npy")))
    with capture_logs() as logs:
        assert votes() == pytest.approx(before)
    assert damage_logged(logs) == [str(file)]


@pytest.mark.parametrize("harm", [flip, truncate, empty])
def test_damaged_vectors_are_embedded_again(agent, tmp_path, harm):
    before = cached_vectors(["one", "two"], agent.embedder, tmp_path)
    harm(file := next(tmp_path.rglob("*.npz")))
    with capture_logs() as logs:
        for _ in range(2):
            assert np.array_equal(cached_vectors(["one", "two"], agent.embedder, tmp_path), before)
    assert damage_logged(logs) == [str(file)]


@pytest.mark.parametrize("harm", [flip, truncate, empty])
async def test_damaged_audio_is_rendered_again(tmp_path, harm):
    async def sound():
        with contextlib.closing(Pool(1)) as pool:
            voice = VoiceCache(EspeakSynthesizer(), Voice("espeak:en-us"), pool, tmp_path)
            await voice.prepare(["Good morning."])
            return voice.fixed("Good morning.").pcm

    before = await sound()
    harm(file := next(tmp_path.rglob("*.npz")))
    with capture_logs() as logs:
        mended = await sound()
        assert await sound() == mended
    assert (len(mended), damage_logged(logs)) == (pytest.approx(len(before), rel=0.1), [str(file)])


async def test_a_damaged_note_of_missing_engines_is_harmless(tmp_path):
    with contextlib.closing(Pool(1)) as pool:
        loader = SpeechLoader(Settings(cache_dir=tmp_path), pool)
        await loader.first_voice("hi", ["espeak:hi"])
        next((tmp_path / "missing").iterdir()).write_bytes(b"\xff\xfe")
        assert (await loader.first_voice("hi", ["espeak:hi"])).name == "espeak:hi"


async def test_doctor_reports_what_was_mended_and_what_is_still_damaged(tmp_path, monkeypatch, capsys):
    def make(name):
        return (
            built(tmp_path / "models" / name, lambda folder: (folder / "file").write_text("whole")) / "file"
        )

    async def load(settings):
        return make("used")

    monkeypatch.setattr(doctor, "_CHECKS", {"models": load})
    flip(used := make("used"))
    assert await doctor._examine(Settings(cache_dir=tmp_path))
    assert f"{used} was damaged, and has been replaced" in capsys.readouterr().out
    flip(unused := make("unused"))
    assert not await doctor._examine(Settings(cache_dir=tmp_path))
    assert f"FAIL  cache     {unused} is damaged: run `trunkcall models pull`" in capsys.readouterr().out


def test_a_second_pull_needs_nothing_but_its_folder_and_mends_it(rig, tmp_path):
    folder, home = tmp_path / "carried", tmp_path / "home"
    for part in ("models", "classifiers", "examples", "questions", "speech"):
        link(USUAL.cache_dir / part, folder)
    flip(unused := built(folder / "models" / "old", lambda new: (new / "file").write_text("whole")) / "file")
    home.mkdir()
    elsewhere = {"HOME": home, "XDG_CACHE_HOME": home, "HF_HOME": home, "HF_HUB_OFFLINE": 1}
    settings = {"TRUNKCALL_VOICE_VARIATION": 0, "TRUNKCALL_LOG_LEVEL": "warning", "ORT_DISABLE_TELEMETRY": 0}
    done = trunkcall(tmp_path, "models", "pull", "carried", "--language", "English", **elsewhere, **settings)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ("en: Heard by whisper", "fixed sentences", "in all"))
    assert not unused.parent.exists()
    assert list(home.iterdir()) == [], "ONNX Runtime's telemetry would have put its queue here"


def test_a_pull_into_no_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    assert "not a folder that can be written" in trunkcall(tmp_path, "models", "pull", "file").stderr
