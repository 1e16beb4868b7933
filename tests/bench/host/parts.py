"""The experiments, and the limits that Cairn must keep to in them."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from typing import Callable, Iterator, NamedTuple, Optional, Sequence

from .board import Board, TooBig
from .figures import Row, Rows, ratio_of, select
from .footprint import code_and_data, subject_footprint
from .layers import largest_share, layer_costs
from .records import record_costs
from .tools import Failure
from .traces import Trace, share_of

CORES = ("m4", "m0")
CAIRN = ("cairn", "cairn-realtime")
PEERS = ("newlib-nano", "newlib", "picolibc")
INTERFACES = {"new-allocate": "new", "new-release": "delete",
              "reentrant-allocate": "_malloc_r", "reentrant-release": "_free_r",
              "freertos-allocate": "pvPortMalloc", "freertos-release": "vPortFree"}

TIGHT_PERCENT = 2
ROOM_PERCENTS = (100, 50, 20, 10, 5, TIGHT_PERCENT)

Experiment = Callable[[Board, str, Trace], Rows]  # rows by a suffix for the subject's name


@dataclass
class Bench:
    board: Board
    traces: list[Trace]
    allocators: Sequence[str]

    def sweep(self, experiment: Experiment, subjects: Sequence[str], cores: Sequence[str] = CORES,
              group: str = "real") -> Rows:
        def run(job: tuple[str, str, Trace]) -> Rows:
            subject, core, trace = job
            try:
                rows = experiment(self.board, f"{subject}-{core}", trace)
            except TooBig:
                if not self.board.may_be_small:
                    raise
                print(f"{trace.name} does not fit the board with {subject}", file=sys.stderr)
                return {}
            return {f"{subject}{suffix} {core} {trace.name}": row for suffix, row in rows.items()}

        traces = [trace for trace in self.traces if trace.name.startswith(group)]
        with ThreadPoolExecutor(self.board.jobs) as pool:
            results = pool.map(run, product(subjects, cores, traces))
            return {key: row for rows in results for key, row in rows.items()}


def smallest_heap(board: Board, image: str, trace: Trace) -> float:
    return board.run(image, trace, "smallest", trace.peak)[0]["heap"]


def with_room(heap: float, percent: int) -> float:
    return heap * (100 + percent) // 100


def all_figures(board: Board, image: str, trace: Trace) -> Rows:
    heap = smallest_heap(board, image, trace)
    tight_heap = with_room(heap, TIGHT_PERCENT)
    roomy, tight = board.run(image, trace, "cost", max(trace.roomy_heap, tight_heap), tight_heap)
    spans = board.run(image, trace, "masked", roomy["heap"], tight["heap"])
    return {"": {"peak": trace.peak, "heap": heap, "mean": roomy["mean"], "tight": tight["mean"],
                 "worst": max(roomy["worst"], tight["worst"]),
                 "masked": max(span["masked"] for span in spans)}}


def allocators(bench: Bench) -> Rows:
    footprints = {(subject, core): subject_footprint(bench.board.images / f"{subject}-{core}.o")
                  for subject, core in product(bench.allocators, CORES)}
    rows = bench.sweep(all_figures, bench.allocators, group="")
    for (subject, core), footprint in footprints.items():
        for row in select(rows, subject, core):
            row["ram"] = row.pop("heap") + footprint["statics"]
        rows[f"{subject} {core}"] = footprint
    return rows


def shrinking_room(board: Board, image: str, trace: Trace) -> Rows:
    heap = smallest_heap(board, image, trace)
    costs = board.run(image, trace, "cost", *(with_room(heap, room) for room in ROOM_PERCENTS))
    return {f"+{room}%": {"mean": cost["mean"]} for room, cost in zip(ROOM_PERCENTS, costs)}


def beside_plain(board: Board, plain: str, trace: Trace, cost: Row) -> Rows:
    [base] = board.run(plain, trace, "cost", cost["heap"])
    return {"": {"mean": cost["mean"], "plain": base["mean"], "hooks": cost["hooks"]}}


def after_peak(board: Board, image: str, trace: Trace) -> Rows:
    [cost] = board.run(image, trace, "cost-after-peak", trace.roomy_heap)
    return beside_plain(board, image, trace, cost)


def variant(board: Board, image: str, trace: Trace) -> Rows:
    """Another way to set the default build up, or to call it."""
    [cost] = board.run(image, trace, "cost", trace.roomy_heap)
    return beside_plain(board, f"cairn-{image.rpartition('-')[2]}", trace, cost)


def pages(bench: Bench) -> Rows:
    rows = bench.sweep(variant, ["pages"])
    if not all(row["hooks"] for row in rows.values()):
        raise Failure("a paged heap never called its hooks")
    return rows


def extra_per_call(board: Board, image: str, trace: Trace) -> Rows:
    row = variant(board, image, trace)[""]
    share = share_of("a" if "-allocate-" in image else "f", trace.name)
    return {"": {"extra": round((row["mean"] - row["plain"]) / share, 1)}}


def most_extra(rows: Rows, core: str) -> float:
    return max(row["extra"] for subject in INTERFACES for row in select(rows, subject, core))


def small_program(bench: Bench) -> Rows:
    def flash(program: str, core: str) -> int:
        return sum(code_and_data(bench.board.images / f"{program}-{core}"))

    return {f"small {core}": {"flash": flash("small", core) - flash("empty", core)}
            for core in CORES}


class Limit(NamedTuple):
    title: str
    most: float
    value: Callable[[Rows, str], float]  # on a core
    cores: Sequence[str] = CORES  # that it binds

    def breaches(self, rows: Rows) -> Iterator[str]:
        for core in self.cores:
            if (value := self.value(rows, core)) > self.most:
                yield f"{self.title}, {core}: {value:.4g} is over the limit of {self.most:g}"


def against_plain(subject: str) -> Callable[[Rows, str], float]:
    return lambda rows, core: ratio_of(select(rows, subject, core), "mean", "plain")


class Part(NamedTuple):
    measure: Callable[[Bench], Rows]
    limit: Optional[Limit] = None


PARTS = {
    "allocators": Part(allocators),
    "room": Part(lambda bench: bench.sweep(shrinking_room, ["cairn"], ["m4"])),
    "past-peak": Part(
        lambda bench: bench.sweep(after_peak, ["cairn"]),
        Limit("Mean after one peak / a fresh heap's", 1.02, against_plain("cairn"))),
    "regions": Part(
        lambda bench: bench.sweep(variant, ["regions"]),
        Limit("Mean with three regions / one region's", 1.3, against_plain("regions"))),
    "pages": Part(
        pages, Limit("Mean with page hooks / without", 1.3, against_plain("pages"))),
    "interfaces": Part(
        lambda bench: bench.sweep(extra_per_call, list(INTERFACES), group="real/cxx"),
        Limit("Instructions that another interface adds to a call", 10, most_extra)),
    "small-program": Part(
        small_program,
        Limit("Bytes of flash that a small program gains", 1536,
              lambda rows, core: rows[f"small {core}"]["flash"], ["m4"])),
    "layers": Part(
        lambda bench: layer_costs(bench.board, CORES),
        Limit("Layers and objects: the largest cost / its limit", 1, largest_share, ["m4"])),
    "records": Part(
        lambda bench: record_costs(bench.board, bench.traces, CORES),
        Limit("Records: the largest cost / its limit", 1, largest_share, ["m4"])),
}
