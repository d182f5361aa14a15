"""`trunkcall languages`: what exists for each language, and what was tested."""

import asyncio
import json
from dataclasses import asdict, dataclass

from config.engines import Tested, load_orders, load_tested
from config.language_names import names
from config.pack.loading import load_pack
from config.settings import Settings, load_settings
from language.registry import languages

_LEGEND = (
    "Engines are tried in this order. Those with * have been run in that language with real weights.",
    "Calls were tested with synthetic voices only. A draft is model-written, and needs approval.",
)


@dataclass(frozen=True)
class Row:
    code: str
    name: str
    numbers: bool
    pack: str
    stt: tuple[str, ...]
    tts: tuple[str, ...]
    tested: tuple[str, ...]  # of those engines
    real_call: bool

    def cells(self) -> list[str]:
        stt, tts = (
            ", ".join(dict.fromkeys(one.partition(":")[0] + "*" * (one in self.tested) for one in engines))
            for engines in (self.stt, self.tts)
        )
        numbers, call = "tested" if self.numbers else "none", "tested" if self.real_call else "not tested"
        return [self.code, self.name, numbers, self.pack, stt or "none", tts or "none", call]


def rows(settings: Settings) -> list[Row]:
    editions, tested, found = load_pack(settings.pack).languages, load_tested(), []
    for code, order in load_orders(settings).items():
        edition, trial = editions.get(code), tested.get(code, Tested())
        pack = "none" if edition is None else "draft" if edition.draft else "complete"
        engines = tuple(one for one in order.stt + order.tts if one in trial.engines)
        is_called = pack == "complete" and trial.real_call
        name, has_numbers = names().get(code, (code,))[0], code in languages()
        found.append(Row(code, name, has_numbers, pack, order.stt, order.tts, engines, is_called))
    return found


def show(pack: str | None, *, as_json: bool) -> None:
    found = rows(load_settings(pack))
    if as_json:
        print(*(json.dumps(asdict(row)) for row in found), sep="\n")
        return
    table = [["Code", "Language", "Numbers", "Pack", "STT", "TTS", "Real call"], *map(Row.cells, found)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    print(*("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table), "", *_LEGEND, sep="\n")


def prepare(pack: str | None, language: str) -> None:
    from app.engines import open_engines
    from app.logs import configure_logging
    from app.speech import speaking

    settings = speaking(load_settings(pack), language).model_copy(update={"llm": None, "llm_url": ()})

    async def load() -> None:
        async with open_engines(settings, retry=True) as engines:
            print(engines.languages[settings.languages[0]].report())

    configure_logging("error")
    asyncio.run(load())
