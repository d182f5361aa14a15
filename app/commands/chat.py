"""`trunkcall chat`: the agent without the phone, one typed turn a line."""

import asyncio
import io
import json
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, closing, nullcontext
from datetime import UTC, datetime
from threading import Thread

from agent.agent import Agent
from agent.checks.prices import staleness
from agent.turn import Event, Keyed, Said, Signal, Turn, reply_text
from app.conversations import chats
from app.documents import stored_documents
from app.experiments.enrolment import for_a_rehearsal
from app.llm import open_llm
from app.logs import configure_logging
from app.records import open_records
from app.script.edited import current_pack
from app.typed_call import TypedCall
from config.errors import TrunkcallError
from config.language_names import code_of
from config.pack.loading import Pack
from config.pack.overlay import check_spoken
from config.settings import Settings, load_settings
from inference.pool import Pool
from privacy.phone import typed_number
from storage.database import is_unused
from storage.store import open_store

_NEW_CALL = "/new"
_KEYS = "/key "


class ChatError(TrunkcallError):
    """An option of the chat cannot be used."""


def run(
    *,
    as_json: bool,
    language: str | None,
    number: str | None,
    pack: str | None,
    lead: list[str],
    llm: str | None,
    variants: Sequence[str] = (),
) -> None:
    if variants and number is not None:
        raise ChatError("A number always gets its own variant: leave out --variant or --number.")
    if not all("=" in field for field in lead):
        raise ChatError("--lead takes a field and its value, such as --lead name=Priya.")
    fields = {name.strip(): value.strip() for name, _, value in (field.partition("=") for field in lead)}
    settings = load_settings(pack, llm)
    configure_logging(settings.log_level)
    loaded = current_pack(settings)
    # Nobody is rung, so unless the operator has chosen, drafts are offered too.
    first = [code_of(language) or language] if language else []
    offered = tuple(dict.fromkeys([*first, *(settings.languages or loaded.languages)]))
    # So that a slip is refused before the models load.
    check_spoken(loaded, offered)
    if number is not None:
        typed_number(number, loaded.region)
    settings = settings.model_copy(update={"languages": offered})
    asyncio.run(_converse(settings, loaded, as_json, number, fields, variants))


def _now() -> datetime:
    return datetime.now(UTC)


async def _stored(settings: Settings, agent: Agent, number: str, stack: AsyncExitStack) -> TypedCall:
    records = await stack.enter_async_context(open_records(settings))
    await records.keep(agent.pack, _now())
    call = await chats.stored(agent, settings, records, number)
    stack.push_async_callback(call.finish)
    return call


async def _unstored(settings: Settings, agent: Agent, variants: Sequence[str]) -> TypedCall:
    has_shares = agent.pack.experiments and not is_unused(settings)
    async with open_store(settings) if has_shares else nullcontext() as store:
        return chats.unstored(agent, _now, await for_a_rehearsal(store, agent.pack, *variants))


async def _converse(
    settings: Settings,
    pack: Pack,
    as_json: bool,
    number: str | None,
    lead: dict[str, str],
    variants: Sequence[str],
) -> None:
    async with AsyncExitStack() as stack:
        llm = await stack.enter_async_context(open_llm(settings))
        agent = Agent.load(settings, stack.enter_context(closing(Pool(1))), llm, pack)
        await stack.enter_async_context(stored_documents(agent.library, settings, pack.name))
        call = await (
            _unstored(settings, agent, variants)
            if number is None
            else _stored(settings, agent, number, stack)
        )
        if not as_json:
            stored = "This call is stored" if number else "Nothing is stored or booked without --number"
            print(f"{stored}. {_NEW_CALL} starts again, {_KEYS}1 presses a key, an empty line is silence.")
            for warning in staleness(pack, _now()):
                print(warning, file=sys.stderr)
        _show(await call.open(lead), as_json)
        prompt = "you: " if sys.stdin.isatty() and not as_json else ""
        while (line := await _read(prompt)) is not None:
            if line == _NEW_CALL:
                await call.finish()
                # A new caller has no number, so only the first call is stored.
                call = await _unstored(settings, agent, variants)
                _show(await call.open(lead), as_json)
            else:
                _show(await call.take(_event(line)), as_json)


def _event(line: str) -> Event:
    if line.startswith(_KEYS):
        return Keyed(line.removeprefix(_KEYS).strip())
    return Said(line) if line else Signal.SILENCE


def _show(turns: list[Turn], as_json: bool) -> None:
    state, reply = turns[-1].state, reply_text(turns)
    for breach in (breach for turn in turns for breach in turn.breaches):
        breach.log()
    if as_json:
        print(json.dumps(chats.Reply.of(turns).model_dump()))
    else:
        print(f"bot: {reply}" if reply else "(The bot waits.)")
        if drawn := [*turns[0].sources, *([f"the LLM: {turns[0].llm}"] if turns[0].llm else [])]:
            print(f"     (from {'; '.join(drawn)})")
        if state.is_over:
            print(f"(The call has ended: {state.outcome}. Type {_NEW_CALL} for another.)")
    sys.stdout.flush()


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
