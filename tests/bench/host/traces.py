"""Packs traces in the form that target/packed_trace.h declares."""

import struct
from pathlib import Path
from statistics import mean
from typing import Iterator, NamedTuple

from .tools import ROOT, Failure

FOLDER = ROOT / "tests" / "traces"
OPERATION = struct.Struct("<HHI")
SHAPES = {("a", 2), ("z", 2), ("r", 2), ("f", 1)}


class Trace(NamedTuple):
    name: str  # GROUP/NAME
    peak: int  # live bytes
    packed: Path

    @property
    def roomy_heap(self) -> int:
        return self.peak * 3 // 2 + 4096


def operations(path: Path) -> Iterator[tuple[str, int, int]]:
    for line in path.read_text(encoding="utf-8-sig").lower().splitlines():
        if words := line.partition("#")[0].split():
            call, *numbers = words
            if (call, len(numbers)) not in SHAPES:
                raise ValueError(line)
            yield call, int(numbers[0]), 0 if call == "f" else int(numbers[1])


def share_of(call: str, name: str) -> float:
    """The fraction of a standard trace's operations that are `call`."""
    return mean(operation[0] == call for operation in operations(FOLDER / f"{name}.trace"))


def encode(path: Path) -> tuple[bytes, int]:
    """The packed trace, and its peak of live bytes."""
    sizes: dict[int, int] = {}
    records = []
    live = peak = id_count = 0
    for call, block, size in operations(path):
        if call in "az" and sizes.get(block):
            raise ValueError(block)
        live += size - (0 if call in "az" else sizes.pop(block))
        if call != "f":
            sizes[block] = size
        peak, id_count = max(peak, live), max(id_count, block + 1)
        records.append(OPERATION.pack(ord(call), block, size))
    if peak == 0:
        raise Failure(f"{path} allocates nothing")
    return struct.pack("<II", len(records), id_count) + b"".join(records), peak


def pack(path: Path, group: str, scratch: Path) -> Trace:
    try:
        data, peak = encode(path)
    except (ValueError, KeyError, struct.error):
        raise Failure(f"{path} is not a valid trace; `qemu/run replay` names the line") from None
    packed = scratch / f"trace-{len(list(scratch.glob('trace-*')))}"
    packed.write_bytes(data)
    return Trace(f"{group}/{path.stem}", peak, packed)


def pack_standard(scratch: Path) -> list[Trace]:
    return [pack(path, group, scratch) for group in ("real", "hostile")
            for path in sorted((FOLDER / group).glob("*.trace"))]
