"""`trunkcall pack new`, `check`, `tools` and `versions`."""

import asyncio
import json
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

from agent.checks.pack import check_pack
from agent.checks.prices import staleness
from agent.tools.toolbox import declarations
from config.pack.customer import load_customer
from config.pack.dialogues import load_dialogues
from config.pack.document import PackError
from config.pack.loading import FAQ_LINE, Pack, load_pack
from config.pack.overlay import in_language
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


def check(name: str | None, language: str | None = None) -> None:
    from app.script.edited import clashes, edits_of, fitted

    files = load_pack((settings := load_settings(name)).pack)
    pack = fitted(files, edits := asyncio.run(edits_of(settings, files)))
    print(
        f"{pack.name}, version {pack.version}, is valid: {_checked(pack)}",
        *staleness(pack, datetime.now(UTC)),
        sep="\n",
    )
    if edits:
        said = (clash for _, clash in clashes(files, edits))
        print("That is with the console's edits, which `trunkcall pack edits` lists.", *said, sep="\n")
    for code in [language] if language else pack.languages:
        if code != pack.language:
            further = in_language(pack, code)
            print(f"In {code}{', a draft' if further.edition.draft else ''}: {_checked(further)}")


def _checked(pack: Pack) -> str:
    check_pack(pack)
    if (pack.edition.folder / "customer.yaml").exists():
        load_customer(pack)
    examples = [len(texts) for texts in pack.examples.values() if texts]
    found = (
        f"{len(pack.lines) - len(pack.borrowed)} lines, {sum(examples)} examples of {len(examples)} intents, "
        f"{len(load_dialogues(pack))} dialogues."
    )
    if tried := [name for name, one in pack.experiments.items() if one.language == pack.language]:
        found += f" Experiments: {', '.join(tried)}."
    lines = sorted(line for line in pack.borrowed if not line.startswith(FAQ_LINE))
    if pack.base and lines:
        found += f" Still said in {pack.base.language}: {', '.join(lines)}."
    if answers := len(pack.borrowed) - len(lines):
        found += f" {answers} answers of the FAQ are given only with a translator."
    return found


def tools(name: str | None) -> None:
    print(json.dumps(declarations(check_pack(load_pack(load_settings(name).pack)).tools), indent=2))


def versions(wanted: str | None) -> None:
    from app.terminal import with_store
    from storage.packs import pack_versions

    stored = {pack.version: pack for pack in with_store(lambda store, _: pack_versions(store))}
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
