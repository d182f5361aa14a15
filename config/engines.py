"""Which engines hear and speak each language: a bundled table, with the operator's changes over it."""

import re
from pathlib import Path
from typing import Annotated

import regex
from pydantic import AfterValidator

from config.pack.document import Document
from config.pack.shape import Shape
from config.settings import SettingError, Settings

_BUNDLED = Path(__file__).with_suffix(".yaml")


def _named(*engines: str) -> AfterValidator:
    def check(name: str) -> str:
        if not re.fullmatch(rf"({'|'.join(engines)}):\S.*", name):
            raise ValueError(f"write ENGINE:MODEL, where ENGINE is one of {', '.join(engines)}")
        return name

    return AfterValidator(check)


def _known_script(script: str) -> str:
    try:
        regex.compile(script and rf"\p{{scx={script}}}")
    except regex.error:
        raise ValueError("name a Unicode script, such as Devanagari") from None
    return script


class Order(Shape):
    stt: tuple[Annotated[str, _named("whisper", "sherpa", "server")], ...] = ()
    tts: tuple[Annotated[str, _named("piper", "kokoro", "espeak", "server")], ...] = ()
    script: Annotated[str, AfterValidator(_known_script)] = ""
    taken_for: tuple[str, ...] = ()


class Tested(Shape):
    engines: tuple[str, ...] = ()
    real_call: bool = False


def load_tested() -> dict[str, Tested]:
    return Document(_BUNDLED.with_stem("tested")).parse(dict[str, Tested])


def required(settings: Settings) -> Order:
    """The engines of English that have settings of their own. Nothing stands in for these at start-up."""
    return Order(
        stt=(f"whisper:{settings.stt_model}", f"whisper:{settings.stt_second_model}"),
        tts=(f"piper:{settings.voice}", f"piper:{settings.fallback_voice}"),
    )


def load_orders(settings: Settings) -> dict[str, Order]:
    orders, english = Document(_BUNDLED).parse(dict[str, Order]), required(settings)
    orders["en"] = english.model_copy(update={"tts": english.tts + orders["en"].tts})
    if not (path := settings.engines):
        return orders
    if not path.is_file():
        raise SettingError(f"TRUNKCALL_ENGINES names {path}, which is not a file: correct it or unset it.")
    for code, own in (document := Document(path)).parse(dict[str, Order]).items():
        if code not in orders and not (own.stt and own.tts):
            raise document.error([code], "correct this language's code, or give it both stt and tts")
        orders[code] = orders.get(code, own).model_copy(update=own.model_dump(exclude_unset=True))
    return orders
