"""Text conversations, and Try it."""

import asyncio
from datetime import timedelta

import pytest
from aiohttp import WSMsgType
from structlog.testing import capture_logs

from app.conversations import typed
from app.llm import open_llm
from config.settings import Settings
from speech.audio import FRAME_BYTES
from telephony.relayed import RelayedLine
from tests.storage.sample import NOW, PHONE
from tests.support.agents import variant
from tests.support.api import open_api
from tests.support.scripted_llm import HANGS, scripted_llm

LINE = "/console/try/line"


@pytest.fixture
def serve(tmp_path, agent):
    def serve(engines=None, **given):
        settings = Settings(data_dir=tmp_path, http_port=0, voice_variation=0, **given)
        return open_api(settings, agent, lambda: NOW, engines=engines)

    return serve


async def converse(api, *turns, **opening):
    answer = await api.ok("POST", "/conversations", opening)
    for turn in turns:
        answer = await api.ok("POST", f"/conversations/{answer['id']}/turns", turn)
    return answer


async def test_only_a_conversation_with_a_number_is_stored_and_acted_on(serve):
    async with serve() as api:
        records, turns = api.server.records, ({"key": "1"}, {"text": "Stop calling me."})
        for number, calls in ((None, 0), (PHONE, 1)):
            answer = await converse(api, *turns, number=number)
            assert (answer["intent"], answer["outcome"], answer["ended"]) == ("opt_out", "opted_out", True)
            assert [call.outcome for call in await records.recent(9)] == ["opted_out"] * calls
            assert await records.is_blocked(PHONE) == bool(calls)
        assert await api.ok("DELETE", f"/conversations/{answer['id']}") == {"outcome": "opted_out"}
        assert (await api.ask("POST", f"/conversations/{answer['id']}/turns", {"text": ""}))[0] == 404
        for bad in ({"number": "123"}, {"language": "Klingon"}):
            assert (await api.ask("POST", "/conversations", bad))[0] == 422


async def test_conversations_keep_apart_and_are_bounded_in_number_and_age(serve, monkeypatch):
    monkeypatch.setattr(typed, "MOST_OF_ONE_TOKEN", 70)
    monkeypatch.setattr(typed, "_SWEEP_EVERY_S", 0.01)
    async with serve() as api:
        await converse(api, number=PHONE)
        said = [{"text": f"I owe {lakhs} lakh rupees."} for lakhs in range(1, 70)]
        answers = await asyncio.gather(*(converse(api, one) for one in said))
        assert [one["slots"]["amount"] for one in answers] == list(range(100_000, 7_000_000, 100_000))
        assert (await api.ask("POST", "/conversations", {}))[0] == 503
        api.store.clock = lambda: NOW + timedelta(minutes=16)
        assert (await api.ask("POST", f"/conversations/{answers[0]['id']}/turns", said[0]))[0] == 404
        while not (await api.server.records.recent(1))[0].outcome:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await converse(api)


async def next_of(socket, kind):
    async for message in socket:
        if message.type is WSMsgType.TEXT and message.json()["type"] == kind:
            return message.json()
    pytest.fail(f"the socket closed before any {kind}")


async def test_try_it_by_typing(serve):
    async with serve() as api, (await api.browser("manager")).socket(LINE) as socket:
        await socket.send_json({"by": "text", "name": "Priya"})
        assert "Priya" in (await next_of(socket, "turn"))["reply"]
        for text, sources in (("Yes, speaking.", []), ("What are your fees?", ["faq#fees"])):
            await socket.send_json({"text": text})
            assert (await next_of(socket, "turn"))["sources"] == sources
        await socket.send_json({"text": "x" * 2000})
        assert "too long" in (await next_of(socket, "fault"))["text"]


async def test_try_it_by_voice_takes_a_line_gives_way_and_leaves_no_trace(serve, rig):
    async with serve(rig.engines, max_calls=1) as api:
        browser = await api.browser("manager")
        async with browser.socket(LINE) as socket, browser.socket(LINE) as second:
            await socket.send_json({"by": "voice"})
            assert (await next_of(socket, "turn"))["stage"] == "greeting"
            await second.send_json({"by": "voice"})
            assert "busy" in (await next_of(second, "fault"))["text"]
            assert len(await socket.receive_bytes()) % FRAME_BYTES == 0
            await socket.send_json({"key": "9"})
            assert await next_of(socket, "flush")
            assert await next_of(socket, "turn")
            for _ in range(4):
                await socket.send_bytes(bytes(64_000))
            assert "faster" in (await next_of(socket, "fault"))["text"]
        assert (api.server.bot.admission.calls, await api.server.records.recent(9)) == (0, [])


async def test_a_browser_line_reports_what_went_unheard():
    sent = []
    line = RelayedLine(sent.append, sent.clear)
    await line.play(bytes(60 * 16_000))
    draining = asyncio.create_task(line.drain())
    assert 0 < await line.stop() <= 60 and not sent
    await draining
    line.hear(bytes(2 * FRAME_BYTES + 1))
    await line.hang_up()
    assert [len(event.pcm) async for event in line.events()] == [FRAME_BYTES] * 2


@pytest.mark.parametrize("how", ["never answers", "drips letters"])
async def test_conversations_go_on_in_approved_words_while_the_llm_hangs(tmp_path, agent, how):
    async def reply(api):
        return (await converse(api, {"key": "1"}, {"text": "It is with Muthoot Finance."}))["reply"]

    async with scripted_llm() as server:
        server.ailment = HANGS[how]
        settings = Settings(data_dir=tmp_path, http_port=0, llm_url=[server.url], llm_model=["m"])
        async with (
            open_llm(settings) as llm,
            open_api(settings, variant(agent, llm, settings=settings, generative=("discovery",))) as api,
        ):
            with capture_logs() as log:
                replies = await asyncio.gather(*(reply(api) for _ in range(4)))
                while "llm left out until it answers" not in [line["event"] for line in log]:
                    replies.append(await reply(api))
            asked = len(server.requests)
            replies += [await reply(api) for _ in range(4)]
            assert all("How much do you owe" in one for one in replies) and len(server.requests) == asked
