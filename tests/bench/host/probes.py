"""Copies an image, with a probe after each instruction that writes PRIMASK (target/probe.h)."""

import re
import struct
from pathlib import Path
from typing import Iterator, NamedTuple

from .tools import Failure, output_of, symbols_of

# A slot's layout, as target/probe.c has it.
SLOT_SIZE, SLOT_MOVED = 20, 6
NARROW, WIDE = 2, 4  # bytes in an instruction

INSTRUCTION = re.compile(r"^ *([0-9a-f]+):\t(.*)$", re.MULTILINE)
READS_MASK = re.compile(r"mrs\t\w+, PRIMASK")


class Site(NamedTuple):
    """Code to move. An `mrs` before a `cpsid` goes with it, which makes room for a branch."""

    address: int
    length: int
    masks: bool


def sites(image: Path) -> Iterator[Site]:
    previous = ""
    listing = output_of("arm-none-eabi-objdump", "--disassemble", "--no-show-raw-insn", image)
    for address, text in INSTRUCTION.findall(listing):
        if text == "cpsid\ti":
            lead = WIDE if READS_MASK.match(previous) else 0
            yield Site(int(address, 16) - lead, lead + NARROW, masks=True)
        elif text.startswith("msr\tPRIMASK"):
            yield Site(int(address, 16), WIDE, masks=False)
        elif text.startswith(("cpsid", "cpsie")):
            raise Failure(f"{image.name} has a lock at 0x{address} that cannot be timed: "
                          "use cpu_mask_interrupts and cpu_restore_interrupts from boot/cpu.h")
        previous = text


def supervisor_call(number: int) -> bytes:
    return struct.pack("<H", 0xDF00 | number)


def branch(source: int, target: int) -> bytes:
    """Thumb-2's B.W, for distances under 4 MiB."""
    halfwords = (target - source - 4) >> 1
    return struct.pack("<HH", 0xF000 | halfwords >> 11 & 0x7FF, 0xB800 | halfwords & 0x7FF)


def code_offset(image: Path) -> int:
    """What to add to an address in .text to find it in the file."""
    headers = output_of("arm-none-eabi-objdump", "--section-headers", "--section=.text", image)
    _, address, _, offset = headers.split(".text")[-1].split()[:4]
    return int(offset, 16) - int(address, 16)


def add_probes(image: Path, copy: Path) -> None:
    data = bytearray(image.read_bytes())
    offset = code_offset(image)
    slots = symbols_of(image)["probe_slots"]

    def put(address: int, code: bytes) -> None:
        data[offset + address:offset + address + len(code)] = code

    for number, (site, length, masks) in enumerate(sites(image)):
        if (number + 1) * SLOT_SIZE > slots.size:
            raise Failure(f"{image.name} needs more slots than target/probe.c has")
        slot = (slots.address & ~1) + number * SLOT_SIZE
        moved, way_back = slot + SLOT_MOVED - length, slot + SLOT_SIZE - WIDE
        put(moved, data[offset + site:offset + site + length])
        put(way_back, branch(way_back, site + length))
        if length >= WIDE:
            put(site, branch(site, moved))
        if masks:
            put(site + length - NARROW, supervisor_call(number))
    copy.write_bytes(data)
