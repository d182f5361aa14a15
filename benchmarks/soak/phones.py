"""Turns a caller into a SIPp scenario, and rings with it."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Template

from benchmarks.soak.callers import Caller, Press, Say
from speech.audio import seconds
from telephony.rtp.g711 import PCMU
from tests.support.sipp import sipp

_SCENARIO = Template(Path(__file__).with_name("scenario.xml.j2").read_text(), trim_blocks=True)
# SIPp leaves this long before its first key, and takes this long over each.
_KEYS_LEAD_S, _KEY_S = 0.4, 0.2


@dataclass(frozen=True)
class Rung:
    caller: Caller
    status: int | None  # the final response to the INVITE
    fault: str  # what SIPp did not expect


class Phones:
    def __init__(self, folder: Path, callers: Iterable[Caller], speech: Callable[[str], bytes]) -> None:
        self._folder, self._sounds = folder, dict[str, tuple[str, float]]()
        for step in (step for caller in callers for step in caller.steps):
            if isinstance(step, Say) and step.text not in self._sounds:
                name, pcm = f"{len(self._sounds)}.ulaw", speech(step.text)
                (folder / name).write_bytes(PCMU.encode(pcm))
                self._sounds[step.text] = name, seconds(pcm)

    async def ring(self, caller: Caller, port: int, own_port: int) -> Rung:
        scenario, log = (self._folder / f"{caller.number}.{suffix}" for suffix in ("xml", "log"))
        await asyncio.to_thread(scenario.write_text, self.scenario(caller))
        options = ["-trace_logs", "-log_file", log]
        if caller.manner == "cancels":  # its responses may come in any order
            options += ["-default_behaviors", "all,-abortunexp"]
        fault = await sipp(scenario, port, caller.number, own_port, self._folder, *options)
        logged = await asyncio.to_thread(lambda: log.read_text().split() if log.exists() else [])
        return Rung(caller, int(logged[0]) if logged else None, fault)

    def scenario(self, caller: Caller) -> str:
        steps = []
        for step in caller.steps:
            match step:
                case Say(text, cut_at_s):
                    name, length_s = self._sounds[text]
                    steps.append((f'rtp_stream="{name},1,0"', cut_at_s or length_s))
                case Press(keys):
                    steps.append((f'play_dtmf="{keys},100"', _KEYS_LEAD_S + _KEY_S * len(keys)))
                case _:
                    steps.append(("", step))
        return _SCENARIO.render(manner=caller.manner, steps=steps)
