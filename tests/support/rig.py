"""The whole bot in this process, with real models, rung over SIP and RTP. It runs on either clock."""

import asyncio
import contextlib
import copy
import functools
import hashlib
import time
from dataclasses import replace
from datetime import timedelta

import numpy as np

from agent.turn import Said
from app.bot import Bot
from app.engines import load_engines
from app.rehearsal import Rehearsal
from config.pack.customer import load_customer
from config.settings import Settings
from inference.arrays import load_arrays, save_arrays
from language.speakable import speakable
from language.table import load_table
from speech.audio import to_samples
from speech.tts import Voice
from speech.voice_cache import VoiceCache
from telephony.caller import on_the_line
from telephony.customer import utter
from telephony.sip import SipEndpoint, dial
from tests.agent.dialogue import ANSWERS
from tests.support.fetch import CACHE_DIR, CALLER_VOICES
from tests.support.virtual_time import EitherClockPool


class Call:
    def __init__(self, rig):
        self._rig = rig
        self.record = Rehearsal()
        self.turns = []  # every turn that the bot began to speak
        self.proposed = []  # each state and the turn that speech would have made of it
        self.answered = []  # for each reply to speech, the state that it went on from
        self.caller = self.port = None

    @property
    def state(self):
        return self.turns[-1].state

    @property
    def lines(self):
        """Of the latest turn."""
        return [sentence.line for sentence in self.turns[-1].sentences]

    def note(self, turn):
        self.turns.append(turn)
        self.answered += [state for state, proposed in self.proposed if proposed is turn]

    async def say(self, sound):
        await self.caller.say(self._rig.speech(sound) if isinstance(sound, str) else sound)

    async def hear(self, limit_s=15, quiet_s=0.7):
        """The words of the bot's next speech, by transcribing what arrives."""
        reply = await self.caller.listen(limit_s, quiet_s)
        return reply and await self._rig.transcribe(reply.pcm)

    async def answer(self, sound):
        await self.say(sound)
        return await self.caller.listen()

    async def press(self, keys):
        await self.caller.line.press(keys)

    async def wait_into_reply(self, seconds):
        await asyncio.sleep(await self.caller.first_sound() + seconds - time.monotonic())


class Rig:
    def __init__(self, **settings):
        self.settings = Settings(voice_variation=0, **settings)
        self.engines = asyncio.run(load_engines(self.settings, EitherClockPool(2)))
        self.now = load_customer(self.engines.agent.pack).now
        self.speech, self._words_in = functools.cache(self._speech), functools.cache(self._words_in)
        asyncio.run(self._render_fixed_sentences())

    async def _render_fixed_sentences(self):
        engines = self.engines
        voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, self.settings.cache_dir)
        async with contextlib.aclosing(voice):
            texts = (sentence.spoken for sentence in engines.agent.fixed_sentences())
            await asyncio.gather(voice.prepare(texts), voice.prepare(texts))

    def _speech(self, text, voice=CALLER_VOICES[0], speed=1.0):
        spoken = speakable(text, load_table(self.engines.agent.pack.language))
        # Kept on disk for other test processes, and for the next run of a benchmark.
        name = hashlib.sha256(repr((spoken, voice, speed)).encode()).hexdigest()
        if stored := load_arrays(path := CACHE_DIR / "test-speech" / f"{name}.npz", "pcm"):
            return stored[0].tobytes()
        pcm = utter(self.engines.synthesizer, spoken, Voice(voice, speed, variation=0))
        save_arrays(path, pcm=np.frombuffer(pcm, np.int16))
        return pcm

    async def transcribe(self, pcm):
        return await self.engines.pool.run(lambda: self._words_in(bytes(pcm)))

    def _words_in(self, pcm):
        return self.engines.recognizers[0].transcribe(to_samples(pcm)).text.lower()

    @contextlib.asynccontextmanager
    async def call(self, at="interest", *, listen=True, engines=None, to="100", records=None, **settings):
        """A call that opens by asking the question `at`. With `listen`, that has been heard."""
        call, began = Call(self), time.monotonic()
        settings = self.settings.model_copy(update={"sip_port": 0, **settings})
        engines = engines or self.engines
        engines = replace(engines, agent=self._opening_with(engines.agent, at, call))
        voice = VoiceCache(engines.synthesizer, engines.voice, engines.pool, settings.cache_dir)

        def clock():
            return self.now + timedelta(seconds=time.monotonic() - began)

        bot = Bot(settings, engines, voice, records or call.record, clock, call.note)
        async with (
            contextlib.aclosing(voice),
            SipEndpoint(settings, bot) as sip,
            dial("127.0.0.1", sip.port, number="+919876543210", to=to) as line,
            on_the_line(line) as call.caller,
        ):
            call.port = sip.port
            if listen:
                await call.caller.listen(quiet_s=0.5)
            yield call

    def _opening_with(self, real, question, call):
        async def open_at(now, *given, **named):
            turn = await real.open(now, *given, **named)
            for answer in list(ANSWERS.values())[: list(ANSWERS).index(question)]:
                turn = (await real.respond(turn.state, Said(answer), now)).as_it_stands()
            return turn

        async def respond(state, event, *context):
            turn = await real.respond(state, event, *context)
            if isinstance(event, Said):
                call.proposed.append((state, turn))
            return turn

        agent = copy.copy(real)
        agent.open, agent.respond = open_at, respond
        return agent
