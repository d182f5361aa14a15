"""`trunkcall serve`: answer and place calls until told to stop."""

import asyncio
import gc
import resource
import signal
from contextlib import AsyncExitStack, suppress

import structlog

from app.api.reception import Reception
from app.api.serving import api_routes
from app.bot import open_bot
from app.commands.console import announce
from app.console.serving import console_routes
from app.desk import Server
from app.dialling import open_dialer
from app.drafts.approval import for_the_phone
from app.engines import open_engines
from app.further_languages import learning
from app.http import serve_http
from app.logs import configure_logging
from app.records import Records, open_records
from app.script.edited import edited_pack
from app.script.following import Follower
from app.sweeping import hourly_sweep
from config.errors import TrunkcallError
from config.settings import Settings, load_settings
from privacy.redactor import Redactor
from storage.database import StorageError
from storage.jobs import scheduled
from telephony.ari import AriEndpoint
from telephony.sip import SipEndpoint

log = structlog.get_logger()


class NotReady(TrunkcallError):
    """Calls cannot be answered yet."""


def run(pack: str | None, llm: str | None) -> None:
    settings = load_settings(pack, llm)
    configure_logging(settings.log_level)
    # Each text conversation may hold a socket, and the usual 1,024 would leave none for a call.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS has a lower limit than it reports
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    answering: Records | None = None
    ari: AriEndpoint | None = None

    async def check_ready() -> None:
        if answering is None:
            raise NotReady("The models are loading.")
        if ari and not ari.connected:
            raise NotReady("Asterisk is not connected: run `trunkcall doctor`.")
        await answering.check()

    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        reception = Reception(settings)
        routes = [*console_routes(reception), *api_routes(reception)]
        http_port = await enter(serve_http(settings, check_ready, routes))
        records = await enter(open_records(settings))
        pack = await edited_pack(settings, records.store)
        settings = await for_the_phone(settings, records.store, pack)
        engines = await enter(open_engines(settings, pack))
        bot = await enter(open_bot(settings, engines, records))
        await enter((script := Follower(reception.settings, engines, bot.voice, records)).following())
        # What is loaded by now stays, and a collection that walked all of it would leave a hole in the audio.
        gc.freeze()
        sip = await enter(SipEndpoint(settings, bot))
        if settings.ari_url:
            ari = await enter(AriEndpoint(settings, bot))
        await enter(open_dialer(settings, records.store, engines.agent.pack.name, bot, ari))
        await enter(reception.opened(Server(engines, bot, records, script)))
        await enter(scheduled(records.store, hourly_sweep(records.store)))
        stack.enter_context(Redactor(settings).fetching_model())
        await enter(learning(settings, engines, bot.voice))
        answering = records
        log.info("ready", sip_port=sip.port, http_port=http_port, ari=bool(ari), max_calls=bot.max_calls)
        with suppress(StorageError):  # calls are answered without the database, and a link can be had later
            await announce(records.store, settings, http_port)
        await asyncio.Event().wait()
