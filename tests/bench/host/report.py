"""Where the figures go: the terminal and the build directory, or the record and the docs."""

from pathlib import Path

from .figures import RECORDED, Figures, save
from .tables import all_tables, common_traces, fill_in, traces_in
from .tools import ROOT, Failure

PAGES = (ROOT / "README.md", ROOT / "docs" / "benchmark.md")
CHART = ROOT / "docs" / "benchmark.svg"
UNIT_NOTES = {"instructions": "Costs are in instructions, not cycles: QEMU does not model cycles.",
              "cycles": "Costs are in cycles."}


def draw_chart(figures: Figures, unit: str, path: Path) -> None:
    # Imported late, so that the tests run without matplotlib.
    from .chart import draw
    draw(figures["allocators"], unit, path)


def show(figures: Figures, unit: str, folder: Path) -> None:
    if not traces_in(common_traces(figures["allocators"])):
        raise Failure("no trace fits the board with every allocator")
    tables = all_tables(figures)
    page, chart = folder / "benchmark.md", folder / CHART.name
    page.write_text("\n".join([UNIT_NOTES[unit] + "\n", *tables.values()]))
    draw_chart(figures, unit, chart)
    print(*(text for name, text in tables.items() if not name.startswith("traces-")), sep="\n")
    print(f"{UNIT_NOTES[unit]}\nEvery trace: {page}\nChart: {chart}")


def record(figures: Figures) -> None:
    save(figures, RECORDED)
    draw_chart(figures, "instructions", CHART)
    for page in filter(Path.exists, PAGES):
        page.write_text(fill_in(page.read_text(), all_tables(figures)))
