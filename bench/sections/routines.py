"""The C environment's arithmetic beside libgcc's, and its string routines."""

import io
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean

from builds import BARE_E2, BARE_EM, BARE_I5, Build
from common import PROGRAMS, Failure, output_of, run
from figures.results import Row
from measuring.routine_inputs import DIVISION_32, DIVISION_64, FLOATING_POINT, STRINGS, Workload
from measuring.section import by_build
from measuring.sizes import linked_size

REQUEST = struct.Struct("<3I16s")
REPLY = struct.Struct("<2Q")
GCC = "riscv64-unknown-elf-gcc"
# Debian's libgcc for ARC is built for HS cores, and does not run on em.
MULTILIBS = {BARE_E2: ["-march=rv32eac", "-mabi=ilp32e"],
             BARE_I5: ["-march=rv32imac", "-mabi=ilp32"]}
ARCHIVES = r"\S*lib(?:gcc|clang_rt\.builtins)\.a\S*"
# What an empty function takes.
RETURN_CYCLES = {"e2": 2, "i5": 3, "em": 2}
# The routines whose size is measured together.
GROUPS = {"float": ["__addsf3", "__subsf3", "__mulsf3", "__divsf3", "__ltsf2", "__fixsfsi",
                    "__floatsisf"],
          "double": ["__adddf3", "__subdf3", "__muldf3", "__divdf3", "__ltdf2", "__fixdfsi",
                     "__floatsidf"],
          "division": ["__udivdi3", "__umoddi3", "__divdi3", "__moddi3"]}


def time(build: Build, folder: Path, workloads: Mapping[str, Workload],
         libraries: Sequence[str]) -> dict[str, int]:
    """The cycles of each workload, with these libraries ahead of ours. A wrong result fails."""
    program = folder / "routines.elf"
    routines = sorted({workload.routine for workload in workloads.values()})
    run(*build.compiler, "-O2", "-fno-builtin", f"-DROUTINES={','.join(routines)}",
        f"-DRETURN_CYCLES={RETURN_CYCLES[build.model]}", PROGRAMS / "routines.c", *libraries,
        "-o", program)
    requests = b"".join(
        REQUEST.pack(routines.index(routine), len(call.memory), call.pointers, call.arguments)
        + call.memory
        for routine, groups in workloads.values() for group in groups for call in group)
    replies = io.BytesIO(output_of("xise-run", "--core", build.model, program, stdin=requests))

    figures = {}
    for name, workload in workloads.items():
        means = []
        for group in workload.groups:
            times = []
            for call in group:
                result, cycles = REPLY.unpack(replies.read(REPLY.size))
                if not call.is_right(result) or replies.read(len(call.memory)) != call.changed:
                    raise Failure(f"{name} on {build} does not give Python's result")
                times.append(cycles)
            means.append(mean(times))
        figures[name] = round(max(means))
    return figures


def measure(build: Build, folder: Path) -> Row:
    def figures(workloads: Mapping[str, Workload], *libraries: str) -> Row:
        row: Row = {name: {"cycles": cycles}
                    for name, cycles in time(build, folder, workloads, libraries).items()}
        for name, routines in GROUPS.items():
            row[name] = {"code_bytes": linked_size(build, libraries, ARCHIVES, routines)}
        return row

    arithmetic = FLOATING_POINT | DIVISION_64 | (DIVISION_32 if build == BARE_E2 else {})
    row = figures(arithmetic | STRINGS)
    if build in MULTILIBS:
        libgcc = run(GCC, *MULTILIBS[build], "-print-libgcc-file-name").strip()
        row |= {f"{name} libgcc": value for name, value in figures(arithmetic, libgcc).items()}
    return row


def method() -> Row:
    return {"gcc": {"version": run(GCC, "-dumpfullversion").strip()}}


SECTION = by_build(measure, [BARE_E2, BARE_I5, BARE_EM], sample=[BARE_I5], method=method)
