"""The client, against a scripted server."""

import asyncio
import socket

import pytest
from aiohttp import web

from app.llm import open_llm
from config.settings import SettingError, Settings, load_settings
from inference.llm import LlmError, ToolCall
from tests.support.scripted_llm import DROP, HANG, calls, chunk, says, scripted_llm, words

ASKED = [{"role": "user", "content": "hello"}]
ERROR = {"error": {"message": "the prompt was: hello", "type": "server_error"}}


def using(*urls, **settings):
    settings = {"llm_first_token_ms": 20_000} | settings
    return open_llm(Settings(llm_url=urls, llm_model=[f"m{at}" for at in range(len(urls))], **settings))


async def written(llm, tools=()):
    return [piece async for piece in llm.stream(ASKED, 50, tools)]


async def test_text_streams_and_the_request_is_as_the_api_describes():
    usage = {**chunk({}), "choices": [], "usage": {"total_tokens": 9}}
    tool = {"name": "savings", "description": "d", "parameters": {"type": "object"}}
    async with (
        scripted_llm([*says("Héllo there."), usage]) as server,
        using(server.url, llm_key=["k"]) as llm,
    ):
        assert await written(llm, [tool]) == ["Hél", "lo ", "the", "re."]
    [request] = server.requests
    assert (request["model"], request["stream"], request["max_tokens"], request["messages"]) == (
        "m0",
        True,
        50,
        ASKED,
    )
    assert request["tools"] == [{"type": "function", "function": tool}]
    assert server.headers[0]["Authorization"] == "Bearer k"


async def test_a_tool_call_is_joined_from_its_pieces():
    async with scripted_llm(calls("savings", amount=300000, rate=18)) as server, using(server.url) as llm:
        assert await written(llm) == [ToolCall("savings", '{"amount": 300000, "rate": 18}')]


async def test_fields_may_be_null_or_missing_and_reasoning_is_not_text():
    odd = [
        b"data:\n\n",
        b"event: x\r\nid: 1\r\n",
        {"usage": {}},
        {"choices": None, "error": None},
        chunk(None),
    ]
    odd += [
        chunk({"content": None, "tool_calls": None, "reasoning": "Hm"}),
        chunk({"reasoning_content": "m"}),
    ]
    last = b'data:{"choices":[{"delta":{"content":"Yes"},"finish_reason":"stop"}]}\r\n\r\n'
    async with scripted_llm([*odd, last]) as server, using(server.url) as llm:
        assert await written(llm) == ["Yes"]


async def test_whole_tool_calls_that_share_an_index_are_kept_apart():
    first = {"index": 0, "id": "a", "function": {"name": "savings", "arguments": "{}"}}
    second = {"id": "b", "function": {"name": "compare", "arguments": {"rate": 18}}}
    answer = [chunk({"tool_calls": [first]}), chunk({"tool_calls": [second]}), chunk({}, "stop")]
    async with scripted_llm(answer) as server, using(server.url) as llm:
        assert await written(llm) == [ToolCall("savings", "{}"), ToolCall("compare", '{"rate": 18}')]


@pytest.mark.parametrize(
    ("status", "why"), [(400, "gemma does not support tools"), (500, "Tools need --jinja")]
)
async def test_a_server_that_refuses_tools_is_asked_without_them_from_then_on(status, why):
    refusal, tools = web.json_response({"error": {"message": why}}, status=status), [{"name": "savings"}]
    async with scripted_llm(refusal, says("Yes"), says("No")) as server, using(server.url) as llm:
        assert (await written(llm, tools), await written(llm, tools)) == (["Yes"], ["No"])
    assert ["tools" in request for request in server.requests] == [True, False, False]


async def test_the_probe_says_so_of_a_model_that_only_reasons():
    async with scripted_llm() as server, using(server.url) as llm:
        server.ailment = [chunk({"reasoning_content": "Hm"}), chunk({}, "length")]
        with pytest.raises(LlmError, match="reasoning"):
            await anext(llm.probe())


@pytest.mark.parametrize(
    "fault",
    [
        500,
        429,
        401,
        302,
        [HANG],
        [DROP],
        [ERROR],
        [b"data: {oops\n\n"],
        [b""],
        [b"x" * 600_000],
        [b"error: {}\n"],
    ],
    ids=lambda _: "",
)
async def test_a_server_that_fails_before_its_first_token_gives_way_and_then_rests(fault):
    async with (
        scripted_llm() as first,
        scripted_llm(says("Yes"), says("No")) as second,
        using(first.url, second.url, llm_key=["secret", ""], llm_first_token_ms=400) as llm,
    ):
        first.ailment = fault
        assert (await written(llm), await written(llm)) == (["Yes"], ["No"])
    assert len(first.requests) == 1 and "Authorization" not in second.headers[0]


@pytest.mark.parametrize(
    "end",
    [DROP, ERROR, chunk({}, "length"), chunk({}, "content_filter"), chunk({}, "abort"), b""],
    ids=lambda _: "",
)
async def test_an_answer_that_breaks_off_is_not_taken_for_whole_nor_continued_by_another(end):
    async with (
        scripted_llm([*words("Our rate is 1"), 0.05, end]) as first,
        scripted_llm() as second,
        using(first.url, second.url) as llm,
    ):
        with pytest.raises(LlmError):
            await written(llm)
    assert not second.requests


async def test_closing_the_stream_stops_the_server():
    async with scripted_llm([*words("One"), HANG]) as server, using(server.url) as llm:
        stream = llm.stream(ASKED, 50)
        assert await anext(stream) == "One"
        await stream.aclose()
        await asyncio.wait_for(server.abandoned.wait(), 10)


async def test_a_dead_server_is_named_by_the_probe():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        async with using(f"http://127.0.0.1:{unused.getsockname()[1]}/v1") as llm:
            with pytest.raises(LlmError, match="m0 does not answer"):
                await anext(llm.probe())


def test_each_server_needs_its_own_model_and_key(monkeypatch):
    monkeypatch.setenv("TRUNKCALL_LLM_URL", "http://127.0.0.1:1/v1, http://127.0.0.1:2/v1")
    with pytest.raises(SettingError, match="LLM_MODEL"):
        load_settings()
    monkeypatch.setenv("TRUNKCALL_LLM_MODEL", "a,b")
    assert load_settings().llm_model == ("a", "b")
    monkeypatch.setenv("TRUNKCALL_LLM_KEY", "one")
    with pytest.raises(SettingError, match="LLM_KEY"):
        load_settings()
