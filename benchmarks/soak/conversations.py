"""Text conversations through the API, all open at once, and each with a socket of its own."""

import asyncio
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import aiohttp

_PATIENCE_S = 180
_BOOKING = ("Yes, please book it.",) * 3  # now and then the seat has just gone, and another is offered


@dataclass
class Typist:
    number: str
    turns: tuple[str, ...]
    outcome: str
    slots: dict[str, float]
    fault: str = ""
    delays_s: list[float] = field(default_factory=list)


def typists(count: int, numbers: Iterator[str], chance: random.Random) -> list[Typist]:
    """Each has figures of their own, so that a mix-up between two would show."""
    made = []
    for at in range(count):
        amount, rate = 100_000 + 100 * at, chance.randrange(16, 37)
        details = f"Yes, I owe {amount} rupees to a finance company at {rate} percent."
        pitch = (details, "Yes, that is correct.", "The cost matters most.")
        turns, outcome = chance.choice(
            [
                ((*pitch, "Yes, I would like to visit.", *_BOOKING), "converted"),
                ((*pitch, "Please call me back tomorrow at 4 pm.", "Yes."), "follow_up"),
                ((details, "What are your fees?", "Please stop calling me."), "opted_out"),
                ((details, "Is my gold safe with you?", "I want to talk to a person."), "escalated"),
                (pitch, "hung_up"),
            ]
        )
        made.append(Typist(next(numbers), turns, outcome, {"amount": amount, "rate": rate}))
    return made


async def converse(url: str, token: str, everyone: list[Typist]) -> None:
    """Nobody takes a turn until all have been greeted, and nothing is sent twice."""
    async with aiohttp.ClientSession(
        url,
        headers={"Authorization": f"Bearer {token}"},
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=_PATIENCE_S),
    ) as session:

        async def ask(one: Typist, method: str, path: str, **body: str) -> dict:
            if one.fault:
                return {}
            began = time.monotonic()
            try:
                async with session.request(
                    method, path, json=body or None, raise_for_status=True
                ) as response:
                    answer = await response.json()
            except (aiohttp.ClientError, TimeoutError) as error:
                one.fault = f"{method} gave {getattr(error, 'status', type(error).__name__)}"
                return {}
            one.delays_s.append(time.monotonic() - began)
            return answer

        async def talk(one: Typist, answer: dict) -> None:
            path = f"/conversations/{answer.get('id')}"
            for text in one.turns:
                if not answer.get("outcome"):
                    answer = await ask(one, "POST", f"{path}/turns", text=text)
            await ask(one, "DELETE", path)

        greetings = await asyncio.gather(
            *(ask(one, "POST", "/conversations", number=one.number) for one in everyone)
        )
        await asyncio.gather(*map(talk, everyone, greetings))
