"""Whole calls to `trunkcall serve` on the real clock. What the caller hears is checked by transcribing it."""

import asyncio
import contextlib
import re

import pytest

from config.pack.customer import load_customer
from telephony.caller import on_the_line
from telephony.sip import dial
from tests.asterisk.steps import leftovers
from tests.support.asterisk import run_asterisk
from tests.support.network import echo, impair
from tests.support.questions import question_in
from tests.support.server import run_server

NUMBER = "+919876543210"
DETAILS = "Yes, I have three lakh rupees with a finance company at eighteen percent."


@contextlib.contextmanager
def serving(route, folder, **settings):
    with contextlib.ExitStack() as stack:
        asterisk = None if route == "built-in" else stack.enter_context(run_asterisk(route))
        variables = asterisk.env if asterisk else {}
        server = stack.enter_context(run_server(folder, TRUNKCALL_VOICE_VARIATION=0, **variables, **settings))
        yield server, asterisk


def ring(server, asterisk, number=NUMBER):
    return asterisk.dial(number) if asterisk else dial("127.0.0.1", server.sip_port, number=number)


async def converse(rig, caller, **own_answers):
    """Answer each question by ear until the bot hangs up, and return all that it was heard to say."""
    agent, heard = rig.engines.agent, []
    answers = {line: texts[-1] for line, texts in load_customer(agent.pack).answers.items()} | own_answers
    questions = {one.text: one.line for one in agent.fixed_sentences() if one.line in answers}
    while not caller.hung_up and (reply := await caller.listen(quiet_s=1)):
        heard.append(await rig.transcribe(reply.pcm))
        if line := await asyncio.to_thread(question_in, reply.pcm, rig.engines.recognizers[0], questions):
            await caller.say(await asyncio.to_thread(rig.speech, answers[line]))
    return re.sub(r"[^a-z0-9% ]", "", " ".join(heard)).replace("good bye", "goodbye")


@pytest.mark.parametrize("route", [22, 16, "built-in"])
async def test_a_caller_books_a_visit(rig, route, tmp_path):
    with serving(route, tmp_path) as (server, asterisk):
        async with ring(server, asterisk) as line, on_the_line(line) as caller:
            heard = await converse(rig, caller, ask_interest=DETAILS)
            assert caller.hung_up
        stored = server.call_from(NUMBER)
        assert not asterisk or await leftovers(asterisk) == []

    for words in ("automated assistant", "marigold", "18%", "21000", "key facts", "is booked"):
        assert words in heard
    assert heard.endswith("goodbye")
    assert stored["outcome"] == "converted"
    assert stored["slots"] == {"lender": "a finance company", "amount": 300_000, "rate": 18}
    assert stored["appointment"]["place"] == "main branch"
    timed = [turn for turn in server.events("turn") if "reply_ms" in turn]
    assert timed
    assert all({"call", "turn", "trace", "stt_ms", "agent_ms"} <= turn.keys() for turn in timed)
    assert not re.search(r"lakh|300000|finance company|98765", server.log)


async def test_difficult_callers_at_once(rig, tmp_path):
    """The faults of tests/calls again, through Asterisk and on the real clock."""

    async def on_a_bad_line(caller):
        impair(caller.line, loss=0.03, reorder=0.03, jitter_s=0.04)
        await converse(rig, caller)

    async def with_an_echo(caller):
        echo(caller, decibels=-15, delay_s=0.25)
        await converse(rig, caller, ask_interest=DETAILS)

    async def who_takes_a_yes_back(caller):
        for answer in (DETAILS, "Yes, that is correct.", "The cost matters most.", "Yes, please."):
            await caller.listen(quiet_s=1)
            await caller.say(await asyncio.to_thread(rig.speech, answer))
        await caller.listen(quiet_s=1)
        await caller.say(yes_but)
        await caller.listen(quiet_s=3)

    async def who_interrupts_to_opt_out(caller):
        await caller.first_sound()
        await asyncio.sleep(1)
        await caller.say(await asyncio.to_thread(rig.speech, "Stop calling me."))
        await converse(rig, caller)

    async def who_is_silent(caller):
        caller.line.mute()
        await converse(rig, caller, ask_interest="Yes.")

    async def who_wants_a_person(caller):
        heard = await converse(rig, caller, ask_interest="I want to talk to a person.")
        assert "put you through" in heard and "ring you back" in heard

    async def call(number, behave):
        async with asterisk.dial(number) as line, on_the_line(line) as caller:
            await behave(caller)

    yes_but = rig.speech("Yes.") + bytes(16_000) + rig.speech("But not tomorrow.")
    outcomes = {
        on_a_bad_line: "converted",
        with_an_echo: "converted",
        who_takes_a_yes_back: "hung_up",
        who_interrupts_to_opt_out: "opted_out",
        who_is_silent: "no_response",
        who_wants_a_person: "escalated",
    }
    numbers = {behave: f"+91980000000{index}" for index, behave in enumerate(outcomes)}
    with serving(22, tmp_path, TRUNKCALL_TRANSFER_TO="PJSIP/softphone") as (server, asterisk):
        await asyncio.gather(*(call(number, behave) for behave, number in numbers.items()))
        stored = {behave: server.call_from(number) for behave, number in numbers.items()}
        assert await leftovers(asterisk) == []
    assert {behave: call["outcome"] for behave, call in stored.items()} == outcomes
    assert stored[on_a_bad_line]["appointment"] and stored[who_wants_a_person]["call_backs"]
    assert stored[who_takes_a_yes_back]["appointment"] is None
    assert stored[who_interrupts_to_opt_out]["blocked"]
