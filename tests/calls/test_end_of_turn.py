"""When the bot takes its turn, and what it does if that was too soon."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from agent.effects import BookVisit, OptOut
from telephony.caller import on_the_line
from telephony.sip import dial
from tests.support.sounds import silence


async def test_a_complete_answer_gets_a_quick_reply(rig):
    async with rig.call("amount") as call:
        reply = await call.answer("I owe three lakh rupees.")
        assert reply.began - call.caller.spoke_until < 0.3
        assert call.lines == ["ask_rate"]


@pytest.mark.parametrize(
    ("first", "rest", "amount"),
    [
        ("My loan is", "four lakh rupees.", 400_000),
        ("It is about, um", "two lakh rupees.", 200_000),
        ("I took the loan last year and", "it is three lakh rupees.", 300_000),
        ("It is seventy five", "thousand rupees.", 75_000),
    ],
)
async def test_the_bot_keeps_quiet_in_an_unfinished_answer(rig, first, rest, amount):
    async with rig.call("amount") as call:
        await call.say(first)
        assert await call.caller.first_sound(1.2) is None
        await call.answer(rest)
        assert call.state.slots["amount"] == amount


async def test_the_waits_are_settings(rig):
    async with rig.call("amount", complete_wait_ms=900) as call:
        reply = await call.answer("I owe three lakh rupees.")
        assert 0.8 < reply.began - call.caller.spoke_until < 1


@pytest.mark.parametrize("pause_s", [0.2, 0.5, 1.0, 1.9])
async def test_yes_but_not_tomorrow_books_nothing(rig, pause_s):
    async with rig.call("book") as call:
        await call.answer(rig.speech("Yes.") + silence(pause_s) + rig.speech("But not tomorrow."))
        await asyncio.sleep(3)
    assert call.record.effects == []
    assert "booked" not in call.state.history


@pytest.mark.parametrize("pause_s", [0.5, 1.5])
async def test_a_figure_that_goes_on_is_heard_as_one(rig, pause_s):
    async with rig.call("amount") as call:
        await call.answer(rig.speech("Two lakh.") + silence(pause_s) + rig.speech("Fifty thousand rupees."))
        assert call.state.slots["amount"] == 250_000
        assert call.lines == ["ask_rate"]


async def test_a_booking_is_made_once_and_confirmed_before_the_hang_up(rig):
    async with rig.call("book") as call:
        await call.say("Yes, please book it.")
        heard = await call.hear(quiet_s=2)
        assert call.caller.hung_up
    assert "is booked" in heard
    assert "goodbye" in heard.replace("good bye", "goodbye")
    assert [type(effect) for effect in call.record.effects] == [BookVisit]
    assert call.record.outcome == "converted"


async def test_an_opt_out_stands_if_the_caller_hangs_up_at_once(rig):
    async with rig.call("amount") as call:
        await call.say("Stop calling me.")
    assert (call.record.effects, call.record.outcome) == ([OptOut()], "opted_out")


async def test_the_rest_of_a_turn_can_lift_an_opt_out(rig):
    async with rig.call("amount") as call:
        await call.say(rig.speech("Please don't call me.") + silence(0.7))
        assert call.record.held
        await call.answer("Now. Call me tomorrow evening.")
        await asyncio.sleep(3)
    assert not call.record.held
    assert OptOut() not in call.record.effects


async def test_a_time_on_offer_to_other_callers_is_not_offered_again(rig):
    async with rig.call("need") as call, AsyncExitStack() as others:
        for _ in range(2):
            line = await others.enter_async_context(dial("127.0.0.1", call.port, number="+919800000000"))
            other = await others.enter_async_context(on_the_line(line))
            await other.listen()
            await other.say(rig.speech("The cost matters most."))
        await call.answer("The cost matters most.")
        await call.answer("Yes, please.")
    offers = {turn.state.seat[1].strftime("%H:%M") for turn in call.turns if "offer" in turn.state.history}
    assert offers == {"11:30"}
