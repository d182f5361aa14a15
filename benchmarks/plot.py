"""Reply delay against load."""

from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.calls import Figures

_LIMIT_MS = 800
_UNANSWERED_MS = 10_000


def plot(curves: dict[str, dict[int, Figures]], path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for colour, (name, loads) in zip(("tab:blue", "tab:orange"), curves.items(), strict=False):
        for quantile, style in (("p50", "o-"), ("p95", "o--")):
            delays = [min(figures[f"{quantile}_ms"], _UNANSWERED_MS) for figures in loads.values()]
            axes.plot(list(loads), delays, style, color=colour, label=f"{name} {quantile}")
    axes.axhline(_LIMIT_MS, color="grey", linewidth=0.8)
    axes.set(yscale="log", xlabel="Calls at once", ylabel="Reply delay at the caller, ms")
    ticks = [200, 400, _LIMIT_MS, 2000, 5000]
    axes.set_yticks([*ticks, _UNANSWERED_MS], [*map(str, ticks), "missed"])
    axes.minorticks_off()
    axes.legend()
    figure.savefig(path, dpi=110)
