"""The cost of a call to a layer or on an object. subjects/layers.c has the experiments."""

from typing import NamedTuple, Sequence

from .board import Board
from .figures import Rows
from .tools import output_of


class Cost(NamedTuple):
    title: str
    limit: int


LAYER_COSTS = {
    "arena-alloc": Cost("`cairn_arena_alloc`", 15),
    "pool-alloc": Cost("`cairn_pool_alloc`", 25),
    "pool-free": Cost("`cairn_pool_free`", 25),
    "debug-alloc-few": Cost("Debugging heap: allocate, 10 blocks live", 400),
    "debug-alloc-many": Cost("Debugging heap: allocate, 10,000 live", 400),
    "debug-free-few": Cost("Debugging heap: free, 10 live", 400),
    "debug-free-many": Cost("Debugging heap: free, 10,000 live", 400),
    "debug-bytes": Cost("Debugging heap: bytes added to a block", 48),
    "retain": Cost("`cairn_object_retain`", 20),
    "release": Cost("`cairn_object_release`, not the last", 20),
}


def layer_costs(board: Board, cores: Sequence[str]) -> Rows:
    rows: Rows = {}
    for core in cores:
        output = output_of(board.build / "boot-image", board.images / f"layers-{core}.elf")
        measured = dict(line.split() for line in output.splitlines())
        rows |= {f"{name} {core}": {"cost": int(measured[name]), "limit": cost.limit}
                 for name, cost in LAYER_COSTS.items()}
    return rows


def largest_share(rows: Rows, core: str) -> float:
    return max(row["cost"] / row["limit"] for key, row in rows.items()
               if key.endswith(core) and "limit" in row)
