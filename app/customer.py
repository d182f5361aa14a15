"""Readies a pack's simulated customer: its voice, and its ear for the bot's questions."""

import asyncio
from collections import Counter
from contextlib import aclosing, closing
from dataclasses import replace
from functools import cache

from agent.turn import Said, Sentence, Settled
from app.engines import Engines
from config.pack.customer import Customer, StandIn
from config.settings import Settings
from inference.pool import Pool
from language.speakable import speakable
from language.table import load_table
from speech.tts import Voice
from speech.voice_cache import VoiceCache
from telephony.customer import MAX_TURNS, utter
from telephony.ear import Ear


class Answers:
    """What the customer says to each line, in turn."""

    def __init__(self, customer: Customer) -> None:
        self._customer, self._asked = customer, Counter[str]()

    def to(self, line: str | None) -> str:
        if line is None or line not in self._customer.answers:
            return self._customer.otherwise
        self._asked[line] += 1
        return self._customer.answers[line][: self._asked[line]][-1]


class Mouth:
    def __init__(self, engines: Engines, language: str, voice: Voice, stand_in: StandIn | None) -> None:
        self._pool, self.voice = engines.pool, voice

        def sound(text: str) -> bytes:
            if stand_in and voice.engine == "espeak" and text in stand_in.sounds:
                phonemes = f"[[{stand_in.sounds[text]}]]"
                return utter(engines.synthesizer, phonemes, replace(voice, name=stand_in.voice))
            return utter(engines.synthesizer, speakable(text, load_table(language)), voice)

        self._sound = cache(sound)

    async def say(self, text: str) -> bytes:
        return await self._pool.run(lambda: self._sound(text))


async def open_mouth(engines: Engines, customer: Customer, language: str) -> Mouth:
    voice = await engines.loader.first_voice(language, customer.voice)
    return Mouth(engines, language, Voice(voice.name, variation=0), customer.stand_in)


async def ready_customer(settings: Settings, engines: Engines, customer: Customer) -> tuple[Ear, Mouth]:
    """A costly voice gets a head start on this call's fixed sentences, as it has on a server at rest."""
    language = engines.agent.languages[0]
    voice, mouth = engines.voice_for(language), await open_mouth(engines, customer, language)
    questions = [one for one in engines.agent.fixed_sentences() if one.line in customer.answers]
    texts = [one.spoken for one in questions]
    if voice.is_costly:
        said = await _rehearsed(engines, customer)
        texts += [one.spoken for one in said if not one.personal]
        texts += [text for one in said for text, is_personal in one.phrases if not is_personal]
    answers = [text for each in customer.answers.values() for text in each]
    await asyncio.gather(*map(mouth.say, answers if mouth.voice.is_costly else answers[:1]))
    with closing(Pool(settings.workers + 1)) as pool:  # no call needs a worker kept free yet
        async with aclosing(VoiceCache(engines.synthesizer, voice, pool, settings.cache_dir)) as sounds:
            await asyncio.gather(*(sounds.fixed(text).finished() for text in texts))
            return Ear({sounds.fixed(one.spoken).pcm: one.line for one in questions}), mouth


async def _rehearsed(engines: Engines, customer: Customer) -> list[Sentence]:
    agent, answers = engines.agent, Answers(customer)
    turn, said = await agent.open(customer.now), list[Sentence]()
    for _ in range(MAX_TURNS):
        said += turn.sentences
        if turn.state.is_over and not turn.effects:
            break
        line = next((one.line for one in reversed(turn.sentences) if one.line in customer.answers), None)
        event = Settled() if turn.effects else Said(answers.to(line))
        turn = await (await agent.respond(turn.state, event, customer.now)).whole()
    return said
