"""What records cost. subjects/records.c has the experiments."""

from typing import NamedTuple, Optional, Sequence

from .board import Board
from .figures import Rows
from .tools import Failure, symbols_of
from .traces import Trace


class Cost(NamedTuple):
    title: str
    limit: Optional[float] = None


RECORD_COSTS = {
    "pin": Cost("`cairn_record_pin`", 30),
    "unpin": Cost("`cairn_record_unpin`", 30),
    "bytes": Cost("Bytes beyond a record's rounded size", 16),
    "churn-ram": Cost("`churn`: RAM / peak", 1.06),
    "churn-tight": Cost("`churn`: mean instructions per call, in that RAM"),
    "churn-roomy": Cost("`churn`: the same, in 1.5 times that RAM"),
}


def measure(board: Board, core: str, trace: Trace) -> dict[str, float]:
    image = board.images / f"records-{core}.elf"
    result = board.start(image, trace, symbols_of(image)["packed_trace"].address, [])
    if result.returncode != 0:
        raise Failure(f"{image.name}: {result.stderr.strip()}")
    figures = {name: float(value) for name, value in map(str.split, result.stdout.splitlines())}
    return figures | {"churn-ram": round(figures["churn-bytes"] / trace.peak, 3)}


def record_costs(board: Board, traces: Sequence[Trace], cores: Sequence[str]) -> Rows:
    [churn] = (trace for trace in traces if trace.name == "hostile/churn")
    rows: Rows = {}
    for core in cores:
        measured = measure(board, core, churn)
        for name, cost in RECORD_COSTS.items():
            limit = {"limit": cost.limit} if cost.limit else {}
            rows[f"{name} {core}"] = {"cost": measured[name], **limit}
    return rows
