"""The chart of speed against RAM."""

from pathlib import Path
from typing import Any

import matplotlib  # type: ignore[import]
from matplotlib.figure import Figure  # type: ignore[import]

from .figures import Rows, mean_of, ratio_of, select
from .parts import CAIRN, CORES
from .tables import common_traces, core_title, subjects_in, title_of, traces_in

# The salt keeps the file the same from run to run.
STYLE = {"svg.hashsalt": "cairn", "svg.fonttype": "none", "font.size": 10,
         "axes.spines.top": False, "axes.spines.right": False}
CAIRN_COLOURS = ("#0b5cad", "#1a9e8f")
OTHER_COLOURS = ("#c4551a", "#7a5aa6", "#666666", "#b08a00", "#b5366b")


def draw_core(axes: Any, rows: Rows, core: str, group: str) -> None:
    for number, subject in enumerate(subjects_in(rows)):
        runs = select(rows, subject, core, group)
        ram, roomy, tight = (ratio_of(runs, "ram", "peak"), mean_of(runs, "mean"),
                             mean_of(runs, "tight"))
        colour = (CAIRN_COLOURS[number] if subject in CAIRN else
                  OTHER_COLOURS[(number - len(CAIRN)) % len(OTHER_COLOURS)])
        axes.plot([ram, ram], [roomy, tight], color=colour, linewidth=1)
        axes.plot(ram, tight, "o", color=colour, markerfacecolor="white", markersize=10)
        axes.plot(ram, roomy, "o", color=colour, label=title_of(subject))
    axes.set(title=core_title(core), xlabel="RAM needed / peak live bytes")
    axes.margins(0.12)
    axes.grid(alpha=0.25)


def draw(rows: Rows, unit: str, path: Path) -> None:
    rows = common_traces(rows)
    group = traces_in(rows)[0].split("/")[0]
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(9, 4), layout="constrained")
        panels = figure.subplots(1, len(CORES), sharex=True, sharey=True)
        for axes, core in zip(panels, CORES):
            draw_core(axes, rows, core, group)
        panels[0].set(ylabel=f"Mean {unit} per call", ylim=(0, None))
        panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
        figure.suptitle("Lower left is better. Dot: RAM to spare. Ring: 2% to spare.", fontsize=10)
        figure.savefig(path, metadata={"Date": None})
