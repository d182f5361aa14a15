"""A pack's tools, set up from its files. Whoever calls one, it refuses to work from a stale figure."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from pydantic import SecretStr, TypeAdapter

from agent.effects import ACTIONS
from agent.tools.branches import FIND_BRANCH
from agent.tools.formula import Formulas, formula_tool
from agent.tools.gold import ELIGIBILITY, GOLD_VALUE
from agent.tools.loans import COMPARE, SAVINGS
from agent.tools.remote import Endpoint, ask, remote_tool
from agent.tools.tool import Fact, Finding, Means, Tool, Verdict, meanings
from agent.turn import SlotValues
from config.pack.loading import Pack
from config.pack.schema import Result, Slot
from config.settings import SettingError

REFUSED = "refused"
_FORMULA, _HTTP = "formula", "http"
_BUILT_IN: dict[str, Tool[Any, Any, Any]] = {
    "savings": SAVINGS,
    "compare": COMPARE,
    "gold_value": GOLD_VALUE,
    "eligibility": ELIGIBILITY,
    "find_branch": FIND_BRANCH,
}


class PackTool:
    def __init__(self, pack: Pack, name: str) -> None:
        """Raises a `PackError` if the pack's set-up does not fit the tool."""
        self.use, self._card = pack.plan.tools[name], pack.rates
        self._place, self._source = ("tools", name), pack.sources.plan
        for key, slot in self.use.inputs.items():
            if slot not in pack.plan.slots:
                raise self._fault(f"there is no slot {slot}", "inputs", key)
        kind = self.use.run or name
        slots = {key: pack.plan.slots[slot] for key, slot in self.use.inputs.items()}
        self.endpoint = self._source.parse(Endpoint, (*self._place, "settings")) if kind == _HTTP else None
        if self.endpoint:
            self.tool = remote_tool(self.endpoint, slots)
        else:
            self.tool = self._formula(slots) if kind == _FORMULA else self._built_in(kind)
        self._drawn = [key for key in self.tool.settings.model_fields if key in self._card.figures]
        self._check(pack)
        drawn = {key: self._card.figures[key].value for key in self._drawn}
        self._settings = (
            self.tool.settings(**drawn)
            if kind in (_FORMULA, _HTTP)
            else self._source.parse(self.tool.settings, (*self._place, "settings"), drawn)
        )
        self._refusal = Finding(self.use.results.get(REFUSED) or Result(say=(pack.rules.replacement,)))

    def is_stale(self, today: date) -> bool:
        return not all(self._card.is_fresh(name, today) for name in self._drawn)

    def lacks(self, slots: SlotValues) -> list[str]:
        """The slots that it cannot do without."""
        fields = self.tool.inputs.model_fields
        return [
            slot for key, slot in self.use.inputs.items() if slot not in slots and fields[key].is_required()
        ]

    def given(self, slots: SlotValues) -> dict[str, object]:
        return {key: slots[slot] for key, slot in self.use.inputs.items() if slot in slots}

    def work_out(self, given: Mapping[str, object], today: date) -> Verdict | None:
        """None if it refuses, as the operator's own tool does until it is asked."""
        if self.is_stale(today) or self.tool.run is None:
            return None
        try:
            result: Verdict = self.tool.run(self._settings, self.tool.inputs.model_validate(given))
        except (ValueError, ArithmeticError, TypeError):  # a pack's formula may not cover every input
            return None
        return result

    async def call(
        self, given: Mapping[str, object], today: date, secret: SecretStr | None
    ) -> Verdict | None:
        if self.endpoint and secret:
            return await ask(self.endpoint, self.tool.result, self.tool.inputs.model_validate(given), secret)
        return self.work_out(given, today)

    def finding(self, result: Verdict | None) -> Finding:
        if result is None:
            return self._refusal
        facts = [Fact(name, getattr(result, name), means) for name, means in meanings(type(result)).items()]
        texts = {name: value for name, value in result if isinstance(value, str) and name != "verdict"}
        return Finding(self.use.results[result.verdict], tuple(facts), texts)

    def _built_in(self, name: str) -> Tool[Any, Any, Any]:
        if name not in _BUILT_IN:
            raise self._fault(f"this must be one of {', '.join([*_BUILT_IN, _FORMULA, _HTTP])}", "run")
        return _BUILT_IN[name]

    def _formula(self, slots: Mapping[str, Slot]) -> Tool[Any, Any, Any]:
        formulas = self._source.parse(Formulas, (*self._place, "settings"))
        if unknown := formulas.outside_names() - self.use.inputs.keys() - self._card.figures.keys():
            raise self._fault(
                f"{min(unknown)} is no input, no earlier figure and not on the rate card", "settings"
            )
        return formula_tool(formulas, slots, self._card)

    def _check(self, pack: Pack) -> None:
        fields, wanted = self.tool.inputs.model_fields, meanings(self.tool.inputs)
        required = {key for key, one in fields.items() if one.is_required()}
        if not required <= self.use.inputs.keys() <= fields.keys():
            raise self._fault(f"the keys must be {', '.join(fields)}", "inputs")
        if self.use.results.keys() - {REFUSED} != set(self.tool.verdicts):
            raise self._fault(f"the keys must be {', '.join(self.tool.verdicts)}", "results")
        for key, slot in self.use.inputs.items():
            if key in wanted and pack.plan.slots[slot].unit != wanted[key].unit:
                raise self._fault(f"this must be a slot in {wanted[key].unit}", "inputs", key)
        for key, means in meanings(self.tool.settings).items():
            entry = self._card.figures.get(key)
            if entry is None and means.unit in ("rupees", "percent"):
                raise pack.sources.rates.error(["figures"], f"the tool {self._place[1]} needs {key}; add it")
            if entry and (Means(entry.unit, entry.per) != means or key in self.use.settings):
                per = f" per {means.per}" if means.per else " with no period"
                raise pack.sources.rates.error(["figures", key], f"give this once, in {means.unit}{per}")

    def _fault(self, problem: str, *within: str) -> Exception:
        return self._source.error([*self._place, *within], problem)


Toolbox = Mapping[str, PackTool]


def open_toolbox(pack: Pack) -> Toolbox:
    return {name: PackTool(pack, name) for name in pack.plan.tools}


def check_secret(toolbox: Toolbox, secret: SecretStr | None) -> None:
    if secret is None and (remote := [name for name, tool in toolbox.items() if tool.endpoint]):
        raise SettingError(
            f"The tool {remote[0]} is asked over HTTP: set TRUNKCALL_TOOL_SECRET, to sign requests."
        )


def declarations(toolbox: Toolbox) -> list[dict[str, Any]]:
    """Each tool and action as a name, a description and a JSON Schema, as LLMs and MCP take them."""
    tools = {name: (one.tool.about, one.tool.inputs) for name, one in toolbox.items()}
    actions = {name: (effect.__doc__, effect) for name, effect in ACTIONS.items()}
    return [
        {"name": name, "description": about, "parameters": TypeAdapter(inputs).json_schema()}
        for name, (about, inputs) in (tools | actions).items()
    ]
