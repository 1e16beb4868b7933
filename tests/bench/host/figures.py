"""The measured figures, and the file that records them."""

import json
from pathlib import Path
from statistics import geometric_mean
from typing import Iterator

from .tools import ROOT

RECORDED = ROOT / "tests" / "bench" / "recorded.json"
TOLERANCE = 1.02

# Lower is better for these. The rest describe the experiment.
COSTS = ("mean", "tight", "worst", "masked", "ram", "flash", "extra", "cost")

Row = dict[str, float]
Rows = dict[str, Row]  # by "SUBJECT CORE TRACE", or "SUBJECT CORE" if no trace is involved
Figures = dict[str, Rows]  # by part


def select(rows: Rows, subject: str, core: str, group: str = "") -> list[Row]:
    return [row for key, row in rows.items() if key.startswith(f"{subject} {core} {group}")]


def mean_of(rows: list[Row], figure: str) -> float:
    return geometric_mean(row[figure] for row in rows)


def ratio_of(rows: list[Row], figure: str, base: str) -> float:
    return mean_of(rows, figure) / mean_of(rows, base)


def load(path: Path) -> Figures:
    figures: Figures = json.loads(path.read_text())
    return figures


def save(figures: Figures, path: Path) -> None:
    """A row to a line, so that a change reads well in a diff."""
    def row_text(key: str, row: Row) -> str:
        short = {name: int(value) if value % 1 == 0 else value for name, value in row.items()}
        return f"  {json.dumps(key)}: {json.dumps(short)}"

    parts = (f'"{part}": {{\n' + ",\n".join(row_text(*item) for item in rows.items()) + "\n}"
             for part, rows in figures.items())
    path.write_text("{\n" + ",\n".join(parts) + "\n}\n")


def regressions(measured: Rows, recorded: Rows) -> Iterator[str]:
    for key, row in measured.items():
        for name in (name for name in COSTS if name in row):
            before = recorded.get(key, {}).get(name)
            if before is None:
                yield f"{key}: {name} is not recorded"
            elif row[name] > before * TOLERANCE:
                yield f"{key}: {name} is {row[name]:g}, over 2% worse than the recorded {before:g}"
