import contextlib
from datetime import timedelta

import pytest

from agent.turn import Keyed, Said, Signal, reply_text
from app.actions import Actions
from app.keeper import on_file
from app.records import open_records
from app.typed_call import TypedCall
from config.settings import Settings
from tests.agent.dialogue import NOW

NUMBER = "+919876543210"
SALE = ("Yes.", "Muthoot Finance.", "3 lakh.", "18%.", "Yes.", "Safety.", "Yes.", "Yes.")
ENROL = (*SALE, "Yes.", "4 7 1 2")


class Talk:
    """`#` before a turn keys it in, and an empty turn is silence."""

    def __init__(self, call, turns):
        self.call, self.turns, self.heard = call, turns, reply_text(turns)

    @property
    def state(self):
        return self.call.state

    @property
    def lines(self):
        return [sentence.line for turn in self.turns for sentence in turn.sentences]

    @property
    def reply(self):
        return reply_text(self.turns)

    async def say(self, *texts):
        for text in texts:
            event = Keyed(text[1:]) if text.startswith("#") else Said(text) if text else Signal.SILENCE
            self.turns = await self.call.take(event)
            self.heard += " " + self.reply
            print(f"> {text}\n  {self.reply}")
        return self.lines


class Phone:
    """Typed calls from one number, stored in a real database."""

    def __init__(self, agent, settings):
        self.agent, self.settings, self.now = agent, settings, NOW

    def wait(self, **time):
        self.now += timedelta(**time)

    def records(self):
        return open_records(self.settings, lambda: self.now)

    @contextlib.asynccontextmanager
    async def ring(self, *texts, lead=None, earlier=None):
        async with self.records() as records:
            record = await records.start(NUMBER, "chat", self.agent.pack, self.now)
            call = TypedCall(self.agent, Actions(record), records.booked, lambda: self.now)
            talk = Talk(call, await call.open(lead or {}, earlier))
            await talk.say(*texts)
            yield talk
            await call.finish()

    async def call(self, *texts, **options):
        async with self.ring(*texts, **options) as talk:
            return talk

    async def on_file(self):
        async with self.records() as records:
            return await on_file(records.store, NUMBER)

    async def memories(self):
        return {memory.note.topic: memory.note for memory in (await self.on_file()).memories}


@pytest.fixture
def phone(agent, tmp_path):
    return Phone(agent, Settings(data_dir=tmp_path))


@pytest.fixture
async def enrolled(phone):
    await phone.call(*ENROL)
    return phone
