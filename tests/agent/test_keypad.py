import pytest

from agent.effects import CallBack, OptOut
from agent.turn import Signal
from tests.agent.dialogue import ANSWERS, january


async def test_a_whole_call_by_keys(call_at):
    call = await call_at("interest")
    await call.key("1")
    assert call.lines == ["ask_lender", "menu_lenders"]
    assert (await call.key("2")).expecting.figure and call.lines[-1] == "keys_figure"
    turn = await call.key("90000#", "24", "1", "1", "2", "1")
    assert turn.state.slots == {"lender": "a finance company", "amount": 90000, "rate": 24}
    assert turn.effects[0].at == january(6, 15) and not turn.binding


@pytest.mark.parametrize("question", ANSWERS)
@pytest.mark.parametrize(("key", "effect"), [("9", OptOut()), ("0", CallBack(None, "human"))])
async def test_nine_and_zero(call_at, question, key, effect):
    assert (await (await call_at(question)).key(f"*{key}")).effects == (effect,)
    call = await call_at(question)
    is_figure = call.turn.expecting.figure
    assert (await call.key(key)).effects == (() if is_figure else (effect,))


async def test_the_menu_answers_and_an_unknown_key_reads_it_out(call_at):
    call = await call_at("visit")
    await call.key("8")
    assert call.lines == ["wrong_key", "menu_main", "ask_visit"]
    await call.key("4")
    assert call.lines == ["about_safety", "ask_visit"]
    assert (await call.key("6", "1")).effects == (CallBack(None, "requested"),)


@pytest.mark.parametrize(("heard", "books"), [(0, False), (1, True)])
async def test_a_key_books_only_a_time_that_was_heard(call_at, heard, books):
    call = await call_at("book")
    call.cut(heard)
    assert bool((await call.key("1")).effects) == books


async def test_failures_bring_the_keypad_and_then_a_call_back(call_at):
    call = await call_at("amount")
    await call.say("Flibber jabber.")
    assert "keys_figure" not in call.lines
    await call.say("Flibber jabber.")
    assert call.lines == ["missed", "ask_amount", "keys_figure"]
    turn = await call.say(*["Flibber jabber."] * 3)
    assert turn.effects == (CallBack(None, "not_understood"),) and turn.state.outcome == "follow_up"


async def test_doubt_asks_again_and_offers_the_keypad(call_at):
    call = await call_at("book")
    assert not (await call.send(Signal.DOUBT)).effects
    assert call.lines == ["doubt", "offer", "ask_book", "keys_yes_no"]
    assert (await call.key("1")).effects
