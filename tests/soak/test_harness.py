"""What `make soak` is made of: its judging, its SIPp scenarios and its text conversations."""

import asyncio
import random
from dataclasses import asdict, replace

import pytest

from benchmarks.soak import judging
from benchmarks.soak.callers import Caller, callers
from benchmarks.soak.conversations import converse, typists
from benchmarks.soak.judging import Level
from benchmarks.soak.phones import Phones, Rung
from config.settings import Settings
from tests.agent.dialogue import NOW
from tests.support.api import open_api

OPTING_OUT = Caller("opts out", "1", True, outcomes=("opted_out",), keyed={"rate": 18})
STORED = {"outcome": "opted_out", "blocked": True, "appointment": None, "slots": {"rate": 18, "amount": 1}}


def numbers():
    return (f"+9198{at:08}" for at in range(1000))


def missed(figures):
    return [figure.name for figure in figures if figure.is_missed]


@pytest.mark.parametrize(
    ("status", "sipp", "record", "fault"),
    [
        (200, "", STORED, ""),
        (503, "", None, ""),
        (200, "exit 1", STORED, "SIPp: exit 1"),
        (200, "", None, "it was not stored"),
        (200, "", STORED | {"outcome": None}, "its outcome is never ended"),
        (200, "", STORED | {"blocked": False}, "blocked is False"),
        (200, "", STORED | {"slots": {"rate": 1}}, "its slots are {'rate': 1}"),
        (503, "", STORED, "it was refused, but stored"),
        (488, "", None, "the INVITE got 488"),
        (None, "", None, "the INVITE got None"),
    ],
)
def test_a_call_is_judged_by_sipp_and_by_its_record(status, sipp, record, fault):
    assert judging.fault_of(Rung(OPTING_OUT, status, sipp), {"1": record} if record else {}) == fault


@pytest.mark.parametrize(("lost", "refused", "name"), [(2, 0, "completed"), (0, 200, "refused outside")])
def test_neither_two_lost_calls_in_a_thousand_nor_wholesale_refusal_passes(lost, refused, name):
    def is_missed(rungs):
        return any(name in one for one in missed(judging.of_calls(rungs, {"1": STORED})))

    good, stranger = [Rung(OPTING_OUT, 200, "")] * 999, replace(OPTING_OUT, number="2")
    assert not is_missed([*good, Rung(stranger, 200, "")])
    assert is_missed([*good, *[Rung(stranger, 200, "")] * lost, *[Rung(stranger, 503, "")] * refused])


@pytest.mark.parametrize("what", Level._fields)
def test_each_kind_of_leak_is_a_miss(what):
    level = Level(1400, 20, 40, 11, 2, 0, 0)
    assert not missed(judging.of_levels([level, level]))
    assert len(missed(judging.of_levels([level, level._replace(**{what: getattr(level, what) + 100})]))) == 1


async def test_sipp_takes_the_scenarios_and_reports_the_answer(rig, tmp_path):
    everyone = callers(100, numbers(), random.Random(1))
    assert len({(one.kind, one.through_asterisk) for one in everyone}) == 2 * len(
        {one.kind for one in everyone}
    )
    brief = {one.manner: replace(one, steps=()) for one in everyone}
    phones = Phones(tmp_path, [], rig.speech)
    async with rig.call(listen=False) as call:
        rungs = await asyncio.gather(
            *(
                phones.ring(brief[manner], call.port, 7000 + 10 * at)
                for at, manner in enumerate(("hangs_up", "cancels", "has_no_codec"))
            )
        )
    assert [(one.status in (200, 503), one.fault) for one in rungs[:2]] == [(True, "")] * 2
    assert (rungs[2].status, rungs[2].fault) == (488, "")


async def test_conversations_at_once_end_as_they_should_and_are_not_all_offered_one_seat(agent, tmp_path):
    everyone = typists(40, numbers(), random.Random(1))
    async with open_api(Settings(data_dir=tmp_path, http_port=0), agent, lambda: NOW) as api:
        await converse(f"http://127.0.0.1:{api.port}", api.admin, everyone)
        records = {call.number: asdict(call) for call in await api.server.records.recent(99)}
    assert [judging.fault_in_text(one, records) for one in everyone] == [""] * 40
    assert sum(one.outcome == "converted" for one in everyone) > 6
