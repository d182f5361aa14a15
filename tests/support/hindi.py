"""The rig's engines with Hindi added, and a caller who speaks it."""

import asyncio
import functools
import os
from dataclasses import replace
from pathlib import Path

import pytest

from app.speech import SpeechLoader
from config.settings import Settings
from speech.tts import Voice
from speech.voices import Voices
from telephony.customer import utter
from tests.support.fetch import KOKORO_VOICES
from tests.support.sounds import by_phone

ENGINES = Path(__file__).with_suffix(".yaml")


def with_hindi(rig):
    loader = SpeechLoader(rig.settings.model_copy(update={"engines": ENGINES}), rig.engines.pool)
    engines = replace(rig.engines, loader=loader, languages=dict(rig.engines.languages))
    asyncio.run(engines.learn("hi"))
    return engines


@functools.cache
def _kokoro():
    if not KOKORO_VOICES.exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Kokoro's voices have not been fetched: install npm, and run `python -m tests.support.fetch`")
    return Voices(Settings(kokoro_voices=KOKORO_VOICES))


@functools.cache
def spoken(text):
    return by_phone(utter(_kokoro(), text, Voice("kokoro:hm_omega")))
