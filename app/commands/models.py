"""`trunkcall models pull`: does now all that a first start would, so that the cache can be carried away."""

import asyncio
import os
from collections import Counter
from contextlib import aclosing, suppress
from pathlib import Path

from rich.filesize import decimal
from rich.progress import track

from app.customer import open_mouth
from app.engines import Engines, open_engines
from app.experiments.sound import render_variants
from app.logs import configure_logging
from config.language_names import code_of
from config.pack.customer import load_customer
from config.pack.loading import load_pack
from config.settings import Settings, load_settings
from inference.damage import remove_damaged
from inference.gguf import find_model
from inference.hub import ModelError
from inference.tagger import Tagger
from speech.voice_cache import VoiceCache


def run(folder: Path | None, pack: str | None, languages: list[str], llm: str | None) -> None:
    given = load_settings(pack, llm)
    folder = (folder or given.cache_dir).absolute()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (os.access(folder, os.W_OK) and folder.is_dir()):
        raise ModelError(f"{folder} is not a folder that can be written: name another.")
    codes = tuple(code_of(name) or name for name in languages)
    chosen = {"languages": codes, "number_languages": {}} if codes else {}
    configure_logging(given.log_level)  # it tells of each model as that is made
    print(f"Filling {folder}. The first time, this takes some minutes.", flush=True)
    asyncio.run(pull(given.model_copy(update=chosen | {"cache_dir": folder})))
    remove_damaged(folder)
    _show_sizes(folder)
    print("\nCopy the folder to the other machine, and set TRUNKCALL_CACHE_DIR to its place there.")


async def pull(settings: Settings) -> None:
    unconnected = settings.model_copy(update={"llm": None, "llm_url": (), "chroma_url": None})
    async with open_engines(unconnected, retry=True) as engines:
        agent = engines.agent
        for language in dict.fromkeys((agent.pack.language, *agent.languages)):
            await engines.learn(language)
            print(f"{language}: {engines.languages[language].report()}", flush=True)
            await _render(settings, engines, language)
            await _ready_the_demo(settings, engines, language)
        # A pack with no FAQ loads these only once it has documents.
        await asyncio.to_thread(lambda: (agent.library.embedder, agent.library.reranker))
    print(f"Names are redacted by {settings.ner_model}.", flush=True)
    Tagger(settings.ner_model, settings.cache_dir)
    if settings.llm:
        print(f"The LLM is {find_model(settings.llm, settings.cache_dir).name}.", flush=True)


async def _render(settings: Settings, engines: Engines, language: str) -> None:
    fixed = [one.spoken for one in engines.agent.fixed_sentences(language) if one.language == language]
    texts = track(fixed, f"{language}: {len(fixed)} fixed sentences")
    voice = VoiceCache(engines.synthesizer, engines.voice_for(language), engines.pool, settings.cache_dir)
    async with aclosing(voice):
        await asyncio.gather(*(voice.prepare(texts) for _ in range(settings.workers)))
        await render_variants(engines, voice, language)


async def _ready_the_demo(settings: Settings, engines: Engines, language: str) -> None:
    if ((pack := load_pack(settings.pack, language)).edition.folder / "customer.yaml").exists():
        mouth = await open_mouth(engines, customer := load_customer(pack), language)
        for answers in list(customer.answers.values())[:1]:
            await mouth.say(answers[0])  # which may take a stand-in's voice


def _show_sizes(folder: Path) -> None:
    sizes = Counter[str]()
    for file in folder.rglob("*"):
        top, *inner = file.relative_to(folder).parts
        if file.is_file() and (size := file.stat().st_size) and top != "missing":
            sizes[f"{top}/{inner[0]}" if top == "models" else top] += size
    print()
    for name, size in (*sorted(sizes.items()), ("in all", sizes.total())):
        print(f"{decimal(size):>10}  {name}")
