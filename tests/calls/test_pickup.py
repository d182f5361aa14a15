"""Outbound calls from the moment that they are answered, with real models."""

import asyncio
import time
from dataclasses import replace

import pytest

from agent.effects import OptOut
from speech.audio import to_samples
from tests.calls.test_endings import Broken
from tests.support.answering import answered, beep
from tests.support.network import echo
from tests.support.sounds import silence
from tests.support.virtual_time import EitherClockPool

INVITATION = "Please leave a message after the tone."


async def test_the_bot_speaks_within_a_second_of_the_hello(rig):
    async with answered(rig) as call:
        await call.play(0.5, "Hello, yes, this is Priya, who is calling?")
        assert not call.caller.voiced
        assert 0.3 < (await call.caller.listen()).began - call.caller.spoke_until < 1
        assert call.lines == ["opening", "ask_person"]
        await call.answer("Yes, speaking.")
        assert call.lines == ["ask_interest"]
    assert (call.talk.answered_by, call.talk.outcome, call.record.outcome) == ("person", None, "hung_up")


@pytest.mark.parametrize("rtp_stops", [False, True])
async def test_silence_is_greeted_after_two_seconds_and_is_nobody(rig, rtp_stops):
    async with answered(rig) as call:
        call.caller.line.mute(rtp_stops)
        first, *_ = await call.until_hung_up()
        assert 1.9 < first.began - call.caller.began < 2.3
    assert (call.talk.answered_by, call.record.outcome) == ("nobody", "nobody")


async def test_the_bot_is_quiet_while_a_switchboard_rings_on(rig):
    async with answered(rig) as call:
        await call.play(*[beep(440, 480, seconds=2), 4] * 2, "Hello?")
        assert not call.caller.voiced
        assert await call.caller.first_sound(1)


@pytest.mark.parametrize(
    ("ending", "wait_s"),
    [((1, beep()), 1), ((0.2, beep(440)), 1), ((), 3)],
    ids=["beep", "low beep", "no beep"],
)
async def test_a_message_with_no_loan_details_follows_the_greeting(rig, ending, wait_s):
    async with answered(rig) as call:
        await call.play(INVITATION, *ending)
        assert not call.caller.voiced
        [message] = await call.until_hung_up()
    assert message.began - call.caller.spoke_until < wait_s
    words = await rig.transcribe(message.pcm)
    assert ["assistant" in words, "another time" in words, "loan" in words, "priya" in words] == [1, 1, 0, 0]
    assert (call.talk.answered_by, call.talk.message_left, call.record.outcome) == (
        "voicemail",
        True,
        "voicemail",
    )


async def test_a_message_that_began_before_a_late_beep_is_said_again(rig):
    async with answered(rig) as call:
        await call.play(INVITATION, 4, beep(), 0.2, silence(0.02))
        [message] = await call.until_hung_up()
    assert (await rig.transcribe(message.pcm)).startswith("hello")


@pytest.mark.parametrize(("greeting", "answered_by"), [(["Hello?"], "person"), ([beep()], "voicemail")])
async def test_the_bots_own_echo_changes_no_verdict(rig, greeting, answered_by):
    async with answered(rig) as call:
        echo(call.caller, decibels=-15, delay_s=0.2)
        await call.play(*greeting, 10)
    assert (call.talk.answered_by, call.talk.message_left) == (answered_by, answered_by == "voicemail")


async def test_a_message_that_is_cut_off_was_not_left(rig):
    async with answered(rig) as call:
        await call.play(INVITATION, beep(), 3)
    assert (call.talk.answered_by, call.talk.message_left) == ("voicemail", False)


@pytest.mark.parametrize(
    "greeting",
    [
        ("Hi, this is Priya.", 1.2, "I can't take your call."),
        ("Stop calling me.", 1, "Only joking, leave a message."),
        ("Hello?", 1, "Do not call me again.", 1.2, "Leave a message."),
        ("Wrong number.", 1, "Leave a message."),
        ("Hello?", 6, "Yes.", 0.8, "Leave a message."),
        ("The weather is lovely in the hills.",),
    ],
    ids=lambda greeting: greeting[0],
)
async def test_a_greeting_that_begins_like_a_person_counts_for_nothing(rig, greeting):
    async with answered(rig) as call:
        await call.play(*greeting, 0.8, beep())
        await call.until_hung_up()
    assert call.turns, "the conversation had opened"
    assert (call.talk.answered_by, call.talk.outcome, call.talk.message_left) == ("voicemail", None, True)
    assert (call.record.effects, call.record.held) == ([], False)


