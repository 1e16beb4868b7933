"""Runs the benchmark's images, under QEMU or on a real board."""

import os
import subprocess
from pathlib import Path
from threading import Lock

from .figures import Row
from .probes import add_probes
from .tools import Failure, symbols_of
from .traces import Trace

EXIT_SKIPPED = 77
REAL_BOARD_SECONDS = 600


class TooBig(Failure):
    """The board has too little RAM or flash for this trace."""


class Board:
    """The emulated board of the build directory `build`."""

    jobs = os.cpu_count() or 1
    may_be_small = False

    def __init__(self, build: Path, scratch: Path) -> None:
        self.build = build
        self.images = build / "tests" / "bench"
        self.scratch = scratch
        self.unit = ""  # of cost, as the images report it
        self.prepared: dict[str, tuple[Path, range]] = {}
        self.preparing = Lock()

    def prepare(self, name: str) -> tuple[Path, range]:
        """The image with probes, and the addresses that both images keep for the trace."""
        with self.preparing:
            if name not in self.prepared:
                image, copy = self.images / f"{name}.elf", self.scratch / f"{name}.elf"
                add_probes(image, copy)
                symbols = symbols_of(image)
                self.prepared[name] = copy, range(symbols["packed_trace"].address,
                                                  symbols["packed_trace_limit"].address)
            return self.prepared[name]

    def start(self, image: Path, trace: Trace, address: int,
              words: list[str]) -> subprocess.CompletedProcess[str]:
        loader = f"-device loader,file={trace.packed.name},addr={address},force-raw=on"
        return subprocess.run([str(self.build / "boot-image"), str(image), *words],
                              cwd=trace.packed.parent, capture_output=True, text=True,
                              env={**os.environ, "CAIRN_QEMU_FLAGS": loader})

    def run(self, name: str, trace: Trace, command: str, *sizes: float) -> list[Row]:
        """A row for each size. target/main.c has the commands."""
        probed, place = self.prepare(name)
        if trace.packed.stat().st_size > len(place):
            raise TooBig(f"{trace.name} is too long for the board's flash")
        image = probed if command == "masked" else self.images / f"{name}.elf"
        words = [command, *(str(int(size)) for size in sizes)]
        result = self.start(image, trace, place.start, words)
        if result.returncode != 0:
            kind = TooBig if result.returncode == EXIT_SKIPPED else Failure
            raise kind(f"{name} on {trace.name}: {result.stderr.strip()}")
        self.unit, *lines = result.stdout.splitlines()
        return [{key: float(value) for key, value in (pair.split("=") for pair in line.split())}
                for line in lines]


class RealBoard(Board):
    """A board behind OpenOCD, which exits with the image's status."""

    jobs = 1
    may_be_small = True

    def start(self, image: Path, trace: Trace, address: int,
              words: list[str]) -> subprocess.CompletedProcess[str]:
        scripts = (self.images / "openocd-scripts").read_text().split()
        steps = [f"program {{{image}}} verify",
                 f"flash write_image erase {{{trace.packed}}} {address} bin",
                 "reset halt", "arm semihosting enable",
                 f"arm semihosting_cmdline bench {' '.join(words)}", "resume"]
        return subprocess.run(["timeout", str(REAL_BOARD_SECONDS), "openocd",
                               *(word for script in scripts for word in ("-f", script)),
                               *(word for step in steps for word in ("-c", step))],
                              capture_output=True, text=True)
