"""`trunkcall pack new`, `check`, `tools` and `versions`."""

import asyncio
import json
import re
import shutil
from pathlib import Path

from agent.pack_check import check_pack, staleness
from agent.tools.toolbox import declarations
from config.pack.customer import load_customer
from config.pack.dialogues import load_dialogues
from config.pack.document import PackError
from config.pack.loading import load_pack
from config.settings import load_settings


def new(folder: Path, model: str) -> None:
    source = load_pack(model).folder
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise PackError(f"{folder} already exists: name a new or empty folder.")
    try:
        shutil.copytree(source, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        plan, name = folder / "pack.yaml", json.dumps(folder.resolve().name).encode()
        plan.write_bytes(
            re.sub(rb"(?m)^name: [^\r\n]*", lambda _: b"name: " + name, plan.read_bytes(), count=1)
        )
    except OSError as error:
        raise PackError(f"{folder} cannot be written ({error.strerror}): choose another place.") from None
    print(f"{folder} is a copy of {model}. Edit it, then run `trunkcall pack check {folder}`.")


def check(name: str | None) -> None:
    pack = check_pack(load_pack(load_settings(name).pack)).pack
    if (pack.folder / "customer.yaml").exists():
        load_customer(pack)
    dialogues = load_dialogues(pack)
    examples = sum(map(len, pack.examples.values()))
    print(
        f"{pack.name}, version {pack.version}, is valid: {len(pack.lines)} lines, {examples} examples of "
        f"{len(pack.examples)} intents, {len(dialogues)} dialogues.",
        *staleness(pack),
        sep="\n",
    )


def tools(name: str | None) -> None:
    print(json.dumps(declarations(check_pack(load_pack(load_settings(name).pack)).tools), indent=2))


def versions(wanted: str | None) -> None:
    asyncio.run(_versions(wanted))


async def _versions(wanted: str | None) -> None:
    from app.records import open_records

    async with open_records(load_settings()) as records:
        stored = {pack.version: pack for pack in await records.packs()}
    if wanted is None:
        rows = (
            f"{one.version}  {one.stored_at.astimezone():%Y-%m-%d %H:%M}  {one.name}"
            for one in stored.values()
        )
        print("\n".join(rows) or "No pack has been stored yet.")
    elif wanted in stored:
        print(stored[wanted].content)
    else:
        raise PackError(f"No version {wanted} is stored: `trunkcall pack versions` lists them.")
