"""`trunkcall serve`: answer and place calls until told to stop."""

import asyncio
import gc
import resource
from contextlib import AsyncExitStack, suppress

import structlog

from app.api.reception import Reception
from app.api.serving import api_routes
from app.backing_up import backing_up
from app.bot import open_bot
from app.commands.console import announce
from app.console.serving import console_routes
from app.conversations.typed import under_way
from app.desk import Server
from app.dialling import open_dialer
from app.drafts.approval import for_the_phone
from app.draining import drain, stop_on_sigterm, until_sigterm
from app.engines import open_engines
from app.further_languages import learning
from app.http import serve_http
from app.logs import configure_logging
from app.records import open_records
from app.script.edited import edited_pack
from app.script.following import Follower
from app.sweeping import hourly_sweep
from config.errors import TrunkcallError
from config.settings import Settings, load_settings
from privacy.redactor import Redactor
from storage.database import StorageError
from storage.holds import settling_of_holds
from storage.jobs import scheduled
from telephony.ari import AriEndpoint
from telephony.extension.endpoint import Extension
from telephony.sip import SipEndpoint

log = structlog.get_logger()


class NotReady(TrunkcallError):
    """Calls cannot be answered now."""


def run(pack: str | None, llm: str | None) -> None:
    settings = load_settings(pack, llm)
    configure_logging(settings.log_level)
    # Each text conversation may hold a socket, and the usual 1,024 would leave none for a call.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS has a lower limit than it reports
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(settings))


async def _serve(given: Settings) -> None:
    stop_on_sigterm()
    not_ready: str | None = "The models are loading."

    async def check_ready() -> None:
        if not_ready:
            raise NotReady(not_ready)
        if ari and not ari.connected:
            raise NotReady("Asterisk is not connected: run `trunkcall doctor`.")
        if extension:
            extension.check()
        await records.check()

    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        # HTTP comes first, so that health checks are answered while the models load.
        reception = Reception(given)
        routes = [*console_routes(reception), *api_routes(reception)]
        http_port = await enter(serve_http(given, check_ready, routes))

        # What holds a call.
        records = await enter(open_records(given, watched=True))
        store = records.store
        pack = await edited_pack(given, store)
        settings = await for_the_phone(given, store, pack)
        engines = await enter(open_engines(settings, pack))
        bot = await enter(open_bot(settings, engines, records))
        await enter((script := Follower(given, engines, bot.voice, records)).following())
        # What is loaded by now stays, and a collection that walked all of it would leave a hole in the audio.
        gc.freeze()

        # The ways in and out, which hand each call to the bot.
        sip = await enter(SipEndpoint(settings, bot))
        ari = await enter(AriEndpoint(settings, bot)) if settings.ari_url else None
        extension = await enter(Extension(settings, bot)) if settings.extension else None
        await enter(open_dialer(settings, store, pack.name, bot, ari or extension))
        desk = await enter(reception.opened(Server(engines, bot, records, script)))

        # Work behind the calls.
        await enter(scheduled(store, hourly_sweep(store)))
        await enter(scheduled(store, settling_of_holds(store)))
        await enter(backing_up(store))
        stack.enter_context(Redactor(settings).fetching_model())
        await enter(learning(settings, engines, bot.voice))

        not_ready, most = None, bot.admission.max_calls
        log.info("ready", sip_port=sip.port, http_port=http_port, ari=bool(ari), max_calls=most)
        with suppress(StorageError):  # calls are answered without the database, and a link can be had later
            await announce(store, settings, http_port)

        await until_sigterm()
        not_ready = "The server is draining: it stops when its calls have ended."
        await drain(bot.admission, lambda: under_way(desk), settings.drain_s)
