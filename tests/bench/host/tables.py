"""The figures as Markdown tables."""

import re
from typing import Iterable, Sequence

from .figures import Figures, Row, Rows, mean_of, ratio_of, select
from .layers import LAYER_COSTS
from .parts import CORES, INTERFACES, PARTS, ROOM_PERCENTS
from .records import RECORD_COSTS

TITLES = {"cairn": "Cairn", "cairn-realtime": "Cairn, real-time"}
HEADINGS = ["Mean, RAM to spare", "Mean, tight", "Worst", "Masked", "RAM / peak"]
BLOCK = re.compile(r"(<!-- bench: (\S+) -->\n).*?(<!-- /bench -->)", re.DOTALL)


def title_of(subject: str) -> str:
    return TITLES.get(subject, subject.removeprefix("user-"))


def core_title(core: str) -> str:
    return f"Cortex-{core.upper()}"


def subjects_in(rows: Rows) -> list[str]:
    return list(dict.fromkeys(key.split()[0] for key in rows))


def traces_in(rows: Rows) -> list[str]:
    return list(dict.fromkeys(name for key in rows for name in key.split(" ", 2)[2:]))


def common_traces(rows: Rows) -> Rows:
    """Leaves out a trace that some allocator could not run, so that means compare."""
    runs = [f"{subject} {core}" for subject in subjects_in(rows) for core in CORES]
    partial = {name for name in traces_in(rows) if any(f"{run} {name}" not in rows for run in runs)}
    return {key: row for key, row in rows.items() if key.split(" ", 2)[-1] not in partial}


def table(headings: Sequence[str], lines: Iterable[Sequence[str]], labels: int = 1) -> str:
    rule = ["---"] * labels + ["--:"] * (len(headings) - labels)
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [headings, rule, *lines])


def cells_of(rows: list[Row]) -> list[str]:
    return [*(f"{mean_of(rows, name):.1f}" for name in ("mean", "tight")),
            *(f"{max(row[name] for row in rows):,.0f}" for name in ("worst", "masked")),
            f"{ratio_of(rows, 'ram', 'peak'):.3f}"]


def summary(rows: Rows, core: str, group: str) -> str:
    return table([f"{core_title(core)}, {group} traces", *HEADINGS, "Flash"], (
        [title_of(subject), *cells_of(select(rows, subject, core, group)),
         f"{rows[f'{subject} {core}']['flash']:,.0f}"] for subject in subjects_in(rows)))


def by_trace(rows: Rows, core: str) -> str:
    return table([core_title(core), "Allocator", *HEADINGS, "RAM"], (
        [trace, title_of(subject), *cells_of([row]), f"{row['ram']:,.0f}"]
        for trace in traces_in(rows) for subject in subjects_in(rows)
        if (row := rows.get(f"{subject} {core} {trace}"))), labels=2)


def room(rows: Rows) -> str:
    means = (mean_of(select(rows, f"cairn+{percent}%", "m4"), "mean") for percent in ROOM_PERCENTS)
    return table(["Heap above the smallest", *(f"{percent}%" for percent in ROOM_PERCENTS)],
                 [["Mean", *(f"{mean:.1f}" for mean in means)]])


def interfaces(rows: Rows) -> str:
    return table(["Instructions added", *(f"`{call}`" for call in INTERFACES.values())], (
        [core_title(core), *(f"{row['extra']:.1f}" for subject in INTERFACES
                             for row in select(rows, subject, core))] for core in CORES))


def layers(rows: Rows) -> str:
    return table(["Layers and objects", *map(core_title, CORES), "Limit on Cortex-M4"], (
        [cost.title, *(f"{rows[f'{name} {core}']['cost']:.0f}" for core in CORES), str(cost.limit)]
        for name, cost in LAYER_COSTS.items()))


def records(rows: Rows) -> str:
    return table(["Records", *map(core_title, CORES), "Limit on Cortex-M4"], (
        [cost.title, *(f"{rows[f'{name} {core}']['cost']:,g}" for core in CORES),
         str(cost.limit or "")] for name, cost in RECORD_COSTS.items()))


def limits(figures: Figures) -> str:
    def text(value: float) -> str:
        return f"{value:,.0f}" if value >= 100 else f"{value:.2f}"

    return table(["Figure", *map(core_title, CORES), "Limit"], (
        [limit.title, *(text(limit.value(rows, core)) for core in CORES), text(limit.most)]
        for part, rows in figures.items() if (limit := PARTS[part].limit)))


def all_tables(figures: Figures) -> dict[str, str]:
    rows = figures["allocators"]
    common = common_traces(rows)
    groups = dict.fromkeys(trace.split("/")[0] for trace in traces_in(common))
    tables = {f"{group}-{core}": summary(common, core, group) for group in groups for core in CORES}
    if "room" in figures:
        tables |= {"room": room(figures["room"]), "limits": limits(figures),
                   "interfaces": interfaces(figures["interfaces"]),
                   "layers": layers(figures["layers"]), "records": records(figures["records"])}
    return tables | {f"traces-{core}": by_trace(rows, core) for core in CORES}


def fill_in(page: str, tables: dict[str, str]) -> str:
    """Puts each table between `<!-- bench: NAME -->` and `<!-- /bench -->`."""
    return BLOCK.sub(lambda block: f"{block[1]}\n{tables[block[2]]}\n{block[3]}", page)
