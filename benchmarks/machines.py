"""Answers the bot's outbound calls as machines and as people, over SIP on the virtual clock."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
import yaml

from benchmarks.calls import Figures
from benchmarks.recordings import recordings
from telephony.customer import ending_voiced
from tests.support.answering import Callee, answered
from tests.support.fetch import CALLER_VOICES
from tests.support.rig import Rig
from tests.support.sounds import by_phone, silence

_LIFTING_S = 0.3
_SETTLE_S = 1.5
_SPEEDS = (1.0, 0.9, 1.15, 1.05)
_TIMED_HELLOS = 30


def _voiced(rig: Rig, name: str) -> Iterator[tuple[str, str, bytes]]:
    """Each text with its group and its audio. The voices and speeds take turns."""
    groups = yaml.safe_load(Path(__file__).with_name(name).read_text())
    texts = [(group, text) for group, members in groups.items() for text in members]
    for (group, text), voice, speed in zip(texts, cycle(CALLER_VOICES), cycle(_SPEEDS)):
        yield (
            group,
            text,
            by_phone(silence(1).join(rig.speech(part, voice, speed) for part in text.split("|"))),
        )


async def _answer_with(rig: Rig, pcm: bytes) -> Callee:
    async with answered(rig, {"name": ""}) as call:
        await call.play(_LIFTING_S, pcm, _SETTLE_S)
    return call


async def machines(rig: Rig, data: Path | None) -> Figures:
    prompts, as_labelled = list(_voiced(rig, "prompts.yaml")), 0
    recorded = (
        [("", clip.labels["file"], by_phone(clip.pcm)) for clip in recordings(data / "machines")]
        if data
        else []
    )
    figures: Figures = {}
    for name, cases in (("written", prompts), ("recorded", recorded)):
        figures |= {name: len(cases), f"{name}_recognised": 0}
        for kind, label, pcm in cases:
            answered_by = (await _answer_with(rig, pcm)).talk.answered_by
            as_labelled += answered_by == kind
            if answered_by in ("person", "nobody"):
                print(f"  taken for {answered_by}: {label}")
            else:
                figures[f"{name}_recognised"] += 1
    return figures | {"written_of_the_right_kind": as_labelled}


async def people(rig: Rig, data: Path | None) -> Figures:
    """Kept means that the bot began to converse and went on. A greeting should have `ended` no call."""
    sets = {"written": list(_voiced(rig, "greetings.yaml"))}
    for name, channel in (("bank-calls", bytes), ("short-answers", by_phone)) if data else ():
        sets[name] = [("", clip.labels["file"], channel(clip.pcm)) for clip in recordings(data / name)]
    figures: Figures = {"ended": 0}
    for name, cases in sets.items():
        figures |= {name: len(cases), f"{name}_kept": 0}
        for group, label, pcm in cases:
            call = await _answer_with(rig, pcm)
            if call.turns and call.talk.answered_by in ("person", "nobody"):
                figures[f"{name}_kept"] += 1
            else:
                print(f"  taken for {call.talk.answered_by}: {label}")
            if call.talk.outcome and group != "turning_away":
                figures["ended"] += 1
                print(f"  ended as {call.talk.outcome}: {label}")
    return figures


async def hello_delay(rig: Rig) -> Figures:
    """On the real clock, from the callee's last voiced packet to the bot's first."""
    greetings, delays = [pcm for *_, pcm in _voiced(rig, "greetings.yaml")], []
    for pcm in (timed := greetings[:: len(greetings) // _TIMED_HELLOS]):
        async with answered(rig) as call:
            await call.play(_LIFTING_S, ending_voiced(pcm))
            began = await call.caller.first_sound()
            if call.caller.voiced[0] >= call.caller.spoke_until:
                delays.append(1000 * (began - call.caller.spoke_until))
    return {
        "hellos": len(timed),
        "opened_in_a_pause": len(timed) - len(delays),
        "p50_ms": float(np.median(delays)),
        "max_ms": max(delays),
    }
