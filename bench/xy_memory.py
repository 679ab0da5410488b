"""Compares em9d with the same core without XY memory, on plain C. The tools are those on PATH."""

import argparse
import os
import shlex
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

import xy_present
from common import Failure, Row, functions_size, run, table, target_flags
from timing import C_FLAGS, HOST_FLAGS, parse, sources, time_functions
from xy_workloads import WORKLOADS, kernel_input

WITHOUT_XY, WITH_XY = "em+xpresent+xmword", "em9d"
CLANG = ("xise-clang",)

TEXT = """\
## XY memory

{table}

Each kernel of [`bench/xy`](../bench/xy) is a program of plain C with no qualifier or pragma, built
at `-O2` for `{without}` and for `em9d`, which adds `xy`. A kernel that works by
pointers is not inlined, and gets its lengths at run time. The compiler is tuned on these same
kernels. A test holds `dot` to 290 cycles, the mean to 2 and each kernel to 1. Both builds must give
the host's result, which a test compares with Python's.

A count runs from the kernel's first instruction through its return, with the set-up of the address
generators. To leave the caller out, the program runs once more with a return in place of that first
instruction. With `build/bin` on `PATH`, these print this table, and the first also PRESENT's:

```
/usr/bin/python3 bench/xy_memory.py
/usr/bin/python3 bench/xy_memory.py dot fir --keep out    # leaves out/dot-em9d.s and the like
/usr/bin/python3 bench/xy_memory.py fir --compiler 'xise-clang -Rpass=xy -Rpass-missed=xy'
```
"""


class Build(NamedTuple):
    cycles: int
    size: int


class Comparison(NamedTuple):
    kernel: str
    plain: Build
    xy: Build

    @property
    def speedup(self) -> float:
        return self.plain.cycles / self.xy.cycles


def build(name: str, cpu: str, folder: Path, compiler: Sequence[str] = CLANG,
          assembly: bool = False) -> Path:
    command, program = [*compiler, *target_flags(cpu), *C_FLAGS], folder / f"{name}-{cpu}.elf"
    if assembly:
        run(*command, "-S", sources(name)[0], "-o", program.with_suffix(".s"))
    run(*command, *sources(name), "-o", program)
    return program


def host_result(kernel: str, program: Path, *flags: str) -> bytes:
    run("gcc", *HOST_FLAGS, *flags, *sources(kernel), "-o", program)
    return parse(run(program, stdin=kernel_input(kernel))).result


def compare(kernel: str, folder: Path, compiler: Sequence[str], assembly: bool) -> Comparison:
    expected = host_result(kernel, folder / f"{kernel}.host")

    def measure(cpu: str) -> Build:
        program = build(kernel, cpu, folder, compiler, assembly)
        result, (cycles,) = time_functions(program, [kernel], kernel_input(kernel))
        if result != expected:
            raise Failure(f"{kernel} on {cpu} does not give the host's result")
        return Build(cycles, functions_size(program, kernel))

    return Comparison(kernel, measure(WITHOUT_XY), measure(WITH_XY))


def results_table(kernels: list[str], folder: Path, compiler: Sequence[str] = CLANG,
                  assembly: bool = False) -> str:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda name: compare(name, folder, compiler, assembly), kernels))
    rows: list[Row] = [[f"`{r.kernel}`", WORKLOADS[r.kernel].description, r.plain.cycles,
                        r.xy.cycles, f"{r.speedup:.3f}", r.plain.size, r.xy.size] for r in results]
    rows.append(["Geometric mean", "", "", "",
                 f"{geometric_mean(r.speedup for r in results):.3f}", "", ""])
    return table(["Kernel", "Work"], ["Without `xy`, cycles", "`em9d`", "Speed-up",
                                      "Without `xy`, bytes", "`em9d`"], rows)


def section(folder: Path) -> str:
    return TEXT.format(table=results_table(list(WORKLOADS), folder), without=WITHOUT_XY)


def main() -> None:
    names = [*WORKLOADS, xy_present.PROGRAM]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", metavar="KERNEL",
                        help=f"all by default: {', '.join(names)}")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="leave the assembly and the programs there")
    parser.add_argument("--compiler", type=shlex.split, default=CLANG, metavar="COMMAND",
                        help="in place of xise-clang, with any further flags")
    options = parser.parse_args()
    for kernel in options.kernels:
        if kernel not in names:
            parser.error(f"'{kernel}' is not one of {', '.join(names)}")
    chosen = dict.fromkeys(options.kernels or names)

    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.keep or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        how = folder, options.compiler, bool(options.keep)
        if kernels := [name for name in chosen if name in WORKLOADS]:
            print(results_table(kernels, *how))
        if xy_present.PROGRAM in chosen:
            cycles = xy_present.cycles(build(xy_present.PROGRAM, WITH_XY, *how))
            for function, count in zip(xy_present.FUNCTIONS, cycles):
                print(f"{function} on {WITH_XY}: {count} cycles")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
