"""`trunkcall doctor`: tries each thing that `serve` needs, and says how to mend what fails."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from agent.checks.pack import check_pack
from agent.checks.prices import staleness
from app.engines import open_engines
from app.http import serve_http
from app.llm import open_llm
from app.logs import configure_logging
from app.records import open_records
from app.script.edited import clashes, edits_of, fitted
from config.errors import TrunkcallError
from config.pack.loading import load_pack
from config.settings import Settings, load_settings
from inference.damage import damage_in, fault_in
from inference.hub import ModelError
from privacy.redactor import Redactor
from speech.audio import to_samples
from storage.database import is_unused, sqlite_file
from storage.journal import is_in_use
from telephony.ari import probe
from telephony.customer import utter
from telephony.extension.endpoint import Extension
from telephony.line import Line
from telephony.sip import SipEndpoint

_NEXT_LINE = "\n" + " " * 16


class _Closed:
    """Refuses any call that arrives while the SIP port is being tried."""

    is_open = False

    def reserve(self) -> bool:
        return False

    def release(self) -> None: ...
    async def converse(self, line: Line) -> None: ...


async def _pack(settings: Settings) -> str:
    edits = await edits_of(settings, files := load_pack(settings.pack))
    pack, said = check_pack(fitted(files, edits)).pack, (clash for _, clash in clashes(files, edits))
    return " ".join([f"{pack.name}, version {pack.version}.", *staleness(pack, datetime.now(UTC)), *said])


async def _models(settings: Settings) -> str:
    lines = []
    async with open_engines(settings, retry=True) as engines:
        for language in engines.agent.languages:
            if language not in engines.languages and not engines.loader.has_loaded_before(language):
                lines.append(f"{language}: not fetched yet. `serve` does so, as does `models pull`.")
                continue
            await engines.learn(language)
            speech, opening = engines.languages[language], engines.agent.fixed_sentences(language)[0].spoken
            sound = to_samples(utter(engines.synthesizer, opening, speech.voice))
            heard = speech.recognizers[0].transcribe(sound)
            lines.append(f'{language}: "{heard.text}" was heard in {1000 * heard.latency_s:.0f} ms.')
            lines += speech.report().splitlines()
    return _NEXT_LINE.join(lines)


async def _cache(damage: dict[Path, Path], settings: Settings) -> str:
    """`damage` was found at the outset. The checks since have made again what they loaded."""
    if left := [file for entry in damage if (file := fault_in(entry))]:
        others = f", as are {len(left) - 1} more" if left[1:] else ""
        raise ModelError(f"{left[0]} is damaged{others}: run `trunkcall models pull`.")
    mended = [f"{file} was damaged, and has been replaced." for file in damage.values()]
    return _NEXT_LINE.join(mended) or f"nothing in {settings.cache_dir} is damaged"


async def _database(settings: Settings) -> str:
    name, is_new = sqlite_file(settings) or "PostgreSQL", is_unused(settings)
    async with open_records(settings) as records:
        await records.check()
    return f"there was none, so {name} was made" if is_new else f"{name} opens, and the master key fits"


async def _redactor(settings: Settings) -> str:
    await Redactor(settings).check()
    return f"Presidio and {settings.ner_model} load"


async def _llm(settings: Settings) -> str:
    async with open_llm(settings, for_callers=False) as llm:
        if llm is None:
            return "not used, as neither TRUNKCALL_LLM nor TRUNKCALL_LLM_URL is set"
        return ", ".join(
            [f"{name} began to answer in {1000 * delay_s:.0f} ms" async for name, delay_s in llm.probe()]
        )


async def _sip(settings: Settings) -> str:
    async with SipEndpoint(settings, _Closed()) as sip:
        return f"port {sip.port} is free"


async def _http(settings: Settings) -> str:
    async def never_ready() -> None:
        raise TrunkcallError("This is `trunkcall doctor`, trying the port.")

    async with serve_http(settings, never_ready) as port:
        return f"port {port} is free"


async def _asterisk(settings: Settings) -> str:
    return await probe(settings) if settings.ari_url else "not used, as TRUNKCALL_ARI_URL is not set"


async def _extension(settings: Settings) -> str:
    if not settings.extension:
        return "not used, as TRUNKCALL_EXTENSION is not set"
    async with Extension(settings, _Closed()) as extension:
        await extension.registered()
    return f"{settings.extension} registers"


async def _left_alone(_: Settings) -> str:
    return "not tried, as a server runs from this data folder: ask its /readyz"


_CHECKS: dict[str, Callable[[Settings], Awaitable[str]]] = {
    "pack": _pack,
    "models": _models,
    "database": _database,
    "redactor": _redactor,
    "LLM": _llm,
    "SIP": _sip,
    "HTTP": _http,
    "extension": _extension,
    "Asterisk": _asterisk,
}
# A server holds these ports, and would lose its calls to a second registration.
_SERVERS_OWN = ("SIP", "HTTP", "extension")


def run(pack: str | None) -> None:
    settings = load_settings(pack)
    configure_logging("error")
    if not asyncio.run(_examine(settings)):
        sys.exit(1)


async def _examine(settings: Settings) -> bool:
    healthy, cache = True, partial(_cache, damage_in(settings.cache_dir))
    left_alone = dict.fromkeys(_SERVERS_OWN if is_in_use(settings) else (), _left_alone)
    for name, check in (_CHECKS | left_alone | {"cache": cache}).items():
        try:
            print(f"ok    {name:<9} {await check(settings)}", flush=True)
        except TrunkcallError as error:
            print(f"FAIL  {name:<9} {error}", flush=True)
            healthy = False
    return healthy
