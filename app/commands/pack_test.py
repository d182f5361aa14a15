"""`trunkcall pack test`: plays a pack's dialogues. Nothing is stored, sent or booked."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import closing

from agent.agent import Agent
from app.logs import configure_logging
from app.pack_tests.play import Played, as_rehearsed, play_edited
from app.pack_tests.variants import under_variants
from app.script.edited import current_pack
from app.terminal import inert
from config.pack.customer import load_customer
from config.pack.dialogues import Dialogue, load_dialogues
from config.pack.document import PackError
from config.pack.loading import Pack, load_pack
from config.pack.overlay import in_language
from config.settings import Settings, load_settings
from inference.pool import Pool

_CALLS_PER_WORKER = 3  # each also renders its caller's speech


def run(
    name: str | None, *, language: str | None = None, only: str, sip: bool, verbose: bool, files: bool = False
) -> None:
    settings = load_settings(name).model_copy(
        update={"sip_port": 0, "sip_host": None, "sip_peers": (), "max_calls": 1, "llm": None, "llm_url": ()}
    )
    configure_logging("error" if sip else "info")
    pack = load_pack(settings.pack) if files else current_pack(settings)
    if (edits := inert(", ".join(pack.edits))) and sip:
        print(f"Without the console's edits of {edits}, which are tested only without --sip.")
        pack = pack.files or pack
    elif edits:
        print(f"With the console's edits of {edits}. --files leaves them out.")
    # Each language needs engines of its own, so by default only the pack's own is spoken.
    complete = pack.complete_languages
    codes = [language] if language else [pack.language] if sip else complete
    packs = [
        pack if code == pack.language else in_language(pack, code)
        for code in codes
        if code == language or (pack.languages[code].folder / "dialogues").is_dir()
    ]
    every = (one for each in packs for one in load_dialogues(each))
    dialogues = [one for one in every if only in one.name or only in one.source.path.name]
    if sip:  # a draft is nothing that a caller can say
        dialogues = [
            one for one in dialogues if not any(step.draft for step in one.lead_in + one.script.turns)
        ]
    else:
        dialogues += [*under_variants(pack, dialogues)]
    if not dialogues:
        raise PackError(f"There is no such dialogue to play in {pack.folder / 'dialogues'}: add one.")
    offered = dict.fromkeys([*codes, pack.language] if sip else [*complete, *codes])
    settings = settings.model_copy(update={"languages": tuple(offered)})
    failed = asyncio.run(_report((_over_sip if sip else _typed)(settings, packs[0], dialogues), verbose))
    print(f"{len(dialogues) - failed} of {len(dialogues)} dialogues passed.")
    if failed:
        sys.exit(1)


async def _report(results: AsyncIterator[Played], verbose: bool) -> int:
    failed = 0
    async for played in results:
        note = f" ({played.detour})" if played.detour else ""
        print(f"{'FAIL' if played.fault else 'ok':<5}{played.dialogue.title}{note}", flush=True)
        if played.fault or verbose:
            print(*(f"       {line}" for line in filter(None, [*played.transcript, played.fault])), sep="\n")
        failed += bool(played.fault)
    return failed


async def _typed(settings: Settings, pack: Pack, dialogues: list[Dialogue]) -> AsyncIterator[Played]:
    with closing(Pool(1)) as pool:
        pack = pack.base or pack
        agent = Agent.load(settings.model_copy(update={"chroma_url": None}), pool, pack=pack.files or pack)
        async for played in play_edited(agent, pack, dialogues):
            yield played


async def _over_sip(settings: Settings, pack: Pack, dialogues: list[Dialogue]) -> AsyncIterator[Played]:
    from app.engines import open_engines
    from app.pack_tests.over_sip import play_over_sip
    from app.voice import open_voice

    customer, room = (
        load_customer(pack),
        asyncio.Semaphore(_CALLS_PER_WORKER * settings.workers),
    )
    async with (
        open_engines(settings, as_rehearsed(pack.base or pack)) as engines,
        open_voice(settings, engines) as voice,
    ):

        async def in_turn(dialogue: Dialogue) -> Played:
            async with room:
                return await play_over_sip(dialogue, settings, engines, voice, customer)

        for finished in asyncio.as_completed([asyncio.create_task(in_turn(one)) for one in dialogues]):
            yield await finished
