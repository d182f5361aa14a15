"""From what was heard to a drafted reply, and from that to a turn."""

from dataclasses import replace
from datetime import datetime

from pydantic import SecretStr

from agent.graph.call_backs import call_back
from agent.graph.graph import Graph
from agent.kit import Kit
from agent.replying.reply import Reply
from agent.state import ABOUT_CODES, YES_OR_NO, State
from agent.tools.toolbox import check_secret
from agent.turn import Event, Expecting, Said, Taken, Turn
from agent.understanding.completeness import reading_of
from agent.understanding.heard import Heard, family
from agent.understanding.keypad import asks_figure
from language.reading import Reading

# Finer intents, under the names that are reported for them.
_REPORTED_AS = {
    **dict.fromkeys(("cancel", "refuse"), "deny"),
    **dict.fromkeys(("interested", "itself"), "affirm"),
    **dict.fromkeys(("preamble", "need"), "inform"),
    **dict.fromkeys(("advice", "instruction"), "out_of_scope"),
    **dict.fromkeys(("source", "memory"), "question"),
    **dict.fromkeys(("frustrated", "withhold"), "objection"),
}
# Reported only when the turn holds nothing weightier; the last is the slightest.
_SLIGHT = (
    "goodbye", "repeat", "wait", "unsure", "deny", "affirm", "inform", "out_of_scope", "thanks", "hello",
)  # fmt: skip


class Drafter:
    def __init__(self, kit: Kit, tool_secret: SecretStr | None) -> None:
        check_secret(kit.tools, tool_secret)
        self.pack, self._kit, self._tool_secret = kit.pack, kit, tool_secret
        self._graph = Graph()

    async def draft(
        self, state: State, event: Event | None, heard: Heard, now: datetime, taken: Taken
    ) -> Reply:
        reply = Reply(self._kit, state, event, heard, now, taken)
        self._graph.draft(reply)
        if fetched := await reply.findings.fetch_lacking(self._tool_secret):
            # The graph does no I/O, so it runs again with the answers that it lacked.
            state = replace(state, fetched={**state.fetched, **fetched})
            return await self.draft(state, event, heard, now, taken)
        return reply

    async def again(self, reply: Reply, heard: Heard) -> Reply:
        """The reply to the same turn, understood otherwise."""
        return await self.draft(reply.before, reply.event, heard, reply.now, reply.taken)

    def turn(self, reply: Reply) -> Turn:
        heard, breaches = reply.as_heard, tuple(reply.script.breaches)
        if any(breach.severity == "escalate" for breach in breaches) and not reply.state.outcome:
            reply = Reply(self._kit, reply.before, reply.event, heard, reply.now, reply.taken)
            call_back(reply, "compliance", "escalated", ("calling_back",))
        after, tools = reply.finished(), reply.findings.tools_told(reply.script.has)
        return Turn(
            state=after,
            sentences=after.last,
            effects=after.pending,
            reading=reading_of(heard, reply.before) if isinstance(reply.event, Said) else Reading.COMPLETE,
            expecting=self.expecting(after),
            intent=self._intent(heard),
            binding=reply.binding,
            upcoming=tuple(sentence for sentence in reply.upcoming if sentence.personal),
            breaches=breaches,
            sentiment=heard.sentiment,
            sources=tuple(dict.fromkeys((*reply.sources, *(f"tools#{name}" for name in tools)))),
            labels=heard.intents,
            memories=tuple(dict.fromkeys(reply.memories)),
            marks=(f"suggestion.{reply.proactivity}",) if reply.proactivity else (),
        )

    def expecting(self, state: State) -> Expecting:
        if state.asked is None:
            return Expecting("", language=self.pack.language)
        plan = self.pack.plan
        primes = {ask.upper(): words for ask, words in plan.prime.items()}
        prime = plan.slots[state.slot].prime if state.slot else primes.get(state.asked.name, "")
        answers = self.pack.words.yes_no_prime if state.asked in YES_OR_NO else ""
        return Expecting(
            " ".join(filter(None, (state.question, prime, answers))),
            asks_figure(state, plan),
            self.pack.language,
            secret=state.asked in ABOUT_CODES,
        )

    def _intent(self, heard: Heard) -> str | None:
        intents = self.pack.intents
        ending = [label for label in intents if label in heard.intents and intents[label].end]
        labels = [_REPORTED_AS.get(family(label), family(label)) for label in (*ending, *heard.intents)]
        if heard.slots:
            labels = [*(label for label in labels if label not in _SLIGHT), "inform"]
        return min(labels, key=lambda label: _SLIGHT.index(label) if label in _SLIGHT else -1, default=None)
