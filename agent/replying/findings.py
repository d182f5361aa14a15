"""What the tools have found for one reply, and which of the operator's it has still to ask."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import date

from pydantic import SecretStr

from agent.tools.tool import Fact, Finding
from agent.tools.toolbox import Toolbox
from agent.turn import SlotValues


class Findings:
    def __init__(self, tools: Toolbox, fetched: Mapping[str, Finding], today: date) -> None:
        self._tools, self._fetched, self._today = tools, fetched, today
        self._kept: list[tuple[str, Finding]] = []
        self._lacking: dict[str, tuple[str, dict[str, object]]] = {}  # a tool and its inputs, by request

    def ask(self, name: str, slots: SlotValues) -> Finding:
        """The graph does no I/O, so a tool that the operator serves refuses until its answer is fetched."""
        tool = self._tools[name]
        given = tool.given(slots)
        if not tool.endpoint:
            return tool.finding(tool.work_out(given, self._today))
        if (request := repr((name, given))) not in self._fetched:
            self._lacking[request] = name, given
        return self._fetched.get(request) or tool.finding(None)

    def keep(self, name: str, slots: SlotValues) -> Finding:
        """Ask a tool, whose figures and texts the reply may then say."""
        self._kept.append((name, finding := self.ask(name, slots)))
        return finding

    @property
    def facts(self) -> list[Fact]:
        return [fact for _, finding in self._kept for fact in finding.facts]

    @property
    def texts(self) -> dict[str, str]:
        return {name: text for _, finding in self._kept for name, text in finding.texts.items() if text}

    def tools_told(self, is_said: Callable[[str], bool]) -> list[str]:
        """Those whose finding is in the reply, going by its first line."""
        return [tool for tool, finding in self._kept if any(map(is_said, finding.reaction.say[:1]))]

    async def fetch_lacking(self, secret: SecretStr | None) -> dict[str, Finding]:
        """By request."""

        async def fetch(name: str, given: Mapping[str, object]) -> Finding:
            tool = self._tools[name]
            return tool.finding(await tool.call(given, self._today, secret))

        if not self._lacking:
            return {}
        found = await asyncio.gather(*(fetch(*asked) for asked in self._lacking.values()))
        return dict(zip(self._lacking, found, strict=True))
