"""How many spoken cardinals and decimals are read as the number that is written beside them."""

import json
import re
from collections import defaultdict
from decimal import Decimal
from pathlib import Path

from language.letters import fold
from language.numbers import find_numbers
from language.table import Table, load_table

_FIGURE = re.compile(r"(-?[0-9]*\.?[0-9]+)(?= (\S+)|)")


def spoken_numbers(data: Path) -> dict[str, float]:
    results = defaultdict(list)
    for line in (data / "text" / "spoken-numbers.jsonl").read_text(encoding="utf-8").splitlines():
        pair = json.loads(line)
        if pair["kind"] in ("cardinal", "decimal"):
            table = load_table(pair["lang"].partition("_")[0])
            read = [number.value for number in find_numbers(pair["spoken"], table)]
            for group in ("all", pair["lang"]):
                results[group].append(read == _values(pair["written"], table))
    shares = {f"{group} right %": 100 * sum(right) / len(right) for group, right in results.items()}
    return {"pairs": len(results["all"])} | shares


def _values(written: str, table: Table) -> list[Decimal]:
    """Figures are read without the grammar. Only the value of a scale after one comes from the table."""
    scales = {" ".join(words): value for words, value in table.numbers.scales}
    figures = _FIGURE.findall(fold(written).replace(",", ""))
    return [Decimal(figure) * scales.get(word, 1) for figure, word in figures]
