"""`tests/support/loopback-only .venv/bin/python -m benchmarks.width`: every command, route and page."""

import argparse
import asyncio
import gc
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from app.logs import configure_logging
from benchmarks.width import commands, doors
from benchmarks.width.meter import Cost
from benchmarks.width.report import summary
from benchmarks.width.sizes import SMALL, TENFOLD, USUAL, Size, furnish
from tests.support.api import open_api
from tests.support.doors import AREAS, is_page
from tests.support.rig import Rig

SIZES = {size.name: size for size in (TENFOLD, SMALL, USUAL)}  # the longest first


def is_growing(name: str) -> bool:
    return name in doors.GROWING or name.startswith(commands.GROWING)


def is_wanted(pattern: str, size: Size, name: str) -> bool:
    """The usual size is only there to show whether what must grow does so in proportion."""
    is_sized = name not in doors.UNSIZED and not name.startswith(commands.UNSIZED)
    is_of_size = size == SMALL or (is_sized and (size == TENFOLD or is_growing(name)))
    return is_of_size and bool(re.search(pattern, name))


async def time_all(folder: Path, size: Size, rig: Rig, pattern: str) -> AsyncIterator[tuple[str, str, Cost]]:
    settings, agent = await furnish(folder, size, rig), rig.engines.agent
    wanted, server = partial(is_wanted, pattern, size), partial(open_api, settings, engines=rig.engines)
    async with server(agent) as api:
        ids = await AREAS["people"].furnish(api) | await AREAS["insight"].furnish(api)
    async for line, cost in commands.time_commands(settings, ids, wanted):
        yield "commands", line, cost
    async with server(agent) as api:
        async for name, cost in doors.time_doors(api, wanted):
            yield "pages" if is_page(name) else "routes", name, cost


def costs_at(pattern: str, size: Size) -> dict[str, dict[str, Cost]]:
    """By interface and name. Each is also printed as it is timed."""

    async def run(folder: Path) -> None:
        async for interface, name, cost in time_all(folder, size, rig, pattern):
            costs[interface][name] = cost
            print(f"{size.name:8}{cost}  {name}  {cost.refusal}".rstrip(), flush=True)

    rig, costs = Rig(languages=("en",)), defaultdict(dict)
    gc.freeze()  # as `serve` does
    with TemporaryDirectory(prefix="trunkcall-width-") as folder:
        asyncio.run(run(Path(folder)))
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--only", default="", metavar="PATTERN", help="of a command's line or a door's name")
    parser.add_argument("--at-once", type=int, default=2, help="sizes; with 1, wall times are undisturbed")
    options = parser.parse_args()
    configure_logging("error")
    with ProcessPoolExecutor(options.at_once) as lanes:
        found = list(lanes.map(partial(costs_at, options.only), map(SIZES.get, options.sizes)))
    for interface in ("commands", "routes", "pages"):
        by_size = {size: costs[interface] for size, costs in zip(options.sizes, found, strict=True)}
        print("", *summary(interface, by_size, is_growing), sep="\n")


main()
