"""`trunkcall chat`: the agent without the phone, one typed turn a line."""

import asyncio
import io
import json
import sys
from concurrent.futures import Future
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from threading import Thread
from typing import TYPE_CHECKING

from agent.agent import Agent
from agent.state import State
from agent.turn import Event, Keyed, Said, Settled, Signal, Turn
from config.errors import TrunkcallError
from config.settings import Settings, load_settings
from inference.pool import Pool

if TYPE_CHECKING:
    from app.records import CallRecord, Records

_NEW_CALL = "/new"
_KEYS = "/key "


class ChatError(TrunkcallError):
    """An option of the chat cannot be used."""


class _Chat:
    def __init__(self, agent: Agent, as_json: bool) -> None:
        self._agent = agent
        self._as_json = as_json
        self._state = State()
        self._record: CallRecord | None = None

    async def start(self, records: "Records | None" = None, number: str = "") -> None:
        await self.finish()
        pack = self._agent.pack
        if records:
            self._record = await records.start(
                number=number,
                channel="chat",
                pack=pack.name,
                pack_version=pack.version,
                region=pack.region,
                now=datetime.now(UTC),
            )
        self._show([await self._agent.open(datetime.now(UTC))])

    async def take(self, event: Event) -> None:
        turns = [await self._agent.respond(self._state, event, datetime.now(UTC))]
        if effects := turns[0].effects:
            failed = await self._record.run(effects) if self._record else ()
            turns.append(await self._agent.respond(turns[0].state, Settled(failed), datetime.now(UTC)))
        self._show(turns)

    async def finish(self) -> None:
        if record := self._record:
            self._record = None
            await record.finish(self._state.outcome or "hung_up", self._state.slots, datetime.now(UTC))

    def _show(self, turns: list[Turn]) -> None:
        self._state = state = turns[-1].state
        reply = " ".join(sentence.text for turn in turns for sentence in turn.sentences)
        if self._as_json:
            fields = {"reply": reply, "stage": state.stage, "intent": turns[0].intent}
            print(json.dumps({**fields, "slots": dict(state.slots), "outcome": state.outcome, "sources": []}))
        else:
            print(f"bot: {reply}" if reply else "(The bot waits.)")
            if state.outcome:
                print(f"(The call has ended: {state.outcome}. Type {_NEW_CALL} for another.)")
        sys.stdout.flush()


def run(*, as_json: bool, language: str | None, number: str | None) -> None:
    settings = load_settings()
    pool = Pool(1)
    try:
        agent = Agent.load(settings, pool)
        pack = agent.pack
        if language not in (None, pack.language):
            raise ChatError(
                f"The pack {pack.name} does not speak {language}: use --language {pack.language}."
            )
        asyncio.run(_converse(settings, agent, as_json, number))
    finally:
        pool.close()


async def _converse(settings: Settings, agent: Agent, as_json: bool, number: str | None) -> None:
    chat = _Chat(agent, as_json)
    async with AsyncExitStack() as stack:
        records = None
        if number is not None:
            from app.logs import configure_logging
            from app.records import open_records
            from privacy.phone import typed_number

            configure_logging(settings.log_level)
            number = typed_number(number, agent.pack.region)
            records = await stack.enter_async_context(open_records(settings))
        stack.push_async_callback(chat.finish)
        if not as_json:
            stored = "This call is stored" if records else "Nothing is stored or booked without --number"
            print(f"{stored}. {_NEW_CALL} starts again, {_KEYS}1 presses a key, an empty line is silence.")
        await chat.start(records, number or "")
        prompt = "you: " if sys.stdin.isatty() and not as_json else ""
        while (line := await _read(prompt)) is not None:
            if line == _NEW_CALL:
                # A new caller has no number, so only the first call is stored.
                await chat.start()
            elif line.startswith(_KEYS):
                await chat.take(Keyed(line.removeprefix(_KEYS).strip()))
            else:
                await chat.take(Said(line) if line else Signal.SILENCE)


async def _read(prompt: str) -> str | None:
    """The next line. Its thread is a daemon, so that Ctrl-C does not wait for Enter."""
    line: Future[str] = Future()
    line.set_running_or_notify_cancel()
    print(prompt, end="", flush=True)
    Thread(target=lambda: line.set_result(_read_line()), daemon=True).start()
    return text.strip() if (text := await asyncio.wrap_future(line)) else None


def _read_line() -> str:
    # Unbuffered, because a daemon thread that holds the buffer's lock aborts the interpreter at exit.
    with io.FileIO(sys.stdin.fileno(), closefd=False) as stdin:
        return stdin.readline().decode("utf-8-sig", errors="replace")
