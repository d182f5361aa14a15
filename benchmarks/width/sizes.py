"""How much there is of everything, and a folder with a database and files of that size."""

import random
import wave
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import insert

from benchmarks.campaigns import write_leads
from benchmarks.history import History
from campaigns.campaign import Options, create
from campaigns.importing import Statement, import_leads
from campaigns.sheets import open_sheet
from config.settings import Settings
from speech.audio import RATE_HZ
from storage import audit
from storage.campaign_tables import dialers
from storage.store import open_store
from tests.campaigns.office import ALWAYS_OPEN
from tests.knowledge.files import write_pdf
from tests.support import sounds
from tests.support.agents import HANDBOOK
from tests.support.rig import Rig

_LINES_A_PAGE = 24
_TURNS = (
    "Yes.",
    "Muthoot, 3 lakh at 18%",
    "Yes.",
    "The cost.",
    "What should I bring?",
    "Yes.",
    "Yes.",
    "/new",
)


@dataclass(frozen=True)
class Size:
    name: str
    leads: int  # in the database, and in a file
    calls: int
    blocks: int  # in a file
    entries: int  # of the audit log
    campaigns: int
    pages: int  # of a document
    turns: int  # of a chat
    sentences: int  # of a recording
    rehearsed: int  # leads


SMALL = Size("small", 100, 50, 10, 5, 1, 1, 2, 1, 2)
USUAL = Size("usual", 10_000, 3_000, 1_000, 300, 3, 30, 16, 2, 20)
TENFOLD = Size("tenfold", *(10 * count for count in list(vars(USUAL).values())[1:]))


async def furnish(folder: Path, size: Size, rig: Rig) -> Settings:
    _write_files(folder, size, rig)
    (policy := folder / "policy.yaml").write_text(ALWAYS_OPEN)
    settings = rig.settings.model_copy(
        update={"data_dir": folder / "data", "policy": str(policy), "caller_id": "1400123456"}
        | {"http_port": 0, "http_requests_a_minute": 10**6}
    )
    async with open_store(settings) as store:
        await History(store, settings).write(size.leads, size.calls)
        with open_sheet(folder / "few.csv", "IN") as sheet:
            few = await create(store, settings, "few", Options(), "benchmark")
            await import_leads(store, few, sheet, Statement(), "benchmark")
        for serial in range(size.campaigns):
            await create(store, settings, f"spare {serial}", Options(), "benchmark")
        async with store.database.write() as connection:
            for _ in range(size.entries):
                await audit.record(connection, store, "benchmark", "export", None, report="calls")
            # Or a single call would be refused before it reached the gate.
            dialer = {"id": "benchmark", "tenant": store.tenant, "pack": settings.pack, "full": False}
            await connection.execute(insert(dialers), dialer | {"alive_at": store.clock().replace(year=2400)})
    return settings


def _write_files(folder: Path, size: Size, rig: Rig) -> None:
    write_leads(folder / "leads.csv", size.leads)
    (folder / "few.csv").write_text(_numbers("Mobile,Consent,DND", "97{:08},Y,N", size.rehearsed))
    (folder / "blocks.csv").write_text(_numbers("Mobile", "95{:08}", size.blocks))
    (folder / "turns.txt").write_text("".join(f"{_TURNS[at % len(_TURNS)]}\n" for at in range(size.turns)))
    (folder / "code.txt").write_text("4821\n")
    (folder / "lockers.md").write_text(HANDBOOK)
    chance = random.Random(1)
    parts = [part for one in rig.engines.agent.library.faq for part in one.text.rstrip(".").split(", ")]
    pages = [
        [f"Part {page}", *(", ".join(chance.sample(parts, 2)) + "." for _ in range(_LINES_A_PAGE))]
        for page in range(size.pages)
    ]
    write_pdf(folder / "handbook.pdf", pages)
    with wave.open(str(folder / "speech.wav"), "wb") as file:
        file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        file.writeframes((rig.speech("My gold is in the bank.") + sounds.silence(1)) * size.sentences)


def _numbers(heading: str, row: str, count: int) -> str:
    return "\n".join([heading, *(row.format(10_000_000 + serial) for serial in range(count))]) + "\n"
