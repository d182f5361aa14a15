"""`trunkcall demo`: a simulated customer rings the bot over SIP and RTP, on this machine."""

import asyncio
import gc
import time
from contextlib import AsyncExitStack
from datetime import timedelta
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

from rich.console import Console
from rich.table import Table
from rich.text import Text

from agent.turn import Turn, as_text
from app.bot import open_bot
from app.customer import Answers, Mouth, ready_customer
from app.engines import open_engines
from app.logs import configure_logging
from app.records import open_records
from app.speech import speaking
from config.errors import TrunkcallError
from config.pack.customer import load_customer
from config.pack.loading import load_pack
from config.settings import Settings, load_settings
from storage.database import is_unused
from storage.history import CallSummary
from telephony.caller import Caller, on_the_line
from telephony.customer import Answered, hold_call
from telephony.ear import Ear
from telephony.playback import COSTLY_STALL_S
from telephony.sip import SipEndpoint, dial

_PATIENCE_S = 4.0  # under the bot's own wait for an answer


class DemoError(TrunkcallError):
    """The demo could not be completed."""


class _Screen:
    """The bot's words are shown as written, at the moment when the customer starts to hear them."""

    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False)
        self.delays_s: list[float] = []
        self._unheard: list[str] = []

    def bot_took(self, turn: Turn) -> None:
        self._unheard.append(as_text(turn.sentences))

    def bot_speaks(self, delay_s: float | None) -> None:
        if not self._unheard:  # it only goes on with a reply that has been shown
            return
        if delay_s is not None:
            self.delays_s.append(delay_s)
        self._row("bot", "" if delay_s is None else f"{1000 * delay_s:.0f} ms", self._unheard[-1], "cyan")
        self._unheard.clear()

    def bot_has_finished(self) -> None:
        for text in filter(None, self._unheard):
            self._row("", "", text, "cyan")
        self._unheard.clear()

    def customer_speaks(self, text: str) -> None:
        self.bot_has_finished()
        self._row("customer", "", text, "yellow")

    def _row(self, who: str, delay: str, text: str, colour: str) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_column(width=8, style=f"bold {colour}")
        row.add_column(width=7, justify="right", style="green")
        row.add_row(who, delay, Text(text))
        self.console.print(row)


def run(recording: Path, pack: str | None, language: str | None) -> None:
    given = speaking(load_settings(pack), language)
    # Its own store and a free loopback port, so that it can run beside a real server and touch nothing of it.
    apart = dict.fromkeys(
        ("database_url", "master_key", "master_key_file", "sip_host", "message_url", "chroma_url")
    )
    settings = given.model_copy(
        update=apart
        | {
            "data_dir": given.data_dir / "demo",
            "backup_dir": None,
            "sip_port": 0,
            "sip_peers": (),
            "max_calls": 1,
        }
        | {"memory": False}
    )
    if not recording.absolute().parent.is_dir() or recording.is_dir():
        raise DemoError(
            f"The recording cannot be saved as {recording}: give --out a file in an existing folder."
        )
    if not is_unused(given):
        print("The demo plays the pack's files. Edits and documents from the console are left out.")
    configure_logging(settings.log_level, settings.data_dir / "demo.log")
    asyncio.run(_demo(settings, recording))


async def _demo(settings: Settings, recording: Path) -> None:
    screen, started, language = _Screen(), time.monotonic(), settings.languages[0]
    say = screen.console.print
    customer = load_customer(load_pack(settings.pack, language))
    say("Loading the models. The first start also downloads and converts them.", style="dim")
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        records, engines = await enter(open_records(settings)), await enter(open_engines(settings))
        say(engines.languages[language].report(), style="dim")
        if is_costly := engines.voice_for(language).is_costly:
            say("This voice is slow, so the call's fixed sentences are rendered first.", style="dim")
        ear, mouth = await ready_customer(settings, engines, customer)
        bot = await enter(
            open_bot(
                settings,
                engines,
                records,
                lambda: customer.now + timedelta(seconds=time.monotonic() - started),
                screen.bot_took,
                rehearsing=True,
            )
        )
        gc.freeze()
        async with SipEndpoint(settings, bot) as sip:
            say(f"Ready in {time.monotonic() - started:.1f} s.", end=" ")
            say(f"It is {customer.now:%A %d %B %Y, %H:%M} in this demo.")
            say(f"A simulated customer rings sip:127.0.0.1:{sip.port}.\n")
            async with (
                dial("127.0.0.1", sip.port, number=customer.number) as line,
                on_the_line(line) as caller,
            ):
                await _talk(caller, Answers(customer), ear, mouth, screen, is_costly)
        await records.catch_up()
        [call] = await records.recent(1)
    try:
        caller.save(recording)
    except OSError as error:
        raise DemoError(
            f"{recording} cannot be written ({error.strerror}): choose another with --out."
        ) from None
    _sum_up(call, screen, recording, engines.agent.pack.zone)
    if not caller.hung_up:
        raise DemoError(f"The bot did not end the call: see {settings.data_dir / 'demo.log'}.")


async def _talk(
    caller: Caller, answers: Answers, ear: Ear, mouth: Mouth, screen: _Screen, is_costly: bool
) -> None:
    async def answer(reply: bytes) -> tuple[str, bytes]:
        text = answers.to(ear.question_in(reply))
        return text, await mouth.say(text)

    patience_s = COSTLY_STALL_S if is_costly else _PATIENCE_S
    async for event in hold_call(caller, answer, ear.question_in, patience_s):
        if isinstance(event, Answered):
            screen.bot_speaks(event.delay_s)
        else:
            screen.customer_speaks(event.text)
    screen.bot_has_finished()


def _sum_up(call: CallSummary, screen: _Screen, recording: Path, zone: ZoneInfo) -> None:
    rows = {
        "Outcome": str(call.outcome),
        "Learned": ", ".join(f"{name} {value}" for name, value in call.slots.items()),
    }
    if call.appointment:
        rows["Visit"] = f"{call.appointment.at.astimezone(zone):%A %d %B, %H:%M}, {call.appointment.place}"
    if screen.delays_s:
        rows["Reply delay"] = f"median {1000 * median(screen.delays_s):.0f} ms, measured at the customer"
    rows["Recording"] = f"{recording} (customer left, bot right)"
    screen.console.print()
    for name, value in rows.items():
        screen.console.print(Text.assemble((f"{name:<12}", "bold"), value), soft_wrap=True)
