"""What a pack becomes when it is loaded: all that a reply is drafted with, shared by every call."""

from dataclasses import dataclass

from agent.gate.gate import Gate
from agent.sayable import faults
from agent.tools.toolbox import Toolbox
from agent.turn import as_text
from agent.wording import Wording
from config.pack.loading import Pack
from config.settings import Settings
from knowledge.library import Library
from language.table import Table


@dataclass(frozen=True)
class Kit:
    pack: Pack
    table: Table
    wording: Wording
    tools: Toolbox
    gate: Gate


def open_library(kit: Kit, settings: Settings) -> Library:
    """It holds the pack's own FAQ, and as yet no documents."""
    library = Library(
        kit.pack,
        settings,
        text_of=lambda line: as_text(kit.wording.sentences(line, {})),
        is_sayable=lambda passage, today: not any(faults(passage, today, kit.wording, kit.gate)),
    )
    library.stock([])
    return library
