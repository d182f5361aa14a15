"""Plays a dialogue as a real call: the simulated caller speaks it to a bot of its own, over SIP and RTP."""

import time
from collections.abc import Mapping
from datetime import timedelta

from agent.turn import Event, Keyed, Said, Turn
from app.actions import Actions
from app.bot import Bot
from app.customer import open_mouth
from app.engines import Engines
from app.pack_tests.play import Played, play, rehearsal_for, start_of
from app.phone_call import PhoneCall
from config.pack.customer import Customer
from config.pack.dialogues import Dialogue
from config.settings import Settings
from speech.voice_cache import VoiceCache
from telephony.caller import on_the_line
from telephony.line import Line
from telephony.sip import SipEndpoint, dial

_REPLY_ENDS_S = 1.0


async def play_over_sip(
    dialogue: Dialogue, settings: Settings, engines: Engines, voice: VoiceCache, customer: Customer
) -> Played:
    pack, rehearsal, began = engines.agent.pack, rehearsal_for(dialogue), time.monotonic()
    now, turns = start_of(dialogue, pack), list[Turn]()

    mouth = await open_mouth(engines, customer, dialogue.language)

    class Rehearsing(Bot):
        async def converse(self, line: Line, lead: Mapping[str, str] = dialogue.script.lead) -> None:
            await super().converse(line, lead)

        def actions(self, call: PhoneCall) -> Actions:
            return rehearsal.actions()

    async def reply() -> list[Turn]:
        while await caller.listen(quiet_s=_REPLY_ENDS_S) and turns and turns[-1].effects:
            pass
        # A reply that was rolled back is not the reply.
        first = max((at for at in range(1, len(turns)) if not turns[at - 1].effects), default=0)
        return turns[first:]

    async def take(event: Event) -> list[Turn]:
        turns.clear()
        if isinstance(event, Said):
            await caller.say(await mouth.say(event.text))
        elif isinstance(event, Keyed):
            await line.press(event.entry)
        return await reply()

    bot = Rehearsing(
        settings,
        engines,
        voice,
        rehearsal,
        lambda: now + timedelta(seconds=time.monotonic() - began),
        turns.append,
    )
    async with (
        SipEndpoint(settings, bot) as sip,
        dial("127.0.0.1", sip.port, number=customer.number) as line,
        on_the_line(line) as caller,
    ):
        return await play(dialogue, await reply(), take)
