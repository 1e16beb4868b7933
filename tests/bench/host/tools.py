"""Running other programs, and reading ELF files with them."""

import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]


class Failure(Exception):
    """Ends the run with a message."""


class Symbol(NamedTuple):
    address: int
    size: int
    kind: str  # nm's letter, in lower case


def output_of(*words: object) -> str:
    result = subprocess.run([str(word) for word in words], capture_output=True, text=True)
    if result.returncode != 0:
        raise Failure(f"{result.stdout}{result.stderr}{words[0]} failed")
    return result.stdout


def symbols_of(elf: Path) -> dict[str, Symbol]:
    symbols = {}
    for line in output_of("arm-none-eabi-nm", "--portability", elf).splitlines():
        name, kind, address, size = (line.split() + ["0", "0"])[:4]
        symbols[name] = Symbol(int(address, 16), int(size, 16), kind.lower())
    return symbols
