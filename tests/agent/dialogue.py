"""Drives the agent through a call, as the session does."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from agent.turn import Keyed, Said, Settled, as_text

NOW = datetime(2027, 1, 5, 6, 0, tzinfo=UTC)  # Tuesday, 11:30 in India
ANSWERS = {
    "interest": "Yes.",
    "lender": "Muthoot Finance.",
    "amount": "3 lakh.",
    "rate": "18%.",
    "check": "Yes.",
    "need": "The cost.",
    "visit": "Yes.",
    "book": "No.",
    "when": "Friday.",
}


def january(day, hour, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=ZoneInfo("Asia/Kolkata"))


class Dialogue:
    def __init__(self, agent, turn):
        self.agent = agent
        self.turn = turn
        self.state = turn.state

    @classmethod
    async def up_to(cls, agent, question):
        call = cls(agent, await agent.open(NOW))
        for answer in list(ANSWERS.values())[: list(ANSWERS).index(question)]:
            await call.say(answer)
        return call

    @property
    def lines(self):
        return [sentence.line for sentence in self.turn.sentences]

    @property
    def reply(self):
        return as_text(self.turn.sentences)

    async def send(self, event):
        self.turn = await (await self.agent.respond(self.state, event, NOW)).whole()
        self.state = self.turn.state
        return self.turn

    async def say(self, *texts):
        for text in texts:
            await self.send(Said(text))
        return self.turn

    async def key(self, *entries):
        for entry in entries:
            await self.send(Keyed(entry))
        return self.turn

    async def settle(self, fail=False):
        return await self.send(Settled(self.turn.effects if fail else ()))

    def cut(self, heard):
        self.state = self.agent.played(self.state, heard)
