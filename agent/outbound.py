"""What an outbound call may begin with, and what is said to others than the customer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from agent.effects import OptOut
from agent.kit import Kit
from agent.replying.script import Script
from agent.state import Ask, State
from agent.turn import Said, Sentence, Turn


@dataclass(frozen=True)
class Outset:
    opening: Turn
    message: tuple[Sentence, ...]  # for a mailbox
    introduction: tuple[Sentence, ...]  # for a screener
    respond: Callable[[State, Said], Awaitable[Turn]]
    sounds_recorded: Callable[[str], Awaitable[bool]]

    async def after(self, *first_words: Said) -> Turn:
        """The opening, unless any hearing of the callee turns the call away. No yes or no counts yet."""
        unopened = replace(self.opening.state, question="", last=(), heard=0, question_end=0, gist=())
        turns = [await self.respond(unopened, said) for said in first_words if said.text]
        opt_outs = [turn for turn in turns if OptOut() in turn.effects]
        others = [
            turn for turn in turns if turn.intent == "wrong_number" or turn.state.asked is Ask.CALL_TIME
        ]
        return (*opt_outs, *others, self.opening)[0]


def to_a_machine(kit: Kit, line: str) -> tuple[Sentence, ...]:
    """Who is calling, and `line`. The gate is given no facts, so no figure can pass."""
    script = Script(kit, ())
    for name in ("opening", line):
        for sentence in kit.wording.sentences(name, {}):
            script.add(sentence, [], kit.wording.literal(name))
    script.pay()
    return tuple(script.sentences)


def summary(kit: Kit, turn: Turn) -> list[Sentence]:
    """For the colleague who takes the transfer that `turn` asks for."""
    state, wording, reason = turn.state, kit.wording, turn.intent or ""
    own_reason = f"reason_{reason}"
    lines = [
        ("summary", {"stage": state.stage}),
        (own_reason if own_reason in kit.pack.lines else "summary_reason", {"reason": _spaced(reason)}),
    ]
    if state.identified and (name := state.lead.get("name")):
        lines.append(("summary_name", {"name": name}))
    for name, slot in kit.pack.plan.slots.items():
        if name in state.slots:
            value = wording.written(slot.unit, state.slots[name])
            lines.append(("summary_slot", {"slot": _spaced(name), "value": value}))
    return [sentence for line, values in lines for sentence in wording.sentences(line, values)]


def _spaced(name: str) -> str:
    return name.replace("_", " ")
