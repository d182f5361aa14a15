"""`trunkcall pack edits`: what the console has changed, and a way to drop it with no server running."""

from app.script.change import Change
from app.script.edited import clashes, stored_edits
from app.script.revising import Revising
from app.terminal import inert, operator, with_store
from config.pack.document import PackError
from config.pack.edits import Reworded
from config.pack.loading import load_pack
from config.settings import Settings
from storage.store import Store


def run(name: str | None, dropped: list[str]) -> None:
    async def work(store: Store, settings: Settings) -> None:
        serial, edits = await stored_edits(store, files := load_pack(settings.pack))
        if unknown := [one for one in dropped if one not in edits]:
            raise PackError(
                f"{inert(unknown[0])} has not been edited: `trunkcall pack edits` lists what has."
            )
        if dropped:
            change = Change(f"Drop the edit of {', '.join(dropped)}", serial, edits=dict.fromkeys(dropped))
            await (revising := Revising(store, files, operator(), change)).begin()
            while not await revising.apply(await revising.plan()):
                pass
            print("Dropped. The dialogues were not played: run `trunkcall pack test`.")
            return
        for key, edit in edits.items():
            is_removed = isinstance(edit, Reworded) and not edit.languages
            shown = "removed" if is_removed else edit.model_dump_json(exclude={"over"}, exclude_defaults=True)
            print(inert(f"{key}: {shown}"))
        print(*(inert(text) for _, text in clashes(files, edits)), sep="\n", end="\n" if edits else "")
        if not edits:
            print("Nothing has been edited: calls use the pack's files as they are.")

    with_store(work, name)
