#!/usr/bin/env python3
"""Runs clang-tidy on the given files, each with the flags of the first preset that builds it."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Iterator

BUILD = Path("build")
DATABASE = BUILD / "lint" / "compile_commands.json"
CROSS_PREFIX = "arm-none-eabi-"
GCC_ONLY = ("--specs=", "-mfpu=auto", "-fno-tree-", "-fno-ipa-")

Entry = dict[str, str]


def entries() -> Iterator[Entry]:
    """Boards come before the host, so that shared code is checked as it runs on the target."""
    presets = json.loads(Path("CMakePresets.json").read_text())["configurePresets"]
    for name in sorted((preset["name"] for preset in presets), key=lambda name: "host" in name):
        database = BUILD / name / DATABASE.name
        if database.exists():
            yield from json.loads(database.read_text())


def consumer_entries() -> Iterator[Entry]:
    """The tests build these projects elsewhere, so they are configured here for their flags."""
    for listing in sorted(Path("tests/consumers").glob("*/CMakeLists.txt")):
        folder = DATABASE.parent / listing.parent.name
        subprocess.run(["cmake", "-S", listing.parent, "-B", folder, "-G", "Ninja", "-DLIBC=newlib",
                        f"-DCAIRN_CHECKOUT={Path.cwd()}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                        "--no-warn-unused-cli"], stdout=subprocess.DEVNULL, check=True)
        if (folder / DATABASE.name).exists():
            yield from json.loads((folder / DATABASE.name).read_text())


@cache
def library_includes(compiler: str) -> list[str]:
    """Where GCC finds the C and C++ libraries' headers. Clang keeps its own built-in ones."""
    language = "c++" if compiler.endswith("++") else "c"
    report = subprocess.run([compiler, "--specs=nano.specs", "-E", "-v", "-x", language, "-"],
                            input="", capture_output=True, text=True, check=True).stderr
    listing = report.split("<...> search starts here:")[1].split("End of search list.")[0]
    folders = (Path(line.strip()).resolve() for line in listing.strip().splitlines())
    return [f"-isystem{folder}" for folder in folders if "gcc" not in folder.parts]


def for_clang(entry: Entry) -> Entry:
    compiler, *flags = shlex.split(entry["command"])
    flags = [flag for flag in flags if not flag.startswith(GCC_ONLY)]
    if Path(compiler).name.startswith(CROSS_PREFIX):
        flags += ["--target=arm-none-eabi", "-fshort-enums", *library_includes(compiler)]
    # GCC has judged the warnings already.
    return {**entry, "command": shlex.join([compiler, *flags, "-w"])}


def write_database() -> None:
    first: dict[str, Entry] = {}
    for entry in entries():
        first.setdefault(entry["file"], entry)
    if not first:
        sys.exit("There is no build to take flags from: run tests/run first.")
    for entry in consumer_entries():
        first.setdefault(entry["file"], entry)
    DATABASE.write_text(json.dumps([for_clang(entry) for entry in first.values()]))


def is_tidy(path: str) -> bool:
    result = subprocess.run(["clang-tidy", "--quiet", "-p", str(DATABASE.parent), path],
                            capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    write_database()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(is_tidy, sys.argv[1:]))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
