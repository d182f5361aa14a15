"""Agents that share one classifier and one library, but differ in their LLM, documents or pack."""

import copy
from dataclasses import replace

from agent.agent import Agent
from agent.languages.tongues import Tongues
from agent.resources import Resources
from config.pack.knowledge import Labels
from config.settings import Settings
from knowledge.ingest import ingest
from knowledge.volume import from_stored, to_stored
from tests.agent.dialogue import NOW

HANDBOOK = """# Locker Handbook

## Rent

A small locker costs Rs 1,800 a year. However, staff of partner firms pay half.

Overdue locker rent attracts a fine of Rs 150 for each month of delay.

## Keys

A lost locker key is replaced within four working days, at the home branch of the hirer.

## Visits

The locker room is closed on the second Saturday of each month, for cleaning and repairs.
"""


def volume(agent, path, text=None, **labels):
    if text is not None:
        path.write_text(text)
    found = ingest(path, agent.pack, Labels(**labels), NOW.date())
    return from_stored(to_stored(found.name, found.passages, agent.library.embedder))


def variant(agent, llm=None, documents=None, timing=None, settings=None, **prompts):
    pack, library = agent.pack, agent.library
    plan = pack.plan.model_copy(
        update={"knowledge": pack.plan.knowledge.model_copy(update={"timing": timing})}
    )
    pack = replace(pack, plan=plan if timing else pack.plan, prompts=pack.prompts.model_copy(update=prompts))
    if documents is not None:
        library = copy.copy(library)
        library._indexes = {"faq": library._indexes["faq"]}
        library.stock(documents)
    return rebuilt(agent, replace(agent._tongues.own.kit, pack=pack), library, llm, settings)


def rebuilt(agent, kit=None, library=None, llm=None, settings=None):
    settings, shared = settings or Settings(), agent._tongues.resources
    resources = Resources(settings, shared.pool, llm, shared.listeners)
    tongues = Tongues(kit or agent._tongues.own.kit, library or agent.library, resources)
    return Agent(tongues, settings.languages or agent.pack.complete_languages)
