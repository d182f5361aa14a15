"""What a pack becomes when it is loaded: all that a reply is drafted with, shared by every call."""

from dataclasses import dataclass

from agent.gate.gate import Gate
from agent.tools.toolbox import Toolbox
from agent.wording import Wording
from config.pack.loading import Pack
from language.table import Table


@dataclass(frozen=True)
class Kit:
    pack: Pack
    table: Table
    wording: Wording
    tools: Toolbox
    gate: Gate