@pytest.mark.parametrize(
    ("prompt", "answered_by"),
    [
        (("The mailbox is full and cannot accept any messages.", beep()), "voicemail"),
        (("The number you have dialled does not exist.",), "announcement"),
        (("The person you are calling is speaking to someone else.",), "announcement"),
        (tuple(beep(hertz, seconds=0.3) for hertz in (950, 1400, 1800)), "announcement"),
    ],
    ids=["full", "no such number", "engaged", "signal"],
)
async def test_nothing_is_said_to_an_announcement_or_a_full_mailbox(rig, prompt, answered_by):
    async with answered(rig) as call:
        await call.play(*prompt)
        await call.until_hung_up()
        assert time.monotonic() - call.caller.spoke_until < 3.5
    assert not call.caller.voiced
    assert (call.talk.answered_by, call.talk.outcome, call.talk.message_left) == (answered_by, None, False)


@pytest.mark.parametrize(
    ("then", "answered_by"), [(["Hello?"], "person"), ([INVITATION, beep()], "voicemail"), ([], "screener")]
)
async def test_a_screener_is_told_who_is_calling_and_the_bot_waits(rig, then, answered_by):
    async with answered(rig) as call:
        await call.play("Please say your name and why you are calling.")
        words = await call.hear()
        assert ["assistant" in words, "loan" in words] == [True, False]
        await call.play("Thanks.", 1, "Please stay on the line.")
        assert await call.caller.first_sound(15) is None
        await call.play(*then)
        await call.caller.listen(limit_s=60)
    assert (call.talk.answered_by, bool(call.turns)) == (answered_by, answered_by == "person")


async def test_a_person_who_picks_up_during_the_message_is_greeted(rig):
    async with answered(rig) as call:
        await call.play(INVITATION, beep(), 2, "Hello, who is this?", 2)
    assert (call.talk.answered_by, call.lines) == ("person", ["opening", "ask_person"])


@pytest.mark.parametrize("before_s", [0, 2.5], ids=["first", "over the opening"])
@pytest.mark.parametrize(
    ("words", "outcome", "effects"),
    [("Stop calling me.", "opted_out", [OptOut()]), ("You have the wrong number.", "wrong_number", [])],
)
async def test_first_words_count_though_the_person_hangs_up_at_once(rig, before_s, words, outcome, effects):
    async with answered(rig) as call:
        await call.play(before_s, words, 0.06)
    assert (call.talk.answered_by, call.talk.outcome, call.record.effects) == ("person", outcome, effects)


async def test_an_opt_out_in_the_first_words_is_held_at_once_and_confirmed(rig):
    async with answered(rig) as call:
        await call.play("Hello, stop calling me.", 1)
        assert call.record.held
        await call.until_hung_up()
    assert (call.lines, call.record.effects) == (["opted_out"], [OptOut()])


async def test_slow_recognition_delays_no_opening_and_loses_no_opt_out(rig):
    class Slow(EitherClockPool):
        async def run(self, work, due=None):
            await asyncio.sleep(1.5)
            return work()

    async with answered(rig, {"name": ""}, engines=replace(rig.engines, pool=Slow(1))) as call:
        await call.play("Stop calling me.")
        assert await call.caller.first_sound(1)
        await call.until_hung_up()
    assert (call.talk.outcome, call.record.effects) == ("opted_out", [OptOut()])


async def test_with_no_recogniser_the_callee_is_a_person(rig):
    async with answered(rig, engines=replace(rig.engines, recognizers=(Broken(), Broken()))) as call:
        await call.answer("Hello?")
        assert call.lines == ["opening", "ask_person"]


async def test_a_key_opts_out_with_no_word_spoken(rig):
    async with answered(rig) as call:
        await call.caller.listen()
        await call.press("9")
        await call.until_hung_up()
    assert (call.talk.answered_by, call.record.effects) == ("person", [OptOut()])


async def test_an_answer_in_turn_is_no_machine_and_a_call_back_is_reported(rig):
    async with answered(rig) as call:
        await call.answer("Hello?")
        await call.play("I can't take your call now.")
        await call.caller.listen()
        await call.play("Call me tomorrow at three pm.")
        await call.until_hung_up()
    talk = call.talk
    assert (talk.answered_by, talk.outcome, talk.call_back_at.hour) == ("person", "follow_up", 15)
    assert talk.call_id == call.record.id


async def test_a_call_back_resumes_and_its_transfer_carries_a_summary(rig):
    slots, summaries = {"lender": "Canara Bank", "amount": 300_000, "rate": 18}, []

    def transferable(line):
        async def transfer(target, ring_s, summary):
            summaries.append(summary)
            return False

        line.transfer = transfer
        return line

    options = {"through": transferable, "settings": {"transfer_to": "PJSIP/desk"}}
    async with answered(rig, slots=slots, resuming=True, **options) as call:
        await call.answer("Hello?")
        await call.answer("Yes, speaking.")
        assert call.lines == ["ringing_back", "ask_amount"]
        await call.answer("It is three lakh rupees.")
        assert call.lines == ["read_amount", "read_rate", "ask_check"]
        await call.play("I want to talk to a person.")
        await call.until_hung_up()
    words = rig.engines.recognizers[0].transcribe(to_samples(summaries[0])).text.lower()
    assert all(word in words for word in ("discovery", "person", "bank", "18"))
    assert (call.talk.outcome, call.talk.slots) == ("escalated", slots)
