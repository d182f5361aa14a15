"""What a pack becomes when it is loaded: all that a reply is drafted with, shared by every call."""

from dataclasses import dataclass
from datetime import date

from agent.gate.gate import Gate
from agent.gate.passages import faults
from agent.replying.wording import Wording
from agent.tools.toolbox import Toolbox
from agent.turn import as_text
from config.pack.loading import Pack
from config.settings import Settings
from knowledge.library import Library
from knowledge.passage import Passage
from language.table import Table


@dataclass(frozen=True)
class Kit:
    pack: Pack
    table: Table
    wording: Wording
    tools: Toolbox
    gate: Gate

    def text_of(self, line: str) -> str:
        return as_text(self.wording.sentences(line, {}))

    def is_sayable(self, passage: Passage, today: date) -> bool:
        return not any(faults(passage, today, self.wording, self.gate))


def open_library(kit: Kit, settings: Settings) -> Library:
    """It holds the pack's own FAQ, and as yet no documents."""
    library = Library(kit.pack, settings, kit.text_of, kit.is_sayable)
    library.stock([])
    return library
