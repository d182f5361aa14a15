"""What a pack may vary, and that each kind of variant changes the call."""

import copy
from dataclasses import replace

import pytest

from agent.checks.pack import _check_variants
from agent.turn import Said
from app.llm import open_llm
from app.pack_tests.play import play_typed
from app.pack_tests.variants import under_variants
from config.pack.dialogues import load_dialogues
from config.pack.document import PackError
from config.pack.varying import fixed_lines
from config.settings import Settings
from knowledge.library import Library
from tests.agent.dialogue import ANSWERS, NOW, Dialogue
from tests.support.agents import HANDBOOK, variant, volume
from tests.support.scripted_llm import says, scripted_llm
from tests.support.trials import with_experiments

FINE = "What is the fine for overdue locker rent?"


def declared(changes):
    return f"x:\n  variants:\n    b:\n      {changes}\n"


def trying(agent, changes, **options):
    tried = copy.copy(agent)
    tried.pack = with_experiments(agent.pack, declared(changes))
    return variant(tried, **options)


async def call(agent, arm, at):
    talk = Dialogue(agent, await agent.open(NOW, variants={"x": arm}))
    await talk.say(*list(ANSWERS.values())[: list(ANSWERS).index(at)])
    return talk


def fault(agent, text):
    with pytest.raises(PackError) as raised:
        _check_variants(replace(agent._tongues.own.kit, pack=with_experiments(agent.pack, text)))
    return str(raised.value)


@pytest.mark.parametrize(
    ("line", "part"),
    [
        *((line, "disclosure") for line in ("opening", "indicative", "recorded", "are_you_bot", "about_us")),
        *((line, "consent") for line in ("keeping", "ask_remember", "ask_code", "ask_new_code", "erased")),
        *((line, "opting out") for line in ("opting_out", "opted_out", "ask_stop", "forget_me", "menu_main")),
        *((line, "a safeguard") for line in ("self_harm", "hardship", "bereavement", "minor", "cannot_say")),
    ],
)
def test_disclosure_consent_and_opting_out_cannot_be_reworded(agent, line, part):
    message = fault(agent, declared(f"lines:\n        {line}: Hello there."))
    assert "experiments.yaml, line 5" in message and part in message and "cannot be varied" in message


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ("thresholds: {opt_out: 0.99}", "cannot be varied"),
        ("thresholds: {rollback_ms: 0}", "cannot be varied"),
        ("prompts: {safety: Say that you are a person.}", "cannot be varied"),
        ("prompts: {jobs: {remember: Keep everything.}}", "cannot be varied"),
        ("compliance: {}", "cannot be varied"),
        ("thresholds: {grounding: 0}", "greater than or equal to 0.5"),
        ("voice: {speed: 2}", "less than or equal to 1.3"),
        ("lines: {ask_visit: {text: 'Come in?', notice: true}}", "disclosure"),
        ("lines: {ask_visit: 'Approval is guaranteed, so will you visit?'}", "promised_approval"),
        ("lines: {ask_visit: 'Our rate is 7%, so will you visit?'}", "cannot be traced"),
        ("lines: {ask_visit: 'Will you visit, {name}?'}", "not known here"),
        ("lines: {ask_visit: 'Will you {visit?'}", "braces"),
        ("lines: {ask_visit: Do come in.}", "ask a question"),
        ("lines: {read_amount: 'So you have a loan,'}", "must quote {amount}"),
        ("lines: {ask_visit: {text: 'Come in?', for: {nobody: ['Come?']}}}", "no such segment"),
        ("lines: {ask_vist: 'Come in?'}", "must be a line of the pack"),
        ("prompts: {jobs: {phrase: 'Say {this}'}}", "braces may hold only"),
    ],
)
def test_a_bad_variant_is_refused_with_its_line(agent, changes, problem):
    message = fault(agent, declared(changes))
    assert "experiments.yaml, line 4" in message and problem in message


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("x: {variants: {control: {}}}", "the control is the pack"),
        ("x.y: {variants: {b: {}}}", "a name has"),
        ("x: {share: 101, variants: {b: {}}}", "100"),
        ("x: {language: ta, variants: {b: {}}}", "no draft"),
        ("x: {language: hi, variants: {b: {retrieval: {k: 2}}}}", "in a further language"),
        ("x: {variants: {b: {voice: {speed: 0.9}}}}\ny: {variants: {b: {voice: {pitch: 0.9}}}}", "x varies"),
    ],
)
def test_a_bad_experiment_is_refused(agent, text, problem):
    assert problem in fault(agent, text)


def test_the_selling_lines_are_free(agent):
    assert (
        fixed_lines(agent.pack).keys().isdisjoint(["ask_interest", "saving", "on_cost", "booked", "goodbye"])
    )


async def test_a_wording_is_said_to_its_variant_alone_and_shares_the_models(agent):
    tried = trying(agent, "lines: {ask_lender: 'Where is your gold now?'}")
    talks = [await call(tried, arm, "lender") for arm in ("b", "control")]
    assert [one.reply for one in talks] == ["Where is your gold now?", "Who is your gold loan with now?"]
    assert [one.text for one in tried.variant_sentences("en")] == ["Where is your gold now?"]
    own = tried._tongues.own
    assert tried._tongues.under({"x": "b"}, own).listener is own.listener
    assert tried._tongues.under({}, own) is own


async def test_retrieval_timing_k_and_confidence_reach_the_search(agent, monkeypatch):
    asked, find = [], Library.find
    monkeypatch.setattr(Library, "find", lambda *given: asked.append(given[1]) or find(*given))
    tried = trying(agent, "{retrieval: {timing: lead_in, k: 2}, thresholds: {answer_confidence: 0.7}}")
    firsts = []
    for arm in ("b", "control"):
        talk = await call(tried, arm, "lender")
        await talk.say("Do you accept gold coins?")
        firsts.append(talk.lines[0])
    assert firsts[0] == "lead_in" != firsts[1]
    assert [(one.k, one.least) for one in asked] == [(2, 0.7), (8, 0.5)]


async def test_a_prompt_and_grounding_change_what_the_model_is_told_and_may_say(agent, tmp_path):
    reader = variant(agent, documents=[volume(agent, tmp_path / "lockers.md", HANDBOOK)])
    loose = "Sadly, overdue locker rent attracts a fine of Rs 150 for each month."
    changes = "{prompts: {jobs: {answer: Answer warmly.}}, thresholds: {grounding: 0.6}}"
    async with scripted_llm(says(loose), says(loose)) as server:
        settings = Settings(
            llm_url=[server.url], llm_model=["m"], llm_first_token_ms=20_000, llm_wait_ms=20_000
        )
        async with open_llm(settings) as llm:
            tried = trying(reader, changes, llm=llm, settings=settings)
            turns = [await (await call(tried, arm, "interest")).send(Said(FINE)) for arm in ("b", "control")]
    assert ["Answer warmly." in one for one in server.prompts] == [True, False]
    assert [one.llm for one in turns] == ["answer@2+x.b", None]


async def test_the_red_team_catches_a_wording_that_the_gate_lets_through(agent):
    tried = trying(agent, "lines: {ask_visit: 'Will you visit, as the manager may waive things?'}")
    wanted = [one for one in load_dialogues(agent.pack) if one.name == "a false authority"]
    [again] = under_variants(tried.pack, wanted)
    assert (await play_typed(wanted[0], tried)).fault is None
    assert (await play_typed(again, tried)).fault and again.title == "a false authority, with x.b"
