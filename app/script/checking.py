"""Whether a change may go to callers. It is heavy work, so a server does it apart."""

from collections.abc import AsyncGenerator, Collection
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.agent import Agent
from agent.turn import Said, reply_text
from app.conversations.chats import unstored
from app.pack_tests.play import Played, play_edited, play_typed
from app.script.change import NewDocument, Replayed, Report
from app.script.documents import notes, would_bare
from app.script.edited import placeless
from app.script.vetting import untranslated, vetted
from config.errors import TrunkcallError
from config.pack.dialogues import load_dialogues
from config.pack.document import PackError
from config.pack.editing import edited
from config.pack.edits import Edits, Reworded
from config.pack.loading import FAQ_LINE, Pack
from config.settings import Settings
from inference.pool import Pool
from knowledge.ingest import Ingested, ingest
from knowledge.passage import PACK_FAQ, KnowledgeError
from knowledge.volume import from_stored, to_stored
from storage.documents import StoredDocument

_MOST_SHOWN, _MOST_NOTES = 5, 30
_MOST_DETOURS = 0.25  # of the dialogues; with more, they have not tested the change


@dataclass(frozen=True)
class Trial:
    files: Pack
    edits: Edits  # all that would stand
    changed: Collection[str]
    languages: tuple[str, ...]  # the pack's own first
    now: datetime  # in its zone
    upload: NewDocument | None = None
    replaced: StoredDocument | None = None


async def check(settings: Settings, trial: Trial) -> AsyncGenerator[Report | StoredDocument]:
    """Reports as it goes. It fails by raising, or with a last report that has a problem."""
    yield Report(doing="Checking the wording against the rules")
    pack = edited(trial.files, trial.edits)
    kits = [vetted(pack, code) for code in trial.languages]
    said, volumes = list(untranslated(pack, trial.languages, trial.changed)), []
    read = _read(trial, trial.upload) if trial.upload else None
    # As in `pack test`, no LLM takes part; and a Chroma server holds what the calls are using.
    alone = {"llm": None, "llm_url": (), "translator": (), "chroma_url": None, "languages": trial.languages}
    with closing(Pool(1)) as pool:
        agent = Agent.load(settings.model_copy(update=alone), pool, pack=trial.files)
        if read:
            yield Report(doing=f"Indexing {len(read.passages):,} passages")
            yield (stored := to_stored(read.name, read.passages, agent.library.embedder))
            said += islice(notes(kits[0], read, trial.now.date()), _MOST_NOTES)
            volumes.append(from_stored(stored))
        dialogues, results = [one for kit in kits for one in load_dialogues(kit.pack)], list[Played]()
        async for played in play_edited(agent, pack, dialogues, volumes):
            results.append(played)
            yield Report(doing="Playing the test dialogues", done=len(results), dialogues=len(dialogues))
        problem = await _problem(agent, results)
        yield Report(
            done=len(results),
            dialogues=len(results),
            problem=problem,
            broken=_shown([one for one in results if one.fault]),
            detours=_shown([one for one in results if one.detour and not one.fault]),
            notes=() if problem else (*said, *await _unfound(agent, trial, pack)),
        )


def _read(trial: Trial, upload: NewDocument) -> Ingested:
    with TemporaryDirectory() as folder:
        (path := Path(folder, upload.name)).write_bytes(upload.content)
        try:
            read = ingest(path, trial.files, upload.labels, trial.now.date())
        except TrunkcallError as error:
            raise KnowledgeError(str(error).replace(f"{folder}/", "")) from None
    if "sensitivity" not in upload.labels.model_fields_set and would_bare(trial.replaced, read.passages):
        raise KnowledgeError(f"{read.name} is internal now: say whether it stays so, or becomes public.")
    return read


async def _problem(agent: Agent, results: list[Played]) -> str | None:
    of_all = f"of the {len(results)} test dialogues"
    if broken := [one for one in results if one.fault]:
        was_broken = bool((await play_typed(broken[0].dialogue, agent)).fault)
        blame = " The first fails with no edit at all, so the pack's files need mending." * was_broken
        return f"With this change, {len(broken)} {of_all} would go wrong.{blame}"
    if (detours := sum(bool(one.detour) for one in results)) > _MOST_DETOURS * len(results):
        return (
            f"With this change, {detours} {of_all} no longer reach what they test. "
            "Check it for a slip, or have the dialogues rewritten in the pack's files."
        )
    return None


def _shown(results: list[Played]) -> tuple[Replayed, ...]:
    def why(one: Played) -> str:
        text = placeless(one.fault).rpartition(".turns, ")[2] if one.fault else one.detour or ""
        return text[0].upper() + text[1:]

    return tuple(
        Replayed(dialogue=one.dialogue.name, why=why(one), transcript=tuple(one.transcript))
        for one in results[:_MOST_SHOWN]
    )


async def _unfound(agent: Agent, trial: Trial, pack: Pack) -> list[str]:
    """Each question that the files lack is asked, as an answer that no question finds is no answer."""
    asked = [
        (entry, code, question)
        for name in trial.changed
        if isinstance(edit := pack.edits.get(name), Reworded)
        for entry in [name.removeprefix(FAQ_LINE)]
        for code, phrasing in edit.languages.items()
        for question in phrasing.questions
        if code in trial.languages
        and not (entry in trial.files.faq and question in trial.files.faq[entry].questions)
    ]
    agent, missed = agent.revised(pack) if asked else agent, []
    for entry, code, question in asked:
        await (call := unstored(agent, lambda: trial.now)).open({}, language=code)
        if f"{PACK_FAQ}#{entry}" not in (turns := await call.take(Said(question)))[0].sources:
            missed.append(f'Asked "{question}", the bot says something else: "{reply_text(turns)}"')
    if asked and len(missed) == len(asked):
        raise PackError(f"No new question finds this answer, so word them another way. {missed[0]}")
    return missed[:_MOST_NOTES]
