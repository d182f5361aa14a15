"""`trunkcall knowledge search`."""

import asyncio
import json
import sys
from datetime import datetime

from agent.checks.pack import check_pack
from agent.kit import open_library
from app.documents import stored_documents
from app.logs import configure_logging
from app.script.edited import current_pack
from app.search import search
from app.terminal import inert
from config.settings import load_settings


def run(
    question: str, name: str | None, *, limit: int, stage: str | None, everything: bool, as_json: bool
) -> None:
    settings = load_settings(name)
    configure_logging("warning")
    kit = check_pack(current_pack(settings))
    library, today = open_library(kit, settings), datetime.now(kit.pack.zone).date()

    async def stock() -> None:
        async with stored_documents(library, settings, kit.pack.name):
            pass

    asyncio.run(stock())
    for asked in filter(None, map(str.strip, sys.stdin)) if question == "-" else [question]:
        result = search(library, asked, today, limit, stage, everything=everything)
        if as_json:
            print(json.dumps(result), flush=True)
            continue
        print(
            "The bot would answer from the first."
            if result["sufficient"]
            else "The bot has no answer to that."
        )
        for hit in result["hits"]:
            print(
                inert(f"{hit['confidence']:>5.0%}  {hit['source']}"), inert(f"       {hit['text']}"), sep="\n"
            )
