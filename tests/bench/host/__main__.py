"""Measures Cairn beside other allocators, on target. docs/benchmark.md defines the figures."""

import re
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from . import report
from .board import Board, RealBoard
from .figures import RECORDED, Figures, load, regressions
from .parts import CAIRN, PARTS, PEERS, Bench
from .tools import ROOT, Failure, output_of
from .traces import pack, pack_standard

EMULATED = "mps2-an386"
REAL = ("nrf52840dk", "stm32f4discovery")


def read_options() -> Namespace:
    parser = ArgumentParser("tests/bench/run", description=__doc__)
    add = parser.add_argument
    add("--allocator", action="append", default=[], type=Path, metavar="FILE.c",
        help="measure this allocator too; may be repeated")
    add("--trace", action="append", default=[], type=Path, metavar="FILE",
        help="compare on this trace in place of tests/traces; may be repeated")
    add("--board", choices=[EMULATED, *REAL], default=EMULATED,
        help="QEMU's board, or a real one through OpenOCD")
    add("--record", action="store_true", help="rewrite the recorded figures and the docs")
    add("--check", choices=PARTS, help="fail if Cairn is worse than recorded, or over a limit")
    add("--recorded", type=Path, default=RECORDED, metavar="FILE", help="for --check")
    add("--build", type=Path, metavar="DIR", help="use the images that are already built there")
    options = parser.parse_args()
    options.standard = not (options.allocator or options.trace) and options.board == EMULATED
    if (options.record or options.check) and not options.standard:
        parser.error("--record and --check take no other allocator, trace or board")
    if options.build and options.allocator:
        parser.error("--allocator needs a build of its own, so it does not go with --build")
    for path in options.allocator + options.trace:
        if not path.is_file():
            parser.error(f"{path} is not a file")
    names = {path.stem for path in options.allocator if re.fullmatch(r"[\w.+-]+\.c", path.name)}
    if len(names) < len(options.allocator):
        parser.error("each allocator is a .c file with a name of its own, without spaces")
    return options


def build(board: str, sources: list[Path]) -> Path:
    folder = ROOT / "build" / f"bench-{board}"
    print("Building the images", file=sys.stderr)
    if board in REAL:
        output_of(ROOT / "qemu" / "setup", "flash")
    output_of("cmake", "-S", ROOT, "-B", folder, "--preset", board,
              "-DBENCH_ALLOCATORS=" + ";".join(str(path.resolve()) for path in sources))
    output_of("cmake", "--build", folder, "--target", "bench")
    return folder


def measure(bench: Bench, parts: list[str]) -> Figures:
    figures = {}
    for part in parts:
        print(f"Measuring: {part}", file=sys.stderr)
        figures[part] = PARTS[part].measure(bench)
    return figures


def check(figures: Figures, recorded: Figures) -> None:
    for part, rows in figures.items():
        problems = list(regressions(rows, recorded.get(part, {})))
        if limit := PARTS[part].limit:
            problems += limit.breaches(rows)
        if problems:
            raise Failure("\n".join(problems))
        print(f"{len(rows)} rows are at most 2% worse than recorded")


def run(options: Namespace, scratch: Path) -> None:
    traces = [pack(path, "given", scratch) for path in options.trace] or pack_standard(scratch)
    folder = options.build.resolve() if options.build else build(options.board, options.allocator)
    board = (RealBoard if options.board in REAL else Board)(folder, scratch)
    if options.check:
        check(measure(Bench(board, traces, CAIRN), [options.check]), load(options.recorded))
        return
    subjects = [*CAIRN, *PEERS, *(f"user-{path.stem}" for path in options.allocator)]
    parts = list(PARTS) if options.standard else ["allocators"]
    figures = measure(Bench(board, traces, subjects), parts)
    report.show(figures, board.unit, folder)
    if options.record:
        report.record(figures)


def main() -> None:
    options = read_options()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            run(options, Path(scratch))
    except (Failure, OSError) as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
