"""Flash and static RAM, read from the linker's output."""

from pathlib import Path

from .tools import Failure, output_of, symbols_of

# Nearly every program has these anyway, and bench_calls is the benchmark's own.
SHARED_CODE = ("memcpy", "memmove", "memset", "bench_calls",
               "__sf_fake_stdin", "__sf_fake_stdout", "__sf_fake_stderr")
SHARED_DATA = ("impure_data", "_impure_ptr")


def code_and_data(elf: Path) -> tuple[int, int]:
    code, data = output_of("arm-none-eabi-size", elf).splitlines()[1].split()[:2]
    return int(code), int(data)


def subject_footprint(subject: Path) -> dict[str, float]:
    symbols = symbols_of(subject)
    if "_sbrk" in symbols and symbols["_sbrk"].kind == "u":
        raise Failure(f"{subject.stem} reaches the C library's allocator: "
                      "it must define malloc, calloc, realloc and free")
    code, data = (sum(symbols[name].size for name in names if name in symbols)
                  for names in (SHARED_CODE, SHARED_DATA))
    start, zeroed, end = (symbols[f"bench_{name}"].address
                          for name in ("statics_start", "zeroed_start", "statics_end"))
    return {"flash": code_and_data(subject)[0] - code + zeroed - start - data,
            "statics": end - start - data}
