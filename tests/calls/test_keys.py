"""The keypad, over RFC 4733."""

import asyncio

import pytest

from agent.effects import CallBack, OptOut


@pytest.mark.parametrize(("key", "line"), [("1", "ask_lender"), ("2", "second_try")])
async def test_yes_and_no_work_during_a_prompt(rig, key, line):
    async with rig.call(listen=False) as call:
        await call.wait_into_reply(4.5)
        await call.press(key)
        await asyncio.sleep(0.3)
        assert call.lines[0] == line


@pytest.mark.parametrize(
    ("at", "keys", "effect"),
    [("visit", "0", CallBack), ("visit", "9", OptOut), ("amount", "*0", CallBack), ("amount", "*9", OptOut)],
)
async def test_a_person_and_the_opt_out_are_always_a_key_away(rig, at, keys, effect):
    async with rig.call(at, listen=False) as call:
        await call.wait_into_reply(0.5)
        await call.press(keys)
        await call.caller.listen(quiet_s=2)
        assert call.caller.hung_up
    assert [type(one) for one in call.record.effects] == [effect]


@pytest.mark.parametrize("keys", ["90000#", "90000"])
async def test_digits_are_only_digits_while_a_figure_is_asked_for(rig, keys):
    async with rig.call("amount") as call:
        await call.press(keys)
        await call.caller.listen()
        assert call.state.slots["amount"] == 90_000
    assert call.record.effects == []


async def test_the_keypad_is_offered_after_two_failures(rig):
    async with rig.call("amount") as call:
        await call.answer("The weather is purple today.")
        assert "keys_figure" not in call.lines
        await call.say("My cat plays the piano.")
        assert "keypad" in (await call.hear()).replace("key pad", "keypad")


async def test_the_pack_s_menu(rig):
    async with rig.call("visit") as call:
        await call.press("5")
        assert "proof of address" in await call.hear()


async def test_a_key_takes_back_a_spoken_yes(rig):
    async with rig.call("book") as call:
        await call.say("Yes, please.")
        await call.wait_into_reply(0.5)
        await call.press("2")
        await asyncio.sleep(4)
    assert call.record.effects == []
