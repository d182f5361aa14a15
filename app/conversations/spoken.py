"""A rehearsal that is spoken: the session of a phone call, with a browser for its line."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from agent.turn import Turn
from app.bot import Bot
from app.conversations.chats import Reply
from app.conversations.languages import speaker_of
from app.desk import Busy, Desk
from app.experiments.enrolment import for_a_rehearsal
from app.further_languages import learn_gently
from app.rehearsal import Rehearsal
from telephony.relayed import RelayedLine

Tell = Callable[[bytes | Mapping[str, object]], None]


class SpokenRehearsal:
    def __init__(self, desk: Desk, tell: Tell) -> None:
        """`tell` is given the bot's audio, and what the page shows."""
        self._desk, self._tell = desk, tell
        self.line = RelayedLine(self._sound, lambda: tell({"type": "flush"}))
        self._timings: Mapping[str, Any] = {}

    async def run(self, language: str | None, lead: Mapping[str, str], variant: str | None) -> None:
        """Until either side hangs up. It takes the room of a call."""
        desk, server = self._desk, self._desk.serving()
        agent, code = await speaker_of(desk, language)
        await learn_gently(desk.settings, server.engines, code)
        variants = await for_a_rehearsal(desk.store, agent.pack, *filter(None, [variant]))
        if not server.bot.reserve():
            raise Busy("Every line is busy with calls: try again in a while, or type.")
        try:
            engines, voice = replace(server.engines, agent=agent), server.bot.voice
            bot = Bot(
                desk.settings, engines, voice, Rehearsal(variants=variants), desk.store.clock, self._show
            )
            await bot.converse(self.line, {**lead, "language": code})
        finally:
            server.bot.release()

    def _show(self, turn: Turn) -> None:
        state, self._timings = turn.state, turn.timings
        self._tell(
            {"type": "turn", "heard": state.said, "language": state.language, **dict(Reply.of([turn]))}
        )
        self._show_delay()

    def _sound(self, pcm: bytes) -> None:
        self._tell(pcm)
        self._show_delay()

    def _show_delay(self) -> None:
        """From the end of the caller's speech to the reply's first sound."""
        if {"reply_ms", "sound_ms"} <= (timings := self._timings).keys():
            self._timings = {}
            self._tell({"type": "delay", "ms": timings["reply_ms"] + timings["sound_ms"]})
