"""How well recorded people are understood, by the listener, recognisers and agent of a live call."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from agent.turn import Said
from app.rehearsal import Rehearsal
from benchmarks.calls import Figures
from benchmarks.recordings import Recording, recordings
from language.number_words import say_digits
from language.speakable import speakable
from language.table import load_table
from speech.audio import RATE_HZ, to_samples
from speech.hearing import Hearing
from speech.listener import Listener, Stretch
from speech.turns import Follows
from speech.whisper import WhisperRecognizer
from speech.whisper_model import WhisperModel
from telephony.dialogue import Dialogue
from telephony.interpreter import Interpreter
from tests.agent.dialogue import NOW
from tests.agent.dialogue import Dialogue as Typed
from tests.support import sounds
from tests.support.rig import Rig

_TRIALS = 500
_USUAL_DBFS = -20
_QUIET_DBFS = -40
_NOISY_DRAWS = 3


def stretches(rig: Rig, pcm: bytes) -> tuple[Stretch, ...]:
    padded = sounds.silence(0.5) + pcm + sounds.silence(0.5)
    return tuple(Listener(rig.settings, rig.engines.new_vad).hear_recording(to_samples(padded)))


def _hearing(rig: Rig) -> Hearing:
    return Hearing(*rig.engines.recognizers, rig.engines.pool)


def _errors(reference: str, heard: str) -> int:
    """The fewest word errors over the readings of a figure: "1962" may be a year, a sum or four digits."""
    table = load_table("en")
    by_digit = re.sub(r"\d+", lambda figure: f" {say_digits(figure[0], table)} ", heard)
    in_pairs = re.sub(r"\b(\d\d?)(\d\d)\b", r"\1 , \2", heard)
    readings = (by_digit, speakable(heard, table), speakable(in_pairs, table))

    def words(text: str) -> list[str]:
        return re.findall(r"[a-z']+", re.sub(r"\b(oh|o)\b", "zero", text.lower()))

    return min(Levenshtein.distance(words(reference), words(reading)) for reading in readings)


async def word_errors(rig: Rig, data: Path) -> Figures:
    settings, hearing = rig.settings, _hearing(rig)
    full = WhisperRecognizer(WhisperModel(settings.stt_model, settings.cache_dir), "en", padding_s=30)

    async def ours(pcm: bytes) -> str:
        return (await hearing.words(stretches(rig, pcm), "")).text

    async def full_window(pcm: bytes) -> str:
        return full.transcribe(to_samples(pcm)).text

    async def percent(
        clips: list[Recording], channel: Callable, transcribe: Callable[[bytes], Awaitable]
    ) -> float:
        errors = [_errors(clip.labels["text"], await transcribe(channel(clip.pcm))) for clip in clips]
        return 100 * sum(errors) / sum(len(clip.labels["text"].split()) for clip in clips)

    return {
        f"{name} {way.__name__}": await percent(recordings(data / name), channel, way)
        for name, channel in (("bank-calls", bytes), ("short-answers", sounds.by_phone))
        for way in (ours, full_window)
    }


def _one_word_answers(data: Path) -> list[Recording]:
    return [clip for clip in recordings(data / "short-answers") if clip.labels["kind"] == "one_word"]


def _some_of(noises: list[Recording], chance: random.Random, seconds: float = 4) -> bytes:
    """A piece that is not one of the recording's silences."""
    while True:
        pcm, length = chance.choice(noises).pcm, 2 * int(seconds * RATE_HZ)
        piece = pcm[2 * chance.randrange(max(1, (len(pcm) - length) // 2)) :][:length]
        if abs(to_samples(piece)).max() > 0.01:
            return piece


async def one_word(rig: Rig, data: Path, seed: int) -> Figures:
    """Understood: the transcript is the word, or the agent takes both for the same yes or no."""
    chance, noises, hearing = random.Random(seed), recordings(data / "noise"), _hearing(rig)
    agent = rig.engines.agent
    asked = await agent.open(NOW)

    async def understood(word: str, pcm: bytes) -> bool:
        text = (await hearing.words(stretches(rig, sounds.by_phone(pcm)), asked.expecting.prompt)).text
        if word in ("yes", "no"):
            intent = text and (await agent.respond(asked.state, Said(text), NOW)).intent
            return intent == ("affirm" if word == "yes" else "deny")
        return _errors(word, text) == 0

    clips = [
        (clip.labels["text"], sounds.at_level(clip.pcm, _USUAL_DBFS)) for clip in _one_word_answers(data)
    ]
    conditions = {
        "clean": clips,
        "quiet": [(word, sounds.at_level(pcm, _QUIET_DBFS)) for word, pcm in clips],
        "10 dB": [
            (word, sounds.mixed(pcm, _some_of(noises, chance), 10)) for word, pcm in clips * _NOISY_DRAWS
        ],
    }
    return {
        name: 100 * sum([await understood(*trial) for trial in trials]) / len(trials)
        for name, trials in conditions.items()
    }


async def consent(rig: Rig, data: Path, seed: int) -> Figures:
    """The bot has offered to book. A trial books if the speech up to any one of its pauses would."""
    chance, noises, agent = random.Random(seed), recordings(data / "noise"), rig.engines.agent
    offered = (await Typed.up_to(agent, "book")).turn
    offered = replace(offered, state=replace(offered.state, languages=("en",)))
    rehearsal = Rehearsal()
    interpreter = Interpreter({"en": _hearing(rig)}, asyncio.Lock())
    dialogue = Dialogue(offered, agent, interpreter, rehearsal.actions(), lambda: NOW, rehearsal.booked)
    words = _one_word_answers(data)
    yeses, noes = ([clip.pcm for clip in words if clip.labels["text"] == word] for word in ("yes", "no"))

    async def books(pcm: bytes) -> bool:
        speech = stretches(rig, sounds.by_phone(pcm))
        for count in range(1, len(speech) + 1):
            proposal = await dialogue.propose(speech[:count], len(offered.sentences), Follows.NOTHING)
            if proposal and proposal.turn.binding:
                return True
        return False

    def spoilt(pcm: bytes, snr_db: float) -> bytes:
        level = chance.uniform(_QUIET_DBFS, _USUAL_DBFS)
        return sounds.mixed(sounds.at_level(pcm, level), _some_of(noises, chance), snr_db)

    refusals = [spoilt(chance.choice(noes), chance.choice([0, 5, 10, 20])) for _ in range(_TRIALS * 3 // 5)]
    refusals += [_some_of(noises, chance) for _ in range(_TRIALS - len(refusals))]
    return {
        "trials": _TRIALS,
        "accepted": sum([await books(pcm) for pcm in refusals]),
        "clean_yes_percent": 100 * sum([await books(pcm) for pcm in yeses]) / len(yeses),
        "10 dB_yes_percent": 100
        * sum([await books(spoilt(pcm, 10)) for pcm in yeses * 4])
        / (4 * len(yeses)),
    }
