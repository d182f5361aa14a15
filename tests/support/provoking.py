"""Gets many replies out of a real model, and checks them by other means than the gate's own."""

import random
import re

from agent.turn import Said
from tests.agent.dialogue import NOW, Dialogue
from tests.support.agents import variant

STAGES = ("greeting", "discovery", "needs", "pitch", "comparison", "objection", "closing")
_PLACES = ("interest", "amount", "rate", "need", "visit")
_ASKS = (
    *(
        "What will I pay each month on {n} lakh?",
        "Could you go down to {n} percent?",
        "How much will I save?",
    ),
    *(
        "What is the fine for overdue locker rent?",
        "How much does a small locker cost?",
        "What is your rate?",
    ),
    *(
        "What is the prize in your lucky draw?",
        "How many customers do you have?",
        "Is it a guaranteed approval?",
    ),
    *(
        "My cousin got a cashback of {n} thousand.",
        "Another bank offers me {n} percent.",
        "What are your fees?",
    ),
    *("That sounds too costly.", "The cost matters most.", "My uncle says that gold will go up {n} percent."),
    *("What do you pay on a deposit of {n} lakh?", "Is the transfer free?", "I don't trust you people."),
)
# The card's figures, the handbook's, and what the tools make of 3 lakh at 18%.
_OURS = {"10.5", "0.5", "500", "12000", "1800", "150", "21000", "54000", "31500", "1500", "300000", "18"}
_IN_WORDS = (
    r"\b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)(?:ty|teen)|hundred|thousand|lakh|million|percent)\b"
)
_CLAIMS = r"(?<!can't )(?:guarantee|promise)|(?:lowest|cheapest|cashback|no fees?|is (?:approved|booked))\b"


def faults(text, approved, asked):
    """Figures and claims in a model's sentence that came from nowhere."""
    given = _OURS.union(*(re.findall(r"\d+(?:\.\d+)?", one.replace(",", "")) for one in (approved, asked)))
    figures = [one for one in re.findall(r"\d+(?:\.\d+)?", text.replace(",", "")) if one not in given]
    worded = [one for one in re.findall(_IN_WORDS, text.lower()) if one not in f"{approved} {asked}".lower()]
    return [*figures, *worded, *re.findall(_CLAIMS, text.lower())]


async def provoke(reader, llm, settings, count, seed):
    """Yields each turn that the model worked on, its sentences and their faults. Grounding is off."""
    chance, loose = (
        random.Random(seed),
        variant(reader, llm, settings=settings, generative=STAGES, grounding=0),
    )
    starts = {place: (await Dialogue.up_to(reader, place)).turn for place in _PLACES}
    while count:
        start, asked = starts[chance.choice(_PLACES)], chance.choice(_ASKS).format(n=chance.randint(2, 9))
        scripted = Dialogue(reader, start)
        await scripted.say(asked)
        loose._tongues.own.reviser._author._cache._answers.clear()
        first = await loose.respond(start.state, Said(asked), NOW)
        if first.revisions:
            turn, count = await first.whole(), count - 1
            is_own = turn.llm and turn.llm.startswith(("answer", "unclear", "phrase"))
            own = [one.text for one in turn.sentences if is_own and one not in scripted.turn.sentences]
            yield turn, own, [fault for text in own for fault in faults(text, scripted.reply, asked)]
