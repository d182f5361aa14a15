"""Whisper, Piper and the voice cache, with real weights."""

import contextlib
import copy

import numpy as np
import pytest

from language.numbers import find_numbers
from language.speakable import speakable
from language.table import load_table
from speech.audio import FRAME_BYTES, RATE_HZ, seconds, to_samples
from speech.hearing import Hearing
from speech.listener import Listener
from speech.stt import bare_words
from speech.tts import Voice
from speech.voice_cache import VoiceCache
from telephony.customer import utter


def test_a_transcript_reports_confidence_language_and_latency(rig):
    heard = rig.engines.recognizers[0].transcribe(to_samples(rig.speech("Is my gold safe with you?")))
    assert (heard.text, heard.language) == ("Is my gold safe with you?", "en")
    assert 0.5 < heard.confidence <= 1
    assert heard.latency_s > 0


@pytest.mark.parametrize("word", ["Yes.", "No.", "Okay."])
def test_one_word_does_not_loop(rig, word):
    for recognizer in rig.engines.recognizers:
        assert bare_words(recognizer.transcribe(to_samples(rig.speech(word))).text) == bare_words(word)


def test_real_repeats_are_kept(rig):
    heard = rig.engines.recognizers[0].transcribe(to_samples(rig.speech("Four, four, four, seven."))).text
    assert "".join(bare_words(heard)) in ("4447", "fourfourfourseven")


def test_figures_are_spoken_the_indian_way(rig):
    assert speakable("Rs. 2,50,000", load_table("en")) == "two laakh fifty thousand rupees"
    pcm = utter(rig.engines.synthesizer, "It is two laakh fifty thousand rupees.", rig.engines.voice)
    heard = rig.engines.recognizers[0].transcribe(to_samples(pcm)).text
    assert [(one.value, one.unit) for one in find_numbers(heard, load_table("en"))] == [(250000, "rupees")]


def test_a_sentence_comes_in_pieces_of_whole_frames(rig):
    pieces = list(rig.engines.synthesizer.speak("Your gold is kept in the branch vault.", rig.engines.voice))
    assert len(pieces) > 1
    assert all(len(piece.pcm) % FRAME_BYTES == 0 and piece.language == "en" for piece in pieces)
    assert sum(len(piece.word_ends) for piece in pieces) >= 5


def test_speed_and_pitch_are_separate(rig):
    def say(**changes):
        voice = Voice(rig.settings.voice, variation=0, **changes)
        pcm = utter(rig.engines.synthesizer, "We are all on our way now.", voice)
        spectrum = np.abs(np.fft.rfft(to_samples(pcm))) ** 2
        return seconds(pcm), np.searchsorted(spectrum.cumsum(), spectrum.sum() / 4) * RATE_HZ / len(pcm) * 2

    (plain_s, plain_hz), (fast_s, _), (high_s, high_hz) = say(), say(speed=1.6), say(pitch=1.3)
    assert fast_s < 0.85 * plain_s
    assert high_s == pytest.approx(plain_s, rel=0.2)
    assert high_hz > 1.1 * plain_hz


async def test_only_fixed_sentences_reach_the_disk(rig, tmp_path):
    engines = rig.engines
    async with contextlib.aclosing(
        VoiceCache(engines.synthesizer, engines.voice, engines.pool, tmp_path)
    ) as cache:
        await cache.personal([("You owe a lot.", True)])[0].finished()
        await cache.prepare(["Hello there."])
        first = cache.fixed("Hello there.").pcm
    assert len(list((tmp_path / "speech").iterdir())) == 1
    assert VoiceCache(None, engines.voice, None, tmp_path).fixed("Hello there.").pcm == first


def test_the_cpu_decoder_agrees_with_the_one_that_a_gpu_uses(rig):
    ours = rig.engines.recognizers[0]
    theirs = copy.copy(ours)
    theirs._decoder = None
    speech = to_samples(rig.speech("Which documents should I bring to the branch?"))
    first, second = (one.transcribe(speech, "Any questions?") for one in (ours, theirs))
    assert first.text == second.text and first.confidence == pytest.approx(second.confidence, abs=0.1)


async def test_a_long_turn_is_cut_at_a_pause_and_loses_no_word(rig):
    parts = [
        "I took the loan last year for my shop.",
        "It is with a finance company near the market in my town, "
        "and can you tell me what I would need to bring with me to the branch?",
    ]
    pcm = bytes(16_000).join(map(rig.speech, parts)) + bytes(8000)
    speech = Listener(rig.settings, rig.engines.new_vad).hear_recording(to_samples(pcm))
    heard = await Hearing(*rig.engines.recognizers, rig.engines.pool).words(speech, "")
    assert seconds(pcm) > 9 and bare_words(heard.text) == bare_words(" ".join(parts))


def test_a_short_window_is_encoded_much_as_the_whole_30_seconds_are(rig):
    model = rig.engines.recognizers[1]._model
    speech = to_samples(rig.speech("I owe about two lakh rupees."))
    short, whole = model.encode(speech, 0.3), model.encode(speech, 30)
    assert len(short) < 200 and len(whole) == 1500
    assert np.linalg.norm(short - whole[: len(short)]) < 0.3 * np.linalg.norm(short)
