import shutil
from datetime import date

import pytest

from agent.tools.gold import Limits, Pledge, eligibility
from agent.tools.loans import Loan, Terms, savings
from agent.tools.toolbox import declarations, open_toolbox
from config.pack.document import PackError
from config.pack.loading import BUNDLED, load_pack

TERMS = Terms(our_rate=10.5, fee_percent=0.5, least_fee=500, round_to=100)
GOLD = load_pack("gold_loan")
TOOLS = open_toolbox(GOLD)


def consult(tool, slots, today):
    return tool.finding(tool.work_out(tool.given(slots), today))


@pytest.mark.parametrize(
    ("amount", "rate", "verdict", "saving"),
    [
        (300000, 18, "saves", 21000),
        (33333, 24, "saves", 3900),  # 3,999.96 after the least fee, and never rounded up
        (100000, 11.1, "saves", 100),
        (100000, 11, "fees_outweigh", 0),
        (100000, 10.5, "pays_less", 0),
    ],
)
def test_savings_are_net_of_the_fee(amount, rate, verdict, saving):
    result = savings(TERMS, Loan(amount=amount, rate=rate))
    assert (result.verdict, result.saving) == (verdict, saving)


@pytest.mark.parametrize(
    ("worth", "cap"),
    [(290000, 246500), (300000, 250000), (320000, 256000), (650000, 500000), (700000, 525000)],
)
def test_the_tiered_cap(worth, cap):
    limits = Limits(**GOLD.plan.tools["eligibility"].settings | {"round_to": 1, "gold_price": 10000})
    assert eligibility(limits, Pledge(weight=worth / 10000, purity=24)).most_loan == cap


@pytest.mark.parametrize(
    ("tool", "slots", "line"),
    [
        ("eligibility", {"weight": 10, "amount": 300000}, "most_loan_short"),
        ("eligibility", {"weight": 1001}, "too_heavy"),
        ("find_branch", {"town": "411038"}, "branch_found"),
        ("find_branch", {"town": "700001"}, "branch_none"),
        ("rival", {"rate": 11}, "rival_dearer"),
    ],
)
def test_verdicts(tool, slots, line):
    assert consult(TOOLS[tool], slots, GOLD.rates.dated).reaction.say == (line,)


@pytest.mark.parametrize("tool", ["gold_value", "eligibility"])
def test_a_price_is_good_for_its_days_and_no_more(tool):
    assert consult(TOOLS[tool], {"weight": 10}, date(2027, 1, 11)).facts
    stale = consult(TOOLS[tool], {"weight": 10}, date(2027, 1, 12))
    assert (stale.facts, stale.reaction.say) == ((), ("price_stale",))


def test_every_tool_and_action_is_declared_with_its_types():
    declared = {one["name"]: one for one in declarations(TOOLS)}
    assert {*TOOLS, "book_visit", "call_back", "capture_lead", "message", "transfer"} <= declared.keys()
    assert all(one["description"] for one in declared.values())
    assert declared["savings"]["parameters"]["required"] == ["amount", "rate"]


@pytest.mark.parametrize(
    ("formula", "problem"),
    [
        ("value.real", "a formula takes"),
        ("9 ** 9", "a formula takes"),
        ("valu * 2", "valu is no input"),
        ("1 +", "not a formula"),
    ],
)
def test_a_formula_is_only_arithmetic(tmp_path, formula, problem):
    plan = shutil.copytree(BUNDLED / "insurance_renewal", tmp_path / "mine") / "pack.yaml"
    plan.write_text(plan.read_text().replace("value > most_value", formula))
    with pytest.raises(PackError, match=rf"pack\.yaml, line \d+: .*{problem}"):
        open_toolbox(load_pack(str(plan.parent)))
